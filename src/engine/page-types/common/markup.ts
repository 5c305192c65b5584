import type { Raw } from "../../fields/field.ts";
import { isFiller } from "../../fields/text-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import {
  type Item,
  isItem,
  itemsAt,
  type Literal,
  literalAt,
  literalsAt,
  valuesOf,
} from "../../page/structured/item.ts";
import { isSiteName, spansOf, withoutSiteName } from "../../page/titles.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";

/** What a program prints in place of a name: the record's key, its type or a flag. */
const NO_NAME = /^(?:-?\d+|Array|Object|System\.[\w.]+|[Dd]efault|true|false)$/;

function rawOf(literal: Literal, item: Item, path: string[]): Raw {
  const { text, exact, element } = literal;
  const selector = [item.types[0] ?? "Thing", ...path].join(".");
  // A kind reads an element better than its flat text: it keeps paragraphs, and joins cents to their price.
  const isWritten = !exact && item.syntax !== "JSON_LD" && element?.children.length && !element.attribute("content");
  return isWritten && element.name !== "a" ? { node: element, selector } : { text, exact, selector };
}

/** The text at a path of properties. */
export function at(item: Item | undefined, ...path: string[]): Raw[] {
  return item ? literalsAt(item, ...path).map((literal) => rawOf(literal, item, path)) : [];
}

/** The text of the first of these properties that has any. */
export function firstOf(item: Item | undefined, ...properties: string[]): Raw[] {
  return properties.map((property) => at(item, property)).find((raws) => raws.length > 0) ?? [];
}

/** A property that may be plain text or an item, in which case the first of `inner` properties stands for it. */
function textOrInner(item: Item | undefined, property: string, inner: string[]): Raw[] {
  if (!item) return [];
  return valuesOf(item, property).flatMap((value) => {
    if (!isItem(value)) return [rawOf(value, item, [property])];
    const key = inner.find((name) => literalAt(value, name));
    const literal = key ? literalAt(value, key) : value.value;
    return literal ? [rawOf(literal, item, key ? [property, key] : [property])] : [];
  });
}

/** The names at a property. One such as "123" or "Array" counts only if the item's own text has it too. */
export function namesAt(item: Item | undefined, property: string): Raw[] {
  const isMentioned = (text: string): boolean =>
    ["name", "description"].some((key) => wordsOf(at(item, key)[0]?.text ?? "").includes(text.toLowerCase()));
  return textOrInner(item, property, ["name", "legalName"]).filter(
    ({ text = "" }) => !NO_NAME.test(text) || isMentioned(text),
  );
}

export function imagesOf(item: Item | undefined): Raw[] {
  return textOrInner(item, "image", ["contentUrl", "url"]);
}

/** Text worked out from the markup, with the evidence of the item that it was worked out from. */
export function derived(text: string | undefined, item: Item, ...path: string[]): Raw[] {
  return text ? [rawOf({ text, exact: false }, item, path)] : [];
}

/** The title of the social preview, without the site's name that is often added to it. */
export function previewTitle(tags: Item, page: Page): Raw[] {
  const title = literalAt(tags, "og:title")?.text ?? "";
  const heading = headlineOf(page);
  const headline = heading && !isSiteName(lineOf(heading), page) ? lettersOf(lineOf(heading)) : undefined;
  const shown = [title, ...spansOf(title, page)].find((span) => lettersOf(span) === headline);
  if (shown !== undefined && title.startsWith(shown)) return derived(shown, tags, "og:title");
  return lettersOf(title) === lettersOf(literalAt(tags, "og:site_name")?.text ?? "")
    ? []
    : derived(withoutSiteName(title, page), tags, "og:title");
}

/** A template may state a rating before anyone has given one. */
function isOfNobody(rating: Item): boolean {
  const counts = ["reviewCount", "ratingCount"].flatMap((key) => literalsAt(rating, key));
  return counts.length > 0 && counts.every(({ text }) => text.trim() === "0");
}

/** The mean rating, with its scale where one is stated. */
export function ratingOf(item: Item): Raw[] {
  return itemsAt(item, "aggregateRating").flatMap((rating) => {
    const value = isOfNobody(rating) ? undefined : literalAt(rating, "ratingValue")?.text;
    const best = literalAt(rating, "bestRating")?.text;
    const isRescaled = value && best && Number.parseFloat(best) !== 5 && !value.includes("/");
    return derived(isRescaled ? `${value}/${best}` : value, item, "aggregateRating", "ratingValue");
  });
}

/** A postal address or a place on one line. */
export function addressOf(item: Item, parts: string[]): string {
  const written = valuesOf(item, "address")
    .slice(0, 1)
    .flatMap((address) => {
      if (!isItem(address)) return [address.text];
      if (address.value) return [address.value.text];
      return parts.map((part) => (literalAt(address, part) ?? literalAt(address, part, "name"))?.text);
    });
  return joinParts(written);
}

export const POSTAL_PARTS = ["streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry"];

export function joinParts(parts: (string | undefined)[], separator = ", "): string {
  return [...new Set(parts.map((part) => part?.trim()).filter((part) => part && !isFiller(part)))].join(separator);
}
