import type { Mention } from "../../../db/item-tables.ts";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import { CODE } from "../../runtime/item-codes.ts";
import type { ItemField } from "../../runtime/item-types.ts";
import { digestOf } from "./item-urls.ts";

type Codes = Mention["codes"];

/** Of a page, only a code that it would not keep if it showed something else. */
const PAGE_CODE = /^(?:sku|gtin|isbn|id|code|ref|reference)$/;
const LINK = /^(?:url|link)$/;

function textOf(value: Json | undefined, { kind }: ItemField): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (kind === "GTIN") return String(value).padStart(14, "0");
  if (!Array.isArray(value)) return String(value);
  const options = value.map((option) => String((option as Values).value));
  return options.sort().join(" / ") || undefined;
}

function codesIn(values: Values, fields: readonly ItemField[]): Codes {
  const named = fields.map((field) => [field.name, textOf(values[field.name], field)]);
  return Object.fromEntries(named.filter(([, text]) => text));
}

export function linkAmong(fields: readonly ItemField[]): string | undefined {
  return fields.find(({ name, kind, isList }) => kind === "URL" && !isList && LINK.test(name))?.name;
}

export function codesOfPage(values: Values, fields: readonly ItemField[]): Codes {
  return codesIn(
    values,
    fields.filter(({ name, isList }) => !isList && PAGE_CODE.test(name)),
  );
}

/**
 * What tells each record from the others of its page: its codes, options, link or title, where no other has the same.
 * Failing those it is known by all its text, and last by all its values.
 */
export function codesOfRecords(records: readonly Values[], fields: readonly ItemField[]): Codes[] {
  const telling = [CODE, /^options$/, LINK, /^(?:title|name)$/].flatMap((names) =>
    fields.filter(({ name, isList }) => names.test(name) && isList === (name === "options")),
  );
  const texts = fields.filter(({ kind }) => kind === "TEXT" || kind === "DATE");
  const digest = (values: Values, among: readonly ItemField[]): string =>
    digestOf(JSON.stringify(among.flatMap(({ name }) => values[name] ?? [])));
  const all = records.map((values) => ({
    ...codesIn(values, telling),
    ...(texts.some(({ name }) => values[name]) && { " text": digest(values, texts) }),
  }));
  const uses = new Map<string, number>();
  for (const code of all.flatMap((codes) => Object.entries(codes)).map(String))
    uses.set(code, (uses.get(code) ?? 0) + 1);
  return records.map((values, at) => {
    const own = Object.entries(all[at] ?? {}).filter((code) => uses.get(String(code)) === 1);
    return own.length > 0 ? Object.fromEntries(own) : { " values": digest(values, fields) };
  });
}

/** By the surest code that both have, or by a shared GTIN. Undefined if they have no kind of code in common. */
export function haveSameCode(given: Codes, known: Codes): boolean | undefined {
  const name = Object.keys(given).find((one) => Object.hasOwn(known, one));
  if (name === undefined) return undefined;
  return given[name] === known[name] || (given.gtin !== undefined && given.gtin === known.gtin);
}
