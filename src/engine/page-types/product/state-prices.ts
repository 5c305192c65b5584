import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { isRecord, type JsonRecord } from "../../values/json.ts";
import { parsePrice } from "../../values/price.ts";

// A script's record often holds several amounts, and only its own code knows which of them a page shows.

const PRICE_PATH = /pric(?:e|ing)/i;
/** The names of amounts that are less than the price by their nature, or are no money. */
const LESSER_PATH =
  /unit|(?<![a-z])(?:per|net(?:to)?)(?![a-z])|excl|without|(?:tax|vat)(?:_?(?:amount|rate|value|class))?$|ship|deliver|sav|discount(?!ed|_?price)|month|instal|member|cost|quantity|digits|precision|id$|type$|low.*30/i;
const WITH_TAX_PATH = /gross|(?:incl?|including|with)_?(?:tax|vat)/i;
const SALE_FLAG = /^(?:is_?)?on_?sale$/i;
const MAX_DEPTH = 3;

function scalarsIn(record: JsonRecord, above = "", depth = 1): [path: string, text: string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    const path = above ? `${above}.${key}` : key;
    if (isRecord(value)) return depth < MAX_DEPTH && PRICE_PATH.test(path) ? scalarsIn(value, path, depth + 1) : [];
    return typeof value === "object" ? [] : [[path, `${value}`]];
  });
}

/** Whether the record has another amount that a buyer may pay instead: a lower one, one with tax, or that without a sale. */
export function isInDoubt(price: string, record: JsonRecord, page: Page): boolean {
  const amountOf = (text: string): number =>
    parsePrice(text, localeOf(page), { exact: /^[\d.]+$/.test(text) })?.amount ?? 0;
  const [own, scalars] = [amountOf(price), scalarsIn(record)];
  const hasNoSale = scalars.some(([path, text]) => SALE_FLAG.test(path) && text === "false");
  return scalars.some(([path, text]) => {
    const other = PRICE_PATH.test(path) ? amountOf(text) : 0;
    if (other > own) return WITH_TAX_PATH.test(path) || (hasNoSale && /^price$/i.test(path));
    return other > 0 && other < own && !LESSER_PATH.test(path.replace(/(?<=[a-z])[A-Z]/g, "_$&"));
  });
}
