import { type Page, perPage } from "../../../page/html/page.ts";
import { stringValue } from "../../../page/html/text.ts";
import { literalAround } from "../../../page/structured/enclosing.ts";
import { findItems } from "../../../page/structured/index.ts";
import { parseJson } from "../../../page/structured/json-block.ts";
import { membersOf, textIn } from "../../../page/structured/script-records.ts";
import { plainScriptsOf } from "../../../page/structured/scripts.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import { isRecord, type JsonRecord } from "../../../values/json.ts";
import { lettersOf } from "../../../values/words.ts";
import { at } from "../../common/markup.ts";
import { isOfOtherProduct } from "../others.ts";
import { ownNamesOf } from "../state.ts";
import { imagesIn, variantsIn } from "./records.ts";
import type { Variant, VariantList } from "./variant.ts";

/** The end of a key for a list of variants, and the opening of that list. */
const LIST_KEY = /(?:aria(?:nt|tion)s|kus|Prices)(?<=[vV]aria\w+|[sS]kus|optionPrices)"?\s?(?=:\s?(?:\[\s*\{|\{\s*"))/g;
const ATTRIBUTES = ["data-product_variations", "data-variations", "data-variants", "data-product-variants"];
const PRODUCT_ATTRIBUTES = ["data-product", "data-product-json"];
const MAX_LISTS = 16;
/** A script with more describes a catalogue, and must not use up the turn of those after it. */
const MAX_IN_SCRIPT = 4;
/** In characters, to either side of the key. */
const MAX_OWNER = 400_000;
const MAX_KEY = 40;
const MAX_VARIANTS = 2000;
/** A shorter id may be a quantity or a place in a list. */
const TELLING_ID = 3;

interface Listing {
  /** The record that holds the list. */
  owner: JsonRecord;
  key: string;
  selector: string;
  /** It stands on an element that is about the page's own product. */
  isInPlace?: boolean;
}

function* listingsIn(page: Page): Generator<Listing> {
  for (const name of [...ATTRIBUTES, ...PRODUCT_ATTRIBUTES]) {
    for (const element of page.elementsWithAttribute(name).slice(0, MAX_LISTS)) {
      const text = element.attribute(name) ?? "";
      const json = /^\s*[[{]/.test(text) && !isOfOtherProduct(element, page) ? parseJson(text) : undefined;
      const owner = PRODUCT_ATTRIBUTES.includes(name) ? json : json && { variants: json };
      if (isRecord(owner)) yield { owner, key: "variants", selector: `@${name}`, isInPlace: true };
    }
  }
  let lists = 0;
  for (const script of plainScriptsOf(page)) {
    const code = stringValue(script);
    const before = lists;
    for (const match of code.matchAll(LIST_KEY)) {
      if (lists - before === MAX_IN_SCRIPT) break;
      const index = match.index + match[0].length;
      if (lists++ === MAX_LISTS) return;
      const key = /[\w$]+(?="?\s?$)/.exec(code.slice(Math.max(0, index - MAX_KEY), index))?.[0] ?? "";
      const whole = literalAround(code, index, MAX_OWNER);
      // An owner that is code may still hold a list that is data.
      const opening = index + code.slice(index).search(/[[{]/);
      const owner = isRecord(whole) ? whole : { [key]: literalAround(code, opening + 1, MAX_OWNER) ?? null };
      // Magento writes its configuration only for the page's own product, and names it by its id alone.
      const isInPlace = key === "optionPrices" && lists === 1;
      yield { owner, key, selector: script.attribute("id") || "script", isInPlace };
    }
  }
}

const parsedOf = perPage((page: Page) => ({ known: [] as Listing[], rest: listingsIn(page) }));

/** Each is parsed once, and only if the earlier ones did not serve. */
function* listingsOf(page: Page): Generator<Listing> {
  const { known, rest } = parsedOf(page);
  yield* [...known];
  for (let next = rest.next(); !next.done; next = rest.next()) {
    known.push(next.value);
    yield next.value;
  }
}

/** The ids and codes that the page's URL, its markup and its own forms give its product. */
const codesOf = perPage((page: Page): Set<string | undefined> => {
  const fields = [...page.elementsByName("input"), ...page.elementsByName("select")]
    .filter((field) => /^(?:id|sku|varia\w+)$/i.test(field.attribute("name") ?? ""))
    .slice(0, MAX_LISTS)
    .filter((field) => !isOfOtherProduct(field, page));
  const [product] = findItems(page, "Product");
  const codes = [
    ...(URL.parse(page.url)?.searchParams.values() ?? []),
    ...[...at(product, "sku"), ...at(product, "offers", "sku")].map(({ text }) => text),
    ...fields
      .flatMap((field) => [field, ...field.children])
      .map((one) => (one.kind === "element" ? one.attribute("value") : "")),
  ];
  return new Set(codes.filter((code) => code && code.length >= TELLING_ID));
});

/** Scripts also list the variants of related products and of those in the basket. */
function isOwn({ owner, isInPlace }: Listing, variants: Variant[], page: Page): boolean {
  const members = membersOf(owner);
  const [name, slug] = [textIn(members, ["title", "name", "productname"]), textIn(members, ["handle", "slug"])];
  if (slug) return page.url.split(/[/?#]/).includes(encodeURI(slug)) || ownNamesOf(page).has(lettersOf(name ?? ""));
  if (name) return ownNamesOf(page).has(lettersOf(name));
  return isInPlace === true || variants.some(({ id, sku }) => codesOf(page).has(id) || codesOf(page).has(sku));
}

/** The list of the page's own product that its attributes or scripts hold. One that tells the stock is the fullest. */
export function listedVariants(page: Page): VariantList | undefined {
  let first: VariantList | undefined;
  for (const listing of listingsOf(page)) {
    const variants = variantsIn(listing.owner, listing.key);
    if (variants.length === 0 || variants.length > MAX_VARIANTS || !isOwn(listing, variants, page)) continue;
    const list: VariantList = { variants, origin: "STATE", selector: listing.selector };
    if (variants.some(({ availability, price }) => availability && price)) return list;
    first ??= list;
  }
  return first;
}

/** The gallery that a script keeps beside the variants of the page's own product. */
export function listedImages(page: Page): Finding[] {
  for (const listing of listingsOf(page)) {
    const items = imagesIn(listing.owner).map((text) => ({ text, selector: listing.selector }));
    if (items.length > 0 && isOwn(listing, [], page)) return [{ origin: "STATE", items }];
  }
  return [];
}
