// Reads a `where`, as the typed inputs and plain JSON both give it.

import type { Condition } from "../../../db/item-conditions.ts";
import type { Json } from "../../../engine/extract/extraction.ts";
import { AVAILABILITIES } from "../../../engine/page-types/index.ts";
import { domainFilter } from "../../runtime/domain-name.ts";
import { Refusal } from "../../runtime/errors.ts";
import type { ItemField, ItemType, ValueKind } from "../../runtime/item-types.ts";
import { filterableFieldsOf, findField, type NamedField, namedFieldsOf } from "./field-names.ts";
import { itemUrlOf } from "./item-urls.ts";
import { KEY_LENGTH, keyOf } from "./keys.ts";
import { wordsIn } from "./words.ts";

const MAX_CONDITIONS = 50;
const MAX_VALUES = 1000;
const MAX_SEARCH_WORDS = 40;
/** What follows a key in the order of bytes, and what follows all that start with it. */
const [NEXT, LAST] = ["\x01", "\u{10ffff}"];

const EQUALITY = ["eq", "in", "isNull"];
const RANGE = [...EQUALITY, "lt", "lte", "gt", "gte"];
const TEXT = [...EQUALITY, "startsWith", "contains"];

export const OPERATORS: Record<ValueKind, string[]> = {
  TEXT,
  ID: TEXT,
  URL: TEXT,
  GTIN: EQUALITY,
  AVAILABILITY: EQUALITY,
  BOOLEAN: ["eq", "isNull"],
  MONEY: RANGE,
  NUMBER: RANGE,
  INTEGER: RANGE,
  DATE: RANGE,
  TIME: RANGE,
  JSON: ["isNull"],
  RECORDS: ["some", "isNull"],
};

const FORMS: Partial<Record<ValueKind, string>> = {
  GTIN: "8 to 14 digits, as text",
  AVAILABILITY: "an availability, such as IN_STOCK",
  BOOLEAN: "true or false",
  MONEY: "a number, such as 19.90",
  NUMBER: "a number",
  INTEGER: "a number",
  DATE: "a date or a time, such as 2024-05-01",
  TIME: "a time, such as 2024-05-01T12:00:00Z",
};

/** How much of the limits a `where` has used. */
type Used = { conditions: number; values: number };

function refuse(path: string, message: string): never {
  throw new Refusal("INVALID_INPUT", `${path} ${message}`);
}

function use(used: Used, conditions: number, values: number): void {
  used.conditions += conditions;
  used.values += values;
  if (used.conditions > MAX_CONDITIONS || used.values > MAX_VALUES)
    throw new Refusal("TOO_COSTLY", `A where may have ${MAX_CONDITIONS} conditions and ${MAX_VALUES} values in all.`);
}

/** A null is no condition that anyone means: it would match everything. */
function entriesOf(input: unknown, path: string): [string, unknown][] {
  if (typeof input !== "object" || input === null || Array.isArray(input)) refuse(path, "must be an object.");
  const entries = Object.entries(input).filter(([, value]) => value !== undefined);
  const [name] = entries.find(([, value]) => value === null) ?? [];
  return name
    ? refuse(`${path}.${name}`, "is null. Leave it out, or use isNull: true to find what has no value.")
    : entries;
}

function textFrom(given: unknown, path: string): string {
  const isText = typeof given === "string" && !/[\0\p{Surrogate}]/u.test(given);
  return isText ? given : refuse(path, "must be text, without a NUL or a broken character.");
}

export function keyFrom({ name, kind }: Pick<ItemField, "name" | "kind">, given: unknown, path: string): string {
  let value = given instanceof Date ? given.toISOString() : given;
  if (typeof value === "string") {
    const text = textFrom(value, path);
    if (["MONEY", "NUMBER", "INTEGER"].includes(kind))
      value = /^-?\d*\.?\d+(?:e[+-]?\d+)?$/i.test(text) && Number(text);
    if (name === "_domain") value = domainFilter(text);
    if (name === "_url" && URL.canParse(text)) value = itemUrlOf(text);
  }
  const key = keyOf(kind, value as Json);
  const isKnown = kind !== "AVAILABILITY" || AVAILABILITIES.some((token) => token.toLowerCase() === key);
  return key !== undefined && isKnown ? key : refuse(path, `must be ${FORMS[kind] ?? "text"}.`);
}

function comparison(field: ItemField, operator: string, given: unknown, path: string, used: Used): Condition {
  const on = { field: field.name, isList: field.isList };
  if (operator === "some") return { ...on, some: conditionIn(given, namedFieldsOf(field.fields, []), path, used) };
  if (operator === "isNull") {
    if (typeof given !== "boolean") refuse(path, "must be true or false.");
    return given ? { ...on, isNull: true } : { not: { ...on, isNull: true } };
  }
  if (operator === "contains") return { ...on, contains: textFrom(given, path) };
  if (operator === "startsWith") {
    const text = textFrom(given, path);
    if ([...text].length > KEY_LENGTH) refuse(path, `may have at most ${KEY_LENGTH} characters.`);
    const from = field.kind === "TEXT" ? text.toLowerCase() : text;
    return { ...on, from, below: from + LAST };
  }
  if (operator === "in" && !Array.isArray(given)) refuse(path, "must be a list.");
  const values = operator === "in" ? (given as unknown[]) : [given];
  use(used, 0, values.length);
  const keys = values.map((value) => keyFrom(field, value, path));
  // A day stands for all its times.
  const isDated = field.kind === "DATE" || field.kind === "TIME";
  const after = (key: string): string => key + (isDated ? LAST : NEXT);
  const [key = ""] = keys;
  if (operator === "eq" || operator === "in") {
    if (isDated) use(used, keys.length - 1, 0);
    if (isDated) return { any: keys.map((from) => ({ ...on, from, below: after(from) })) };
    return { ...on, keys, words: field.kind === "TEXT" && typeof given === "string" ? wordsIn(given).slice(0, 5) : [] };
  }
  const bound = operator === "lte" || operator === "gt" ? after(key) : key;
  return operator.startsWith("l") ? { ...on, below: bound } : { ...on, from: bound };
}

/** Two bounds of a field become one range, so that its index is read between them only. */
function filterOn(field: ItemField, input: unknown, path: string, used: Used): Condition[] {
  const parts = entriesOf(input, path).map(([operator, given]) => {
    const known = OPERATORS[field.kind];
    if (!known.includes(operator)) refuse(`${path}.${operator.slice(0, 50)}`, `is unknown. Use ${known.join(", ")}.`);
    use(used, 1, 0);
    return comparison(field, operator, given, `${path}.${operator}`, used);
  });
  const lower = parts.find((part) => "from" in part && !("below" in part));
  const upper = parts.find((part) => "below" in part && !("from" in part));
  return lower && upper ? [{ ...lower, ...upper }, ...parts.filter((part) => part !== lower && part !== upper)] : parts;
}

function searchFor(given: unknown, path: string): Condition {
  const text = textFrom(given, path);
  const words = [...new Set(wordsIn(text.slice(0, 2000)))];
  if (words.length > MAX_SEARCH_WORDS || text.length > 2000)
    refuse(path, `may have at most ${MAX_SEARCH_WORDS} words.`);
  return words.length > 0 ? { search: words } : text.trim() ? { any: [] } : { all: [] };
}

function conditionIn(input: unknown, fields: readonly NamedField[], path: string, used: Used): Condition {
  const own = (name: string): ItemField | undefined => fields.find(({ field }) => field.name === `_${name}`)?.field;
  const [gone, changedAt] = [own("gone"), own("changedAt")];
  const all = entriesOf(input, path).flatMap(([name, given]): Condition[] => {
    const here = `${path}.${name.slice(0, 80)}`;
    const inner = (part: unknown): Condition => {
      use(used, 1, 0);
      return conditionIn(part, fields, here, used);
    };
    if (name === "not") return [{ not: inner(given) }];
    if (name === "and") return [given].flat().map(inner);
    if (name === "or") return [{ any: [given].flat().map(inner) }];
    if (gone && name === "search") return [searchFor(given, here)];
    if (gone && name === "gone") return filterOn(gone, { eq: given }, here, used);
    if (changedAt && name === "changedSince") return filterOn(changedAt, { gte: given }, here, used);
    const { field } = findField(fields, name) ?? {};
    if (!field) refuse(here, `is unknown. The fields are ${fields.map((one) => one.name).join(", ")}.`);
    return filterOn(field, given, here, used);
  });
  return { all };
}

export function conditionOf(where: unknown, type: ItemType): Condition {
  return conditionIn(where ?? {}, filterableFieldsOf(type), "where", { conditions: 0, values: 0 });
}
