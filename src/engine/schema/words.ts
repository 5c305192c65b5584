import { entriesOf } from "../page/html/attributes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { stringValue } from "../page/html/text.ts";
import { anatomyOf } from "../selectors/anatomy.ts";
import { readDataPath } from "../selectors/data-path.ts";
import { digestOf } from "../values/digest.ts";
import { bareSelector, type Selector } from "./attribute.ts";
import { allAttributes, type Schema } from "./schema.ts";

const MASK = "…";

/** What a selector holds of a page: captions, and names too, for a class can name a customer. A data path is one word. */
export function wordsIn({ language, expression, within }: Selector): string[] {
  const literalsOf = (xpath: string): string[] => anatomyOf(xpath).literals.map(({ text }) => text);
  return [...(language === "XPATH" ? literalsOf(expression) : [expression]), ...(within ? literalsOf(within) : [])];
}

const folded = (text: string): string => text.replace(/\s+/g, " ").trim();

const textOn = perPage((page: Page): string => {
  const names = page.elements.flatMap((element) => entriesOf(element).map(([, value]) => value));
  return [stringValue(page.document), ...names].join(" ");
});
const foldedTextOn = perPage((page: Page): string => folded(textOn(page)));

/** Folding a whole page is slow, and changes nothing for a single word. */
function hasWords(page: Page, words: string): boolean {
  return (words.includes(" ") ? foldedTextOn : textOn)(page).includes(words);
}

/** Digests of those words of the schemas' selectors that the page has, apart from the `known` ones. */
export function wordsShown(page: Page, schemas: readonly Schema[], known: readonly number[] = []): number[] {
  const selectors = schemas.flatMap(allAttributes).flatMap((attribute) => attribute.selectors);
  const dataPaths = selectors.flatMap(({ language, expression }) => (language === "DATA_PATH" ? expression : []));
  const words = new Set(selectors.flatMap(wordsIn));
  const isNewlyShown = (text: string): boolean =>
    !known.includes(digestOf(text)) &&
    (dataPaths.includes(text) ? readDataPath(page, text).length > 0 : hasWords(page, folded(text)));
  return [...words].filter(isNewlyShown).map(digestOf);
}

/** A shared selector as an organization may see it: with only those words that its own pages have shown it. */
export function masked({ language, expression, within }: Selector, shown: ReadonlySet<number>): Selector {
  const maskedXPath = (xpath: string): string =>
    anatomyOf(xpath)
      .literals.filter(({ text }) => !shown.has(digestOf(text)))
      .sort((a, b) => b.start - a.start)
      .reduce((rest, { text, start }) => rest.slice(0, start + 1) + MASK + rest.slice(start + 1 + text.length), xpath);
  const whole = shown.has(digestOf(expression)) ? expression : MASK;
  return bareSelector({
    language,
    expression: language === "XPATH" ? maskedXPath(expression) : whole,
    within: within && maskedXPath(within),
  });
}
