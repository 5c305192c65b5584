import { type ReactNode, useState } from "react";
import type { ChangeConditionInput, ItemChangeKind } from "../../sdk/index.ts";
import { fieldOf, type ItemType, type ValueField, valueFieldsOf } from "../data/item-types.ts";
import { ValueInput } from "../data/value-input.tsx";
import { Field, type TextOf } from "../parts/form.tsx";
import { caption } from "../parts/words.ts";
import { type Conditions, HAPPENINGS, isPercent, NUMBER_TESTS } from "./conditions.ts";

/** With no field, the condition is about the item itself. */
function testsOf(field: ValueField | undefined): Record<string, string> {
  if (!field) return HAPPENINGS;
  const ofNumbers = Object.entries(NUMBER_TESTS).map(([test, words]) => [
    test,
    isPercent(test) ? `${words} (%)` : words,
  ]);
  if (field.isNumeric) return { ...Object.fromEntries(ofNumbers), changes: "changes" };
  return { ...(field.isSortable && { becomes: "becomes" }), changes: "changes" };
}

export function conditionsIn(text: TextOf, rows: { id: number }[], type: ItemType): Conditions {
  const [when, whenItem]: [ChangeConditionInput[], ItemChangeKind[]] = [[], []];
  for (const { id } of rows) {
    const [field, test, value] = [fieldOf(type, text(`field-${id}`)), text(`test-${id}`), text(`value-${id}`)];
    const given = field?.isNumeric ? Number(value) : field?.kind === "BOOLEAN" ? value === "true" : value;
    const currency = text(`currency-${id}`).toUpperCase() || null;
    if (test in HAPPENINGS) whenItem.push(test as ItemChangeKind);
    else if (field && test === "changes") when.push({ field: field.key, currency });
    else if (field) when.push({ field: field.key, [test]: given, currency });
  }
  // A product has only its cheapest variant's price, so the others would go unheard.
  return { itemTypes: type.name === "Product" ? [type.name, "ProductVariant"] : [type.name], when, whenItem };
}

export function ConditionFields({ type, row }: { type: ItemType; row: number }): ReactNode {
  const fields = valueFieldsOf(type);
  const [chosen, choose] = useState<{ key: string; test?: string }>({
    key: fields.find(({ kind }) => kind === "MONEY")?.key ?? "",
  });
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
      {field && test !== "changes" && <ValueInput name={`value-${row}`} field={field} />}
      {field?.currencyKey && (
        <Field label="Currency">
          <input
            name={`currency-${row}`}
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
