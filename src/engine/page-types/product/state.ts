import type { Raw } from "../../fields/field.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { findItems } from "../../page/structured/index.ts";
import { isRecord, type JsonRecord, scriptRecords } from "../../page/structured/script-records.ts";
import type { Json } from "../../values/json.ts";
import { lettersOf } from "../../values/words.ts";
import { ownTitlesOf } from "../common/head.ts";
import { amountsOf } from "./amounts.ts";
import { titleOf } from "./title.ts";

/** The keys that scripts keep each field under, the best first, in lower case and without separators. */
const KEYS = {
  title: ["name", "title", "productname", "producttitle", "displayname"],
  price: ["saleprice", "currentprice", "finalprice", "sellingprice", "price", "prices", "pricing"],
  currency: ["currency", "currencycode", "pricecurrency"],
  sku: ["sku", "skucode", "itemnumber", "articlenumber", "productcode"],
  brand: ["brand", "brandname", "vendor", "manufacturer"],
  availability: ["availability", "stockstatus", "instock", "isinstock"],
  description: ["description"],
};
/** Where a field is a record of its own, these lead on to its value. */
const INNER_KEYS = ["formatted", "formattedvalue", "current", "sale", "final", "value", "amount", "name"];
/** A whole number from here on may be in cents, and nothing says whether it is. */
const MAYBE_CENTS = 100;

function member(record: JsonRecord, keys: string[]): Json | undefined {
  const plain = new Map(Object.entries(record).map(([key, value]) => [key.toLowerCase().replaceAll("_", ""), value]));
  return keys.map((key) => plain.get(key)).find((value) => value !== undefined && value !== null && value !== "");
}

function scalarAt(record: JsonRecord, keys: string[], depth = 0): string | number | boolean | undefined {
  const value = member(record, keys);
  if (isRecord(value)) return depth < 3 ? scalarAt(value, [...keys, ...INNER_KEYS], depth + 1) : undefined;
  return typeof value === "object" ? undefined : value;
}

/** The first record in a script's state that has a price and the name that the page goes by. */
const stateOf = perPage((page: Page): { record: JsonRecord; script: string } | undefined => {
  // Parsing scripts is dear, and what they hold is the least sure.
  if (findItems(page, "Product").length > 0 || amountsOf(page).some(({ role }) => role !== "aside")) return undefined;
  const heading = titleOf(page);
  const names = [heading ? lineOf(heading) : "", ...ownTitlesOf(page)];
  const openings = names.map((name) => name.split(/ [|–—-] /, 1)[0] ?? "");
  const own = new Set([...names, ...openings].map(lettersOf).filter(Boolean));
  for (const found of scriptRecords(page)) {
    const title = member(found.record, KEYS.title);
    if (typeof title === "string" && own.has(lettersOf(title)) && member(found.record, KEYS.price)) return found;
  }
  return undefined;
});

/** A field of a page that leaves it to its scripts to show the product. */
export function fromState(field: keyof typeof KEYS, page: Page): Raw[] {
  const state = stateOf(page);
  if (!state) return [];
  const price = field === "currency" && member(state.record, KEYS.price);
  const value = (price && isRecord(price) && scalarAt(price, KEYS.currency)) || scalarAt(state.record, KEYS[field]);
  if (value === undefined) return [];
  if (field === "price" && /^\d+$/.test(`${value}`) && Number(value) >= MAYBE_CENTS) return [];
  if (typeof value !== "boolean") return [{ text: `${value}`, exact: true, selector: state.script }];
  return field === "availability" ? [{ text: value ? "InStock" : "OutOfStock", selector: state.script }] : [];
}
