import type { ReactNode } from "react";
import type { Availability } from "../../sdk/index.ts";
import { Field, Options } from "../parts/form.tsx";
import type { ItemField } from "./item-types.ts";

const AVAILABILITIES: Availability[] = [
  "IN_STOCK",
  "OUT_OF_STOCK",
  "LIMITED_AVAILABILITY",
  "PRE_ORDER",
  "PRE_SALE",
  "BACK_ORDER",
  "MADE_TO_ORDER",
  "ONLINE_ONLY",
  "IN_STORE_ONLY",
  "RESERVED",
  "SOLD_OUT",
  "DISCONTINUED",
];

/** The control that suits a field's kind. */
export function ValueInput({ name, field: { kind, isNumeric } }: { name: string; field: ItemField }): ReactNode {
  if (kind === "AVAILABILITY" || kind === "BOOLEAN") {
    const yesOrNo = (
      <>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </>
    );
    return (
      <Field label="Value">
        <select name={name}>{kind === "BOOLEAN" ? yesOrNo : <Options of={AVAILABILITIES} />}</select>
      </Field>
    );
  }
  const type = isNumeric ? "number" : kind === "DATE" || kind === "TIME" ? "date" : "text";
  return (
    <Field label="Value">
      <input key={type} name={name} type={type} step={isNumeric ? "any" : undefined} required />
    </Field>
  );
}
