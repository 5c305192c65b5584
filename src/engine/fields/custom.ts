import type { Attribute, ValueType } from "../schema/attribute.ts";
import type { ValueField } from "./field.ts";
import { number } from "./number-kinds.ts";
import { anyText } from "./text-kinds.ts";
import { boolean, date } from "./token-kinds.ts";
import { url } from "./url-kinds.ts";

const BY_TYPE: Record<ValueType, Pick<ValueField, "kind" | "form">> = {
  TEXT: { kind: anyText },
  NUMBER: { kind: number },
  BOOLEAN: { kind: boolean },
  URL: { kind: url },
  DATE: { kind: date },
  TEXT_LIST: { kind: anyText, form: "list" },
  NUMBER_LIST: { kind: number, form: "list" },
  URL_LIST: { kind: url, form: "list" },
  ROWS: { kind: anyText, form: "list" },
};

/** The field that an attribute with a new name adds. It is scored if a person asked for it. */
export function customField({ name, type, origin }: Attribute): ValueField {
  return { name, description: "A custom field.", extra: origin === "DISCOVERED", ...BY_TYPE[type] };
}
