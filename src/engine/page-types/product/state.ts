import { type Page, perPage } from "../../page/html/page.ts";
import { findItems } from "../../page/structured/index.ts";
import { MAYBE_CENTS, membersOf, scalarIn, scriptRecords } from "../../page/structured/script-records.ts";
import { ownTitlesOf, TITLE_SEPARATOR } from "../../page/titles.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { isRecord, type Json, type JsonRecord } from "../../values/json.ts";
import { lettersOf } from "../../values/words.ts";
import { isInDoubt } from "./state-prices.ts";
import { headingTextOf } from "./title.ts";

/** The keys that scripts keep each field under, the best first, in lower case and without separators. */
const KEYS = {
  title: ["name", "title", "productname", "producttitle", "displayname"],
  price: ["saleprice", "currentprice", "finalprice", "sellingprice", "displayprice", "price", "prices", "pricing"],
  currency: ["currency", "currencycode", "pricecurrency"],
  sku: ["sku", "skucode", "itemnumber", "articlenumber", "productcode"],
  brand: ["brand", "brandname", "vendor", "manufacturer"],
  availability: ["availability", "stockstatus", "instock", "isinstock"],
  description: ["description"],
};
const TITLE_KEY = new RegExp(`^_*(?:${KEYS.title.map((key) => [...key].join("_*")).join("|")})_*$`, "i");
/** How the keys for a price end, in a script's text. JSON inside a string has its quotes escaped. */
const PRICE_KEY = /pric(?:es?|ing)(?:\s*:|["'\\&])/i;
/** Where a field is a record of its own, these lead on to its value. */
const INNER_KEYS = ["formatted", "formattedvalue", "current", "sale", "final", "value", "amount", "name"];

interface State {
  record: JsonRecord;
  script: string;
}

/** The letters of each name that the page goes by. */
export const ownNamesOf: (page: Page) => Set<string> = perPage((page: Page): Set<string> => {
  const names = [headingTextOf(page), ...ownTitlesOf(page)];
  const openings = names.map((name) => name.split(TITLE_SEPARATOR, 1)[0] ?? "");
  return new Set([...names, ...openings].map(lettersOf).filter(Boolean));
});

function hasPrice(record: JsonRecord): boolean {
  const members = membersOf(record);
  return KEYS.price.some((key) => (members.get(key) ?? "") !== "");
}

/** The first record in a script's state that has a price and the name that the page goes by. */
function recordOfPage(page: Page): State | undefined {
  const own = ownNamesOf(page);
  const isOwnTitle = (key: string, title: Json | undefined): boolean =>
    typeof title === "string" && TITLE_KEY.test(key) && own.has(lettersOf(title));
  for (const found of scriptRecords(page, (source) => PRICE_KEY.test(source))) {
    const { record } = found;
    if (Object.keys(record).some((key) => isOwnTitle(key, record[key])) && hasPrice(record)) return found;
  }
  return undefined;
}

/** Parsing scripts is dear, and a page with markup fills that from the same data. */
const stateOf = perPage((page: Page): State | undefined =>
  findItems(page, "Product").length > 0 ? undefined : recordOfPage(page),
);

/** What the state that a page hands to its scripts says of a field. */
export function fromState(field: keyof typeof KEYS, page: Page): Finding[] {
  const state = stateOf(page);
  if (!state) return [];
  const { record, script: selector } = state;
  const members = membersOf(record);
  const ofPrice = field === "currency" && KEYS.price.map((key) => members.get(key)).find(isRecord);
  const value =
    (ofPrice && scalarIn(membersOf(ofPrice), KEYS.currency)) ||
    scalarIn(members, KEYS[field], [...KEYS[field], ...INNER_KEYS]);
  const mayBeCents = field === "price" && /^\d+$/.test(`${value}`) && Number(value) >= MAYBE_CENTS;
  if (value === undefined || mayBeCents || (typeof value === "boolean" && field !== "availability")) return [];
  const text = typeof value === "boolean" ? (value ? "InStock" : "OutOfStock") : `${value}`;
  const signals = field === "price" ? { inDoubt: isInDoubt(text, record, page) } : undefined;
  return [{ text, exact: true, selector, origin: "STATE", signals }];
}
