import { type Page, perPage } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import { plainScriptsOf } from "../../page/structured/scripts.ts";
import { matchAt } from "../../values/patterns.ts";

/** Where a script first has a value. */
interface Place {
  code: string;
  at: number;
}

/** For each field, the texts that scripts hold under a key for it. One from an element's attribute has no place. */
export type ScriptValues = Record<"price" | "sku" | "brand" | "gtin", Map<string, Place | undefined>>;

const KEY =
  /(?:(rice|RICE|mount)|(sku|Sku|SKU)|(rand|vendor|anufacturer)(?!_?[cC]ode)|(\bean|gtin|barcode))(?:_?[nN]ame|_?[cC]ode|_?[vV]alue|1[234])?/;
const VALUE = /\s?\[?\\?["']?((?:[^"'\\,;{}[\]<>\n]|\b'\b){1,60})/;
/** The end of a key, then its text or number. The key's quotes may be escaped, as in JSON inside a string. */
const PAIR = new RegExp(String.raw`${KEY.source}\\?["']?\s?[:=]${VALUE.source}`, "g");
const NAME = new RegExp(String.raw`\b(?:item|product)?_?name\\?["']?\s?:${VALUE.source}`, "i");
/** After a name, an escape or an apostrophe that does not end it. */
const GOES_ON = /\\u|\\?' ?[\wÀ-ÿ]/y;
/** In characters. */
const MAX_RECORD = 500;
/** Of each field. A script with more describes a catalogue. */
const MAX_VALUES = 200;
/** In characters. A longer script is a program, or holds far more than one product. */
const MAX_SCRIPT = 150_000;

/**
 * What a page tells its scripts and its analytics, found without parsing them. It cannot tell whose a value is, so it
 * serves to confirm what other sources say.
 */
export const scriptValuesOf: (page: Page) => ScriptValues = perPage((page: Page): ScriptValues => {
  const values: ScriptValues = { price: new Map(), sku: new Map(), brand: new Map(), gtin: new Map() };
  const add = (found: ScriptValues["sku"], text: string, place?: Place): void => {
    if (text !== "" && found.size < MAX_VALUES && !found.has(text)) found.set(text, place);
  };
  for (const script of plainScriptsOf(page)) {
    const code = stringValue(script).slice(0, MAX_SCRIPT);
    for (let match = PAIR.exec(code); match; match = PAIR.exec(code)) {
      const [, price, sku, brand, , text = ""] = match;
      if (brand && matchAt(GOES_ON, code, PAIR.lastIndex)) continue;
      add(price ? values.price : sku ? values.sku : brand ? values.brand : values.gtin, text.trim(), {
        code,
        at: match.index,
      });
    }
  }
  for (const [field, found] of Object.entries(values)) {
    const names = [`data-${field}`, `data-product-${field}`, `data-product_${field}`];
    for (const name of names)
      for (const element of page.elementsWithAttribute(name)) add(found, element.attribute(name)?.trim() ?? "");
  }
  return values;
});

/** The name of the product whose record is at a place. An event's record has a name too, but no price. */
export function productNameAt({ code, at }: Place): string | undefined {
  const before = code
    .slice(Math.max(0, at - MAX_RECORD), at)
    .split(/[{}]/)
    .at(-1);
  const record = `${before}${code.slice(at, at + MAX_RECORD).split(/[{}]/, 1)}`;
  return /price|(?:item|product)_?name/i.test(record) ? NAME.exec(record)?.[1] : undefined;
}
