import type { UseMutationResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PROGRESS_POLL_MS } from "../api/polling.ts";
import { mutate, useRead, useWork } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import type { Site } from "./address.ts";
import { Notice } from "./states.tsx";
import { counted } from "./words.ts";

/** Gives the id of the re-extraction, or nothing for a key that may not ask for one. */
type Reextracting = UseMutationResult<string | undefined, Error, Site>;

/** It follows a save as a request of its own, so it can fail after the save has taken effect. */
export function useReextracting(): Reextracting {
  const isAllowed = useCan("JOBS_SUBMIT");
  return useWork(async (client, { name: domain, pageType }: Site) =>
    isAllowed ? (await mutate(client, api.ReextractDocument, { domain, pageType })).reextraction?.id : undefined,
  );
}

/** Says what was saved, and how far the stored results have followed. */
export function SavedNotice({
  children,
  reextracting,
}: {
  children: ReactNode;
  reextracting: Reextracting;
}): ReactNode {
  const { data: id, error, isSuccess, variables } = reextracting;
  if (error) {
    return (
      <Notice tone="warn">
        {children} It holds for new pages, but the stored ones may still have their old values. {error.message}
        <button type="button" onClick={() => reextracting.mutate(variables)}>
          Extract them again
        </button>
      </Notice>
    );
  }
  return (
    <Notice tone="good">
      {children} {id ? <Progress id={id} /> : isSuccess && "It holds from the next job on."}
    </Notice>
  );
}

function Progress({ id }: { id: string }): ReactNode {
  const poll = ({ node }: api.ReextractionQuery): number | false =>
    node?.__typename === "Reextraction" && !node.finishedAt && PROGRESS_POLL_MS;
  const node = useRead(api.ReextractionDocument, { id }, { poll }).data?.node;
  if (node?.__typename !== "Reextraction") return null;
  const pages = counted(node.total, "stored page");
  return node.finishedAt ? `${pages} extracted again.` : `Extracting again: ${node.done} of ${pages}.`;
}
