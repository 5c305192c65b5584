import { type ReactNode, useEffect } from "react";
import type { AttributeInput } from "../../sdk/index.ts";
import { mutate, useRead, useWork } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { valueIn } from "../parts/json.ts";
import { Notice, Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";
import type { Check } from "./checks.ts";
import { overrideWith } from "./draft.ts";

interface SavingProps {
  site: Site;
  /** Null until there is something new to save. */
  attribute: AttributeInput | null;
  checks: Check[];
  override: api.FieldRuleFragment[];
  /** The override's attribute for this field. */
  replaced: api.FieldRuleFragment | undefined;
}

type Way = "teach" | "override" | "remove";

const DONE: Record<Way, string> = { teach: "Taught.", override: "Override saved.", remove: "Override removed." };
const PROGRESS_POLL_MS = 700;

export function Saving({ site, attribute, checks, override, replaced }: SavingProps): ReactNode {
  const canReextract = useCan("JOBS_SUBMIT");
  const name = attribute?.name ?? "";
  const examples = checks
    .map(({ sample, trial }) => ({ jobId: sample.job.id, values: { [name]: valueIn(trial?.values, name) } }))
    .filter(({ values }) => values[name] !== null);

  const saving = useWork(async (client, way: Way) => {
    const where = { domain: site.name, pageType: site.pageType };
    const attributes = overrideWith(override, replaced, way === "override" ? attribute : null);
    if (way === "teach") await mutate(client, api.TeachDocument, { examples });
    else if (attributes.length > 0) await mutate(client, api.SetOverrideDocument, { ...where, attributes });
    else await mutate(client, api.DeleteOverrideDocument, where);
    return canReextract ? (await mutate(client, api.ReextractDocument, where)).reextraction?.id : undefined;
  });
  // What was said of the last save does not hold for another selector.
  const { reset } = saving;
  const text = attribute && JSON.stringify(attribute);
  useEffect(() => void (text && reset()), [text, reset]);

  const isChecked = checks.every(({ trial, error }) => trial || error);
  const isReady = attribute !== null && isChecked && examples.length > 0 && !saving.isPending;

  return (
    <div className="padded stack saving">
      <div className="row">
        <button type="button" className="primary" disabled={!isReady} onClick={() => saving.mutate("override")}>
          Save as override
        </button>
        {replaced ? (
          <button
            type="button"
            disabled={saving.isPending}
            onClick={() => confirm(`Remove the override of ${replaced.name}?`) && saving.mutate("remove")}
          >
            Remove override
          </button>
        ) : (
          <button type="button" disabled={!isReady} onClick={() => saving.mutate("teach")}>
            Teach
          </button>
        )}
      </div>
      <Problem error={saving.error} />
      {saving.isSuccess ? (
        <Notice tone="good">
          {DONE[saving.variables]} {saving.data ? <Progress id={saving.data} /> : "It holds from the next job on."}
        </Notice>
      ) : (
        <small className="muted">
          An override keeps these XPaths as they are. Teaching learns from the values above, and heals after a redesign.
        </small>
      )}
    </div>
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
