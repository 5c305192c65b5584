import { checkAttributes } from "../../extract/attribute-check.ts";
import type { Json, Values } from "../../extract/extraction.ts";
import { shownRows } from "../../extract/rows/shown.ts";
import type { SchemaField } from "../../extract/schema-fields.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { fieldAt, ownerOf } from "../../fields/records.ts";
import type { Page } from "../../page/html/page.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";
import { type Attribute, isColumn, type ValueType } from "../../schema/attribute.ts";
import { customField } from "../../schema/custom-field.ts";
import type { GivenCell } from "./example-table.ts";

export interface Example {
  page: Page;
  /** Shaped like an extraction's. Null says that the page lacks the field; of a name left out nothing is said. */
  values: Values;
}

const LIST_TYPES: Partial<Record<ValueType, ValueType>> = { NUMBER: "NUMBER_LIST", URL: "URL_LIST" };
/** Of one list or column. */
const MAX_ITEMS = 1000;

export function valueIn(values: Values, name: string): Json | undefined {
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

function typeOf(items: Json[]): ValueType {
  const all = (test: RegExp): boolean => items.every((item) => typeof item === "string" && test.test(item));
  if (typeof items[0] === "number") return "NUMBER";
  if (typeof items[0] === "boolean") return "BOOLEAN";
  if (items.length === 0) return "TEXT";
  if (all(/^https?:\/\/\S+$/)) return "URL";
  return all(/^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?$/) ? "DATE" : "TEXT";
}

/** An array is a column if it has an empty cell, or is as long as a column beside it or as the page's rows. */
function looksLikeColumn(name: string, { page, values }: Example, pageType: TypeSpec): boolean {
  const own = valueIn(values, name);
  if (!Array.isArray(own) || own.length === 0) return false;
  const columns = definitionOf(pageType).list?.record.fields.map((one) => one.name) ?? [];
  const isBesideOne = Object.entries(values).some(
    ([other, cells]) =>
      Array.isArray(cells) && cells.length === own.length && (columns.includes(other) || cells.includes(null)),
  );
  return isBesideOne || shownRows(pageType, page).length === own.length;
}

/** The field that a name stands for, or what is wrong with the name. A new one takes the type of its values. */
export function exampleFieldOf(
  name: string,
  examples: Example[],
  pageType: TypeSpec,
  taught: Attribute[],
): SchemaField | string {
  const { fields, list } = definitionOf(pageType);
  const isInRecords = ownerOf(name) !== "";
  const column = list?.record.fields.find((one) => one.name === name);
  const known = column ?? fieldAt(fields, name);
  if (known && "record" in known) return `"${name}" is a list of records, so it takes an array of objects.`;
  if (known) return { field: known, isColumn: column !== undefined || isInRecords };
  const earlier = taught.find((one) => one.name === name);
  if (earlier) return { field: customField(earlier), isColumn: isColumn(earlier) || isInRecords };

  const given = examples.flatMap(({ values }) => [valueIn(values, name) ?? null]).filter((value) => value !== null);
  const isInRows = isInRecords || examples.some((example) => looksLikeColumn(name, example, pageType));
  const items = (isInRecords ? given.flat() : given).flat().filter((item) => item !== null && item !== "");
  // Reading "01067" as a number beside 10115 would lose its zero.
  if (new Set(items.map((item) => typeof item)).size > 1)
    return `The values of ${JSON.stringify(name.slice(0, 80))} differ in type. Quote all of them for text, or none for numbers.`;
  const itemType = typeOf(items);
  const isList = isInRecords ? given.flat().some(Array.isArray) : Array.isArray(given[0]) && !isInRows;
  const type = isList ? (LIST_TYPES[itemType] ?? "TEXT_LIST") : itemType;
  const attribute: Attribute = { name, type, origin: "TAUGHT", selectors: [] };
  const problem = checkAttributes([attribute, ...taught], pageType).find(
    ({ index, part }) => index === 0 && part === "name",
  );
  if (problem) return `${JSON.stringify(name.slice(0, 80))} cannot be a field's name. ${problem.message}`;
  return { field: customField(attribute), isColumn: isInRows };
}

/** An example's value as the field would give it, item by item with null for an empty cell; or what is wrong with it. */
export function itemsIn({ field, isColumn }: SchemaField, given: Json, page: Page): GivenCell[] | string {
  if (given === null) return [];
  const { name, form, kind } = field;
  const isMany = isColumn || form === "list" || form === "set";
  if (Array.isArray(given) ? !isMany && form !== "joined" : isMany) {
    return `"${name}" takes ${isMany ? "a list" : "one value, not a list"}.`;
  }
  const items = Array.isArray(given) ? given : [given];
  if (items.length > MAX_ITEMS) return `"${name}" has ${items.length} items; the limit is ${MAX_ITEMS}.`;
  const read = items.map((item): GivenCell | undefined => {
    if (isColumn && form && Array.isArray(item)) {
      const inner = itemsIn({ field, isColumn: false }, item, page);
      return typeof inner === "string" ? undefined : (inner as Scalar[]);
    }
    if (item === null || item === "") return null;
    if (typeof item === "object") return undefined;
    return (readRaw(kind, { text: String(item), exact: typeof item === "number" }, page).value as Scalar) ?? undefined;
  });
  const bad = read.indexOf(undefined);
  if (bad >= 0) return `${JSON.stringify(items[bad]).slice(0, 80)} is no value for "${name}". ${kind.rule}`;
  return read.map((item) => item ?? null).filter((item) => isColumn || item !== null);
}
