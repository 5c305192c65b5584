// Keys are texts that sort, byte by byte, as their values do. Filters and orders work on keys alone.

import { hash } from "node:crypto";
import type { Item, Keys } from "../../../db/item-tables.ts";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import { shownCodeOf } from "../../runtime/item-codes.ts";
import type { ItemField, ItemType, ValueKind } from "../../runtime/item-types.ts";
import { publicId } from "../../runtime/public-ids.ts";

/** In characters. A longer text is sorted by its start, and told apart by a digest. */
export const KEY_LENGTH = 100;
const LONG = new RegExp(`^(.{${KEY_LENGTH}}).+`, "su");
const ZONED = /(?:Z|[+-]\d\d:?\d\d)$/;

function own(name: string, kind: ValueKind, description: string, isList = false): ItemField {
  return { name: `_${name}`, kind, description, isList, fields: [] };
}

/** What every item has. No field of a page type starts with an underscore. */
export const OWN_FIELDS: ItemField[] = [
  own("url", "URL", "Its own page, or else the page that shows it."),
  own("code", "TEXT", "Its own code, such as a SKU."),
  own("domain", "TEXT", "The domain of its URL."),
  own("reference", "ID", "The reference that its URL was last submitted with."),
  own("workflowId", "ID", "The workflows that have seen it.", true),
  own("gone", "BOOLEAN", "Whether it is gone."),
  own("goneAt", "TIME", "Since when it has been gone."),
  own("firstSeenAt", "TIME", "When it was first seen."),
  own("changedAt", "TIME", "When it last appeared, changed, went or came back."),
  own("lastSeenAt", "TIME", "When a page or a list last showed it."),
];

function ownValuesOf({ details, lastSeenAt }: Item): Values {
  return {
    _url: details.url,
    _code: shownCodeOf(details.codes),
    _domain: details.domain,
    _reference: details.reference,
    _workflowId: details.workflowIds.map((id) => publicId("Workflow", id)),
    _gone: details.goneAt !== null,
    _goneAt: details.goneAt,
    _firstSeenAt: details.firstSeenAt,
    _changedAt: details.changedAt,
    _lastSeenAt: lastSeenAt,
  };
}

/** IEEE 754 numbers sort by their bytes once the sign is flipped, and with it all bits of a negative one. */
function keyOfNumber(value: number): string {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeDoubleBE(value + 0);
  return Buffer.from(bytes.map((byte, at) => (value < 0 ? ~byte : at === 0 ? byte ^ 0x80 : byte))).toString("hex");
}

/** A day or a month stays as it is. A time is in UTC, and is taken to be so if it has no zone. */
function keyOfDate(text: string): string | undefined {
  const hasTime = text.includes("T");
  const time = /^\d{4}(?:-\d\d){0,2}(?:T|$)/.test(text) && Date.parse(!hasTime || ZONED.test(text) ? text : `${text}Z`);
  if (time === false || Number.isNaN(time)) return undefined;
  return hasTime ? new Date(time).toISOString() : text;
}

/** Undefined for a value that is not of the kind. */
export function keyOf(kind: ValueKind, value: Json | undefined): string | undefined {
  if (kind === "MONEY" || kind === "NUMBER" || kind === "INTEGER")
    return typeof value === "number" && Number.isFinite(value) ? keyOfNumber(value) : undefined;
  if (kind === "BOOLEAN") return typeof value === "boolean" ? String(value) : undefined;
  if (typeof value !== "string") return undefined;
  if (kind === "DATE" || kind === "TIME") return keyOfDate(value);
  // The same code is written with 12, 13 or 14 digits.
  if (kind === "GTIN") return /^\d{8,14}$/.test(value) ? value.padStart(14, "0") : undefined;
  if (kind === "AVAILABILITY") return value.replaceAll("_", "").toLowerCase();
  const text = kind === "TEXT" ? value.toLowerCase() : value;
  return text.length > KEY_LENGTH
    ? text.replace(LONG, (whole, start) => start + hash("sha256", whole).slice(0, 16))
    : text;
}

function keysIn(values: Values, fields: readonly ItemField[]): Keys {
  const keys: Keys = {};
  for (const { name, kind, isList, fields: inner, itemType } of fields) {
    const value = values[name];
    if (value === undefined || value === null || itemType) continue;
    const list = [value].flat();
    const key = isList ? undefined : keyOf(kind, value);
    if (key !== undefined) keys[name] = key;
    else if (!isList || list.length === 0) continue;
    else if (kind === "RECORDS") keys[name] = list.map((record) => keysIn((record ?? {}) as Values, inner));
    else keys[name] = [...new Set(list.flatMap((one) => keyOf(kind, one) ?? []))];
  }
  return keys;
}

/** The time at which it was last seen is a column of its own, as it changes with every fetch. */
export function keysOf(item: Item, type: ItemType): Keys {
  const { _lastSeenAt, ...keys } = keysIn({ ...item.values, ...ownValuesOf(item) }, [...type.fields, ...OWN_FIELDS]);
  return keys;
}

/** The keys that go into the index: single values, and the workflows. Lists are found by their words. */
export function indexedAmong(keys: Keys): [field: string, key: string][] {
  return Object.entries(keys).flatMap(([field, key]) =>
    typeof key === "string" || field === "_workflowId"
      ? [key].flat().map((one): [string, string] => [field, String(one)])
      : [],
  );
}
