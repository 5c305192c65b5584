import { type ReactNode, useEffect } from "react";
import type { AttributeInput } from "../../sdk/index.ts";
import { useWork } from "../api/requests.ts";
import type * as api from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { SavedNotice, useReextracting } from "../parts/extracting-again.tsx";
import { isEmpty, onlyField, valueIn } from "../parts/json.ts";
import { Problem } from "../parts/states.tsx";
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
  onSaved(): void;
}

const DONE: Record<Save["way"], string> = {
  teach: "Taught.",
  override: "Override saved.",
  remove: "Override removed.",
};

export function Saving({ site, attribute, checks, replaced, onSaved }: SavingProps): ReactNode {
  const reextracting = useReextracting();
  const name = attribute?.name ?? "";
  const examples = checks
    .filter(({ trial }) => !isEmpty(valueIn(trial?.values, name)))
    .map(({ sample, trial }) => ({ jobId: sample.job.id, values: onlyField(trial?.values, name) }));

  const saving = useWork(async (client, change: Save) => {
    const saved = await save(client, site, change);
    if (saved.preview) return saved;
    reextracting.mutate(site);
    onSaved();
    return saved;
  });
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
        <SavedNotice reextracting={reextracting}>{DONE[saving.variables.way]}</SavedNotice>
      ) : (
        <small className="muted">
          An override keeps these XPaths as they are. Teaching learns from the values above, and heals after a redesign.
        </small>
      )}
    </div>
  );
}
