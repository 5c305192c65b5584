import { useQueries } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { AttributeInput } from "../../sdk/index.ts";
import { mutate } from "../api/requests.ts";
import { useSession } from "../api/session.ts";
import { type SampleFragment, TestXPathDocument, type TestXPathMutation } from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";

/** What a draft gives on one stored page. With neither a trial nor an error it is still running. */
export interface Check {
  sample: SampleFragment;
  trial: TestXPathMutation["testXPath"] | undefined;
  error: Error | null;
}

const TYPING_PAUSE_MS = 300;

/** Tries an attribute on each sample, once it has stood still for a moment. */
export function useChecks(
  { name: domain, pageType }: Site,
  attribute: AttributeInput | null,
  samples: SampleFragment[],
): Check[] {
  const { client } = useSession();
  const text = JSON.stringify(attribute);
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);

  const trials = useQueries({
    queries: samples.map(({ job }) => ({
      queryKey: ["check", job.id, text],
      queryFn: ({ signal }: { signal: AbortSignal }) =>
        mutate(
          client,
          TestXPathDocument,
          { domain, pageType, jobId: job.id, attributes: attribute ? [attribute] : [] },
          signal,
        ),
      enabled: attribute !== null && settled === text,
      staleTime: Number.POSITIVE_INFINITY,
    })),
  });
  return samples.map((sample, at) => ({ sample, trial: trials[at]?.data, error: trials[at]?.error ?? null }));
}
