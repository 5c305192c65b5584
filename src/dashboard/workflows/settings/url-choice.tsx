import type { ReactNode } from "react";
import { Field, type TextOf, Tick } from "../../parts/form.tsx";

/** Which of the URLs that a feed or a list page gives are taken. */
interface UrlChoice {
  onlyNew: boolean;
  pattern: string | null;
}

export function describeChoice({ onlyNew, pattern }: UrlChoice): string {
  return `${onlyNew ? "New" : "All"} URLs${pattern ? ` that match ${pattern}` : ""}`;
}

export function choiceIn(text: TextOf, row = 0): UrlChoice {
  return { onlyNew: Boolean(text(`onlyNew-${row}`)), pattern: text(`pattern-${row}`) || null };
}

export function ChoiceFields({ of, row = 0 }: { of: UrlChoice | null | undefined; row?: number }): ReactNode {
  return (
    <>
      <Field label="Only URLs that match (RE2)">
        <input name={`pattern-${row}`} className="code" placeholder="/products/" defaultValue={of?.pattern ?? ""} />
      </Field>
      <Tick name={`onlyNew-${row}`} defaultChecked={of?.onlyNew}>
        Only new URLs
      </Tick>
    </>
  );
}
