import type { Page } from "../../page/html/page.ts";
import { embeddedData } from "../../page/structured/embedded.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { isRecord, type Json, type JsonRecord } from "../../values/json.ts";
import type { ShownRow } from "../definition.ts";

/** The keys under which scripts commonly keep each cell of a record. */
const KEYS = {
  title: /^(?:product_?|job_?|display_?)?(?:title|name|headline)$/i,
  url: /^(?:product_?|canonical_?|absolute_?)?(?:url|link|href)$|^permalink$/i,
  price: /^(?:current_?|sale_?|final_?)?price$/i,
  currency: /^(?:price_?)?currency(?:_?code)?$/i,
  brand: /^(?:brand(?:_?name)?|vendor)$/i,
  image: /^(?:image|thumbnail)(?:_?url)?$/i,
  sku: /^sku$/i,
  rank: /^rank$/i,
  snippet: /^(?:snippet|description|abstract)$/i,
  date: /^(?:date|(?:date_?)?(?:published|posted)(?:_?(?:at|on|date))?)$/i,
};
/** Where a cell is an object, its value is under one of these. */
const INNER = /^(?:amount|value|current|name|url|src)$/i;
const MIN_RECORDS = 3;
const MAX_DEPTH = 16;
/** The longest list may be one of suggestions. */
const CONFIDENCE = 0.85;

type Key = keyof typeof KEYS;

/** The cell that each column takes, and those that a record must have besides a title. Menus have titles and URLs too. */
export interface RecordForm {
  columns: Record<string, Key>;
  required: Key[];
}

function under(entry: Json | undefined, key: RegExp): Json | undefined {
  return isRecord(entry)
    ? Object.entries(entry).find(([name, value]) => value !== null && key.test(name))?.[1]
    : undefined;
}

function cellOf(entry: JsonRecord, key: Key): string | number | undefined {
  const found =
    under(entry, KEYS[key]) ?? (key === "currency" ? under(under(entry, KEYS.price), KEYS[key]) : undefined);
  const value = under(found, INNER) ?? found;
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

function listsIn(value: Json, depth: number, lists: JsonRecord[][]): JsonRecord[][] {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return lists;
  // GraphQL wraps each record in an edge.
  if (Array.isArray(value)) lists.push(value.map((one) => under(one, /^node$/) ?? one).filter(isRecord));
  for (const inner of Object.values(value)) listsIn(inner, depth + 1, lists);
  return lists;
}

/** The longest list of such records in the state that a page hands to its scripts. */
export function rowsInState(page: Page, { columns, required }: RecordForm): ShownRow[] {
  const needed: Key[] = ["title", ...required];
  const [records = []] = embeddedData(page)
    .flatMap(({ data }) => listsIn(data, 0, []))
    .filter((list) => {
      const whole = list.filter((entry) => needed.every((key) => cellOf(entry, key) !== undefined));
      return whole.length >= MIN_RECORDS && whole.length * 2 > list.length;
    })
    .sort((a, b) => b.length - a.length);
  // Prices that are all whole numbers may be in cents, and nothing says whether they are.
  const hasUnit = records.some((entry) => !/^\d*$/.test(String(cellOf(entry, "price") ?? "")));
  const rawsOf = (entry: JsonRecord, key: Key): Finding[] => {
    const value = key === "price" && !hasUnit ? undefined : cellOf(entry, key);
    return value === undefined ? [] : [{ text: String(value), exact: true, origin: "STATE" }];
  };
  return records
    .filter((entry) => cellOf(entry, "title") !== undefined)
    .map((entry) => ({
      confidence: CONFIDENCE,
      cells: Object.fromEntries(Object.entries(columns).map(([column, key]) => [column, rawsOf(entry, key)])),
    }));
}
