// The names by which the API speaks of an item's fields, in filters, orders and groups.

import { camelCase } from "../../../engine/page-types/custom/declaration.ts";
import { Refusal } from "../../runtime/errors.ts";
import type { ItemField, ItemType } from "../../runtime/item-types.ts";
import { OWN_FIELDS } from "./keys.ts";

export interface NamedField {
  /** In camelCase. */
  name: string;
  field: ItemField;
}

const KEYWORDS = ["and", "or", "not"];

/** A field whose name is taken gets "Value" after it: a variant's own `url` is `urlValue`. */
export function namedFieldsOf(fields: readonly ItemField[], taken: readonly string[]): NamedField[] {
  const names = new Set([...KEYWORDS, ...taken]);
  return fields.map((field) => {
    let name = camelCase(field.name);
    while (names.has(name)) name += "Value";
    names.add(name);
    return { name, field };
  });
}

/** Those of every item, and then the type's. Records that are items are filtered as such. */
export function filterableFieldsOf({ fields }: ItemType): NamedField[] {
  const own = OWN_FIELDS.map((field) => ({ name: field.name.slice(1), field }));
  const taken = [...own.map(({ name }) => name), "search", "changedSince"];
  const filterable = fields.filter(({ itemType }) => !itemType);
  return [...own, ...namedFieldsOf(filterable, taken)];
}

export function isSortable({ isList, kind }: ItemField): boolean {
  return !isList && kind !== "JSON";
}

/** By its name in the API, or else as `values` and the columns of an export write it. */
export function findField(fields: readonly NamedField[], given: string): NamedField | undefined {
  return fields.find(({ name }) => name === given) ?? fields.find(({ field }) => field.name === given);
}

/** The field of this name among those that `fits`. */
export function fieldNamed(type: ItemType, given: string, fits: (field: ItemField) => boolean): ItemField {
  const fields = filterableFieldsOf(type).filter(({ field }) => fits(field));
  const found = findField(fields, given);
  if (found) return found.field;
  const known = fields.map(({ name }) => name).join(", ") || "none";
  throw new Refusal(
    "INVALID_INPUT",
    `${JSON.stringify(given.slice(0, 80))} cannot be used here. Of ${type.name}, these can: ${known}.`,
  );
}
