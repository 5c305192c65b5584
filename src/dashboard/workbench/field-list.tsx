import type { ReactNode } from "react";
import type { ValueType } from "../../sdk/index.ts";
import { useAddress } from "../parts/address.ts";
import { Field, Form, Options } from "../parts/form.tsx";
import { valueIn } from "../parts/json.ts";
import { Panel } from "../parts/screen.tsx";
import { Brief } from "../parts/value.tsx";
import type { BenchField } from "./draft.ts";

const TYPES: ValueType[] = ["TEXT", "NUMBER", "BOOLEAN", "URL", "DATE", "TEXT_LIST", "NUMBER_LIST", "URL_LIST"];

interface FieldListProps {
  fields: BenchField[];
  chosen: string;
  values: unknown;
  overridden: string[];
}

/** Only the list scrolls, and not the screen around it. */
function scrollTo(button: HTMLElement | null): void {
  const list = button?.parentElement;
  if (!list) return;
  const below = button.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
  if (below > 0) list.scrollBy(0, below);
}

export function FieldList({ fields, chosen, values, overridden }: FieldListProps): ReactNode {
  const address = useAddress();
  return (
    <Panel title="Fields">
      <div className="field-list">
        {fields.map(({ name }) => (
          <button
            key={name}
            ref={name === chosen ? scrollTo : undefined}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => address.set({ field: name, type: null })}
          >
            <span className="clip">
              <code>{name}</code> {overridden.includes(name) && <small className="muted">override</small>}
            </span>
            <Brief of={valueIn(values, name)} />
          </button>
        ))}
      </div>
      <details key={chosen} className="entry">
        <summary>Add a field</summary>
        <Form className="stack" onSubmit={(text) => address.set({ field: text("name"), type: text("type") })}>
          <Field label="Name">
            <input name="name" placeholder="delivery_days" required />
          </Field>
          <Field label="Type">
            <select name="type">
              <Options of={TYPES} />
            </select>
          </Field>
          <button type="submit">Add</button>
        </Form>
      </details>
    </Panel>
  );
}
