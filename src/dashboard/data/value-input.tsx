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

interface ValueInputProps {
  name: string;
  field: ItemField;
  /** As items have it. */
  initial?: string | undefined;
}

/** The control that suits a field's kind. */
export function ValueInput({ name, field: { kind, isNumeric }, initial }: ValueInputProps): ReactNode {
  if (kind === "AVAILABILITY" || kind === "BOOLEAN") {
    const yesOrNo = (
      <>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </>
    );
    const option = AVAILABILITIES.find((one) => one.replaceAll("_", "") === initial?.toUpperCase());
    return (
      <Field label="Value">
        <select name={name} defaultValue={option ?? initial}>
          {kind === "BOOLEAN" ? yesOrNo : <Options of={AVAILABILITIES} />}
        </select>
      </Field>
    );
  }
  const type = isNumeric ? "number" : kind === "DATE" || kind === "TIME" ? "date" : "text";
  return (
    <Field label="Value">
      <input key={type} name={name} type={type} defaultValue={initial} step={isNumeric ? "any" : undefined} required />
    </Field>
  );
}
