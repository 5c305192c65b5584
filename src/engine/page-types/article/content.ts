import type { Raw } from "../../fields/field.ts";
import { type Page, parsePage } from "../../page/html/page.ts";
import { hasMarkup, lineOf, withoutMarkup } from "../../page/html/text.ts";
import { MAX_PAGE_BYTES } from "../../page/limits.ts";
import { isRecord, type JsonRecord, scriptRecords } from "../../page/structured/script-records.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import { lettersOf } from "../../values/words.ts";
import { ownTitlesOf } from "../common/head.ts";
import { bodyOf } from "./body.ts";
import { cleanHtml } from "./cleaning.ts";
import { articleHeadlineOf } from "./headline.ts";
import { lengthOf, measureOf } from "./measures.ts";

/** A page that shows less than this share of its markup's body shows a teaser, or something else. */
const LEAST_SHOWN = 0.4;
/** In letters. A page with less is a shell that its scripts fill. */
const SHELL = 200;
const BODY_KEY = /^(?:article_?body|body(?:_?html)?|content(?:_?html)?|html|text)$/i;
const TITLE_KEY = /^(?:title|headline)$/i;

/** Markup's body is often flattened, cut or polluted, so it counts only where the page does not show the text. */
export function unshownBody(markup: Raw[], page: Page): Raw[] {
  const body = markup.length > 0 ? bodyOf(page) : undefined;
  if (!body) return markup;
  return markup.filter(({ text }) => text && measureOf(body).length < lengthOf(withoutMarkup(text)) * LEAST_SHOWN);
}

/** A text, or one wrapped as `{ rendered: "..." }`. */
function textsAt(record: JsonRecord, key: RegExp): string[] {
  return Object.entries(record)
    .flatMap(([name, value]) => (key.test(name) ? [value] : []))
    .flatMap((value) => (isRecord(value) ? Object.values(value) : [value]))
    .filter((value) => typeof value === "string");
}

/** A text can be larger than its page, where that is in an encoding of fewer bytes. */
function isOfBodySize(text: string): boolean {
  return text.length > SHELL && Buffer.byteLength(text) <= MAX_PAGE_BYTES;
}

/** The body in the state that a page hands to its scripts: the text of the record that has the page's title. */
function embeddedBody(page: Page): Raw[] {
  const heading = articleHeadlineOf(page);
  const titles = [heading ? lineOf(heading) : "", ...ownTitlesOf(page)].map(lettersOf);
  const isOwnTitle = (text: string): boolean => {
    const letters = lettersOf(text);
    return letters.length > 5 && titles.some((title) => title.includes(letters) && letters.length * 2 > title.length);
  };
  for (const { record, script } of scriptRecords(page)) {
    const text = textsAt(record, BODY_KEY).find(isOfBodySize);
    if (!text || !textsAt(record, TITLE_KEY).some(isOwnTitle)) continue;
    const [root] = hasMarkup(text) ? parsePage(text, page).elementsByName("body") : [];
    return [{ text: root ? cleanHtml(root) : text, selector: script }];
  }
  return [];
}

export function shownContent(page: Page, siblings: Siblings): Raw[] {
  const node = bodyOf(page, siblings);
  const shown = node ? [{ node }] : [];
  return node && measureOf(node).prose >= SHELL ? shown : [...embeddedBody(page), ...shown];
}
