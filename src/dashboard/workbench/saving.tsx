import { type ReactNode, useEffect } from "react";
import type { AttributeInput } from "../../sdk/index.ts";
import { useRead, useWork } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { valueIn } from "../parts/json.ts";
import { Notice, Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";
import type { Check } from "./checks.ts";
import { EmptiedValues } from "./emptied-values.tsx";
import { type Save, save } from "./saves.ts";

interface SavingProps {
  site: Site;
  /** Null until there is something new to save. */
  attribute: AttributeInput | null;
  checks: Check[];
  /** The override's attribute for this field. */
  replaced: api.FieldRuleFragment | undefined;
}

const DONE: Record<Save["way"], string> = {
  teach: "Taught.",
  override: "Override saved.",
  remove: "Override removed.",
};
const PROGRESS_POLL_MS = 700;

export function Saving({ site, attribute, checks, replaced }: SavingProps): ReactNode {
  const canReextract = useCan("JOBS_SUBMIT");
  const name = attribute?.name ?? "";
  const examples = checks
    .map(({ sample, trial }) => ({ jobId: sample.job.id, values: { [name]: valueIn(trial?.values, name) } }))
    .filter(({ values }) => values[name] !== null);

  const saving = useWork((client, change: Save) => save(client, site, change, canReextract));
  function saveOverride(keepForOldPages?: boolean): void {
    if (!attribute) return;
    const kept = { rules: replaced?.rules, pathPrefix: replaced?.pathPrefix };
    saving.mutate({ way: "override", attribute: { ...attribute, ...kept }, keepForOldPages });
  }
  function remove({ name, pathPrefix }: api.FieldRuleFragment): void {
    if (confirm(`Remove the override of ${name}? Stored results lose the values that only it finds.`))
      saving.mutate({ way: "remove", name, pathPrefix });
  }
  // What was said of the last save does not hold for another selector.
  const { reset } = saving;
  const text = attribute && JSON.stringify(attribute);
  useEffect(() => void (text && reset()), [text, reset]);

  const isChecked = checks.every(({ trial, error }) => trial || error);
  const isReady = attribute !== null && isChecked && examples.length > 0 && !saving.isPending;

  return (
    <div className="padded stack saving">
      <div className="row">
        <button type="button" className="primary" disabled={!isReady} onClick={() => saveOverride()}>
          Save as override
        </button>
        {replaced ? (
          <button type="button" disabled={saving.isPending} onClick={() => remove(replaced)}>
            Remove override
          </button>
        ) : (
          <button type="button" disabled={!isReady} onClick={() => saving.mutate({ way: "teach", examples })}>
            Teach
          </button>
        )}
      </div>
      <Problem error={saving.error} />
      {saving.data?.preview ? (
        <EmptiedValues field={name} preview={saving.data.preview} onChoice={saveOverride} />
      ) : saving.isSuccess ? (
        <Notice tone="good">
          {DONE[saving.variables.way]}{" "}
          {saving.data.reextractionId ? <Progress id={saving.data.reextractionId} /> : "It holds from the next job on."}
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
