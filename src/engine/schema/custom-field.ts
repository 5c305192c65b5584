import type { ValueField } from "../fields/field.ts";
import { number } from "../fields/number-kinds.ts";
import { anyText } from "../fields/text-kinds.ts";
import { boolean, date } from "../fields/token-kinds.ts";
import { url } from "../fields/url-kinds.ts";
import type { Attribute, ValueType } from "./attribute.ts";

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
  return { name, description: "A custom field.", extra: origin === "DISCOVERED", keepsPlaces: true, ...BY_TYPE[type] };
}
