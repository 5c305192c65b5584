import type { ReactNode } from "react";
import { Field } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";
import type { Check } from "./checks.ts";
import type { BenchField, Draft } from "./draft.ts";

interface SelectorFormProps {
  field: BenchField;
  draft: Draft;
  /** On the page that is shown. */
  check: Check | undefined;
  onChange(draft: Draft): void;
}

function describeMatches({ traces, evidence }: NonNullable<Check["trial"]>): string {
  const matching = traces.find(({ matches }) => matches > 0);
  const lostAt = traces[0]?.lostAt;
  if (!matching) return lostAt ? `No match on this page: nothing is left after ${lostAt}` : "No match on this page.";
  const whole = evidence.find(({ row }) => row === null);
  const refusal = whole?.raw && whole.status !== "VALID" ? `, but “${whole.raw.slice(0, 80)}” is no valid value` : "";
  return `${counted(matching.matches, "match", "matches")} on this page${refusal}.`;
}

export function SelectorForm({ field, draft, check, onChange }: SelectorFormProps): ReactNode {
  return (
    <>
      {(draft.within || field.type.endsWith("_LIST")) && (
        <Field label="XPath of the rows, if the field is a column">
          <input
            className="code"
            spellCheck={false}
            value={draft.within}
            onChange={({ target }) => onChange({ ...draft, within: target.value })}
          />
        </Field>
      )}
      <Field label="XPaths, one a line, tried in order">
        <textarea
          className="code"
          rows={3}
          spellCheck={false}
          placeholder="Click in the page, or type an XPath"
          value={draft.xpaths}
          onChange={({ target }) => onChange({ ...draft, xpaths: target.value })}
        />
      </Field>
      <Problem error={check?.error} />
      <small role="status" className="muted match-count">
        {check?.trial && describeMatches(check.trial)}
      </small>
    </>
  );
}
