import { type ReactNode, useState } from "react";
import type { ChangeConditionInput, ItemChangeKind } from "../../sdk/index.ts";
import { fieldOf, type ItemType, type ValueField, valueFieldsOf } from "../data/item-types.ts";
import { ValueInput } from "../data/value-input.tsx";
import { Field, type TextOf } from "../parts/form.tsx";
import { caption } from "../parts/words.ts";
import { type Conditions, ITEM_CHANGES, isPercent, NUMBER_TESTS } from "./conditions.ts";

/** With no field, the condition is about the item itself. */
function testsOf(field: ValueField | undefined): Record<string, string> {
  if (!field) return ITEM_CHANGES;
  const ofNumbers = Object.entries(NUMBER_TESTS).map(([test, words]) => [
    test,
    isPercent(test) ? `${words} (%)` : words,
  ]);
  if (field.isNumeric) return { ...Object.fromEntries(ofNumbers), changes: "changes" };
  return { ...(field.isSortable && { becomes: "becomes" }), changes: "changes" };
}

/** One row of the form. `key` is empty for a condition about the item itself. */
export interface ConditionRow {
  key: string;
  test: string;
  value?: string;
  currency?: string | null;
}

/** A product has only its cheapest variant's price, so the others would go unheard. */
function itemTypesOf({ name }: ItemType): string[] {
  return name === "Product" ? [name, "ProductVariant"] : [name];
}

/** Undefined if the form cannot hold the conditions, as where one has several tests. */
export function rowsOf({ itemTypes, when, whenItem }: Conditions, type: ItemType): ConditionRow[] | undefined {
  const rows = when.map(({ field: key, currency, ...tests }): ConditionRow[] => {
    const given = Object.entries(tests).filter(([, value]) => value !== null);
    if (given.length === 0) return [{ key, currency, test: "changes" }];
    return given.map(([test, value]) => ({ key, currency, test, value: `${value}` }));
  });
  const fits = ([row, second]: ConditionRow[]): boolean =>
    !second && `${row?.test}` in testsOf(fieldOf(type, row?.key ?? ""));
  if (!rows.every(fits) || !itemTypes.every((name) => itemTypesOf(type).includes(name))) return undefined;
  return [...rows.flat(), ...whenItem.map((test) => ({ key: "", test }))];
}

export function conditionsIn(text: TextOf, rows: { id: number }[], type: ItemType): Conditions {
  const [when, whenItem]: [ChangeConditionInput[], ItemChangeKind[]] = [[], []];
  for (const { id } of rows) {
    const [field, test, value] = [fieldOf(type, text(`field-${id}`)), text(`test-${id}`), text(`value-${id}`)];
    const given = field?.isNumeric ? Number(value) : field?.kind === "BOOLEAN" ? value === "true" : value;
    const currency = text(`currency-${id}`).toUpperCase() || null;
    if (test in ITEM_CHANGES) whenItem.push(test as ItemChangeKind);
    else if (field && test === "changes") when.push({ field: field.key, currency });
    else if (field) when.push({ field: field.key, [test]: given, currency });
  }
  return { itemTypes: itemTypesOf(type), when, whenItem };
}

interface ConditionFieldsProps {
  type: ItemType;
  row: number;
  initial?: ConditionRow | undefined;
}

export function ConditionFields({ type, row, initial }: ConditionFieldsProps): ReactNode {
  const fields = valueFieldsOf(type);
  const [chosen, choose] = useState<{ key: string; test?: string }>(
    initial ?? { key: fields.find(({ kind }) => kind === "MONEY")?.key ?? "" },
  );
  const kept = chosen.key === initial?.key ? initial : undefined;
  const field = fieldOf(type, chosen.key);
  const tests = testsOf(field);
  const test = chosen.test ?? Object.keys(tests)[0];
  return (
    <>
      <Field label="When">
        <select name={`field-${row}`} value={chosen.key} onChange={({ target }) => choose({ key: target.value })}>
          <option value="">The item</option>
          {fields.map(({ key }) => (
            <option key={key} value={key}>
              {caption(key)}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Test">
        <select name={`test-${row}`} value={test} onChange={({ target }) => choose({ ...chosen, test: target.value })}>
          {Object.entries(tests).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </Field>
      {field && test !== "changes" && (
        <ValueInput key={field.key} name={`value-${row}`} field={field} initial={kept?.value} />
      )}
      {field?.currencyKey && (
        <Field label="Currency">
          <input
            name={`currency-${row}`}
            defaultValue={initial?.currency ?? ""}
            placeholder="Any"
            size={5}
            pattern="[A-Za-z]{3}"
            title="Three letters, such as EUR"
          />
        </Field>
      )}
    </>
  );
}
