import { type ReactNode, useState } from "react";
import { useAddress } from "../parts/address.ts";
import { ChoiceFilter, LinkedFilter, TextFilter } from "../parts/filters.tsx";
import { Field, Form, type TextOf } from "../parts/form.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { caption } from "../parts/words.ts";
import { formatted } from "./field-value.tsx";
import type { ItemField, ItemType } from "./item-types.ts";
import { type Filter, useFilters } from "./selection.ts";
import { ValueInput } from "./value-input.tsx";

const COMPARISONS: Record<string, string> = {
  contains: "contains",
  eq: "is",
  isNot: "is not",
  startsWith: "starts with",
  lt: "is under",
  lte: "is at most",
  gt: "is over",
  gte: "is at least",
};
const OF_TIMES: Record<string, string> = {
  lt: "is before",
  lte: "is on or before",
  gt: "is after",
  gte: "is on or after",
};
/** These are `isNull`, and take no value. */
const PRESENCE: Record<string, string> = { false: "is known", true: "is missing" };

function wordsFor({ kind }: ItemField, operator: string): string {
  return ((kind === "DATE" || kind === "TIME") && OF_TIMES[operator]) || (COMPARISONS[operator] ?? operator);
}

function describe({ field, operator, value }: Filter): string {
  const given = field.kind === "BOOLEAN" ? value === "true" : value;
  const test = `${wordsFor(field, operator)} ${formatted(given, field) ?? value}`;
  return `${caption(field.name)} ${operator === "isNull" ? PRESENCE[value] : test}`;
}

export function ItemFilters({ type, children }: { type: ItemType; children: ReactNode }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const filters = useFilters(type);
  return (
    <>
      <div className="controls">
        <TextFilter name="search" label="Search" />
        <TextFilter name="domain" label="Domain" />
        <ChoiceFilter name="state" label="State">
          <option value="present">Not gone</option>
          <option value="gone">Gone</option>
        </ChoiceFilter>
        {children}
        <Toggle isOpen={isAdding} onChange={setAdding}>
          Add a filter
        </Toggle>
        <LinkedFilter name="workflowId" label="One workflow" />
        {filters.map((filter) => (
          <LinkedFilter key={filter.parameter} name={filter.parameter} label={describe(filter)} />
        ))}
      </div>
      {isAdding && <FilterForm type={type} onDone={() => setAdding(false)} />}
    </>
  );
}

function FilterForm({ type, onDone }: { type: ItemType; onDone(): void }): ReactNode {
  const address = useAddress();
  const fields = type.fields
    .filter(({ name, operators }) => operators.includes("eq") && name !== "workflowId")
    .toSorted((a, b) => Number(a.key === null) - Number(b.key === null));
  const [chosen, choose] = useState<{ name?: string; test?: string }>({});
  const field = (fields.find(({ name }) => name === chosen.name) ?? fields[0]) as ItemField;
  const operators = Object.keys(COMPARISONS).filter((one) => one === "isNot" || field.operators.includes(one));
  const test = chosen.test ?? operators[0] ?? "eq";
  function apply(text: TextOf): void {
    address.set(test in PRESENCE ? { [`${field.name}.isNull`]: test } : { [`${field.name}.${test}`]: text("value") });
    onDone();
  }
  return (
    <Form className="panel padded controls" aria-label="New filter" onSubmit={apply}>
      <Field label="Field">
        <select value={field.name} onChange={({ target }) => choose({ name: target.value })}>
          {fields.map(({ name }) => (
            <option key={name} value={name}>
              {caption(name)}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Test">
        <select value={test} onChange={({ target }) => choose({ ...chosen, test: target.value })}>
          {[...operators, ...Object.keys(PRESENCE)].map((one) => (
            <option key={one} value={one}>
              {PRESENCE[one] ?? wordsFor(field, one)}
            </option>
          ))}
        </select>
      </Field>
      {!(test in PRESENCE) && <ValueInput name="value" field={field} />}
      <button type="submit" className="primary">
        Apply
      </button>
    </Form>
  );
}
