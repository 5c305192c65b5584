import type { Json } from "../../extraction.ts";
import type { Raw } from "../../fields/field.ts";
import { hasMarkup } from "../../fields/text-kinds.ts";
import { lettersOf } from "../../fields/words.ts";
import { type Page, parsePage } from "../../html/page.ts";
import { lineOf, textOfHtml } from "../../html/text.ts";
import { embeddedData } from "../../structured/embedded.ts";
import type { Siblings } from "../siblings.ts";
import { bodyOf } from "./body.ts";
import { cleanHtml } from "./cleaning.ts";
import { articleHeadlineOf } from "./headline.ts";
import { lengthOf, measureOf } from "./measures.ts";
import { stated } from "./stated.ts";

/** A page that shows less than this share of its markup's body shows a teaser, or something else. */
const LEAST_SHOWN = 0.4;
/** In letters. A page with less is a shell that its scripts fill. */
const SHELL = 200;
const BODY_KEY = /^(?:article_?body|body(?:_?html)?|content(?:_?html)?|html|text)$/i;
const TITLE_KEY = /^(?:title|headline)$/i;
const MAX_STATE_VALUES = 50_000;

/** Markup's body is often flattened, cut or polluted, so it counts only where the page does not show the text. */
export function unshownBody(markup: Raw[], page: Page): Raw[] {
  const body = markup.length > 0 ? bodyOf(page) : undefined;
  if (!body) return markup;
  const plain = (text: string): string => (hasMarkup(text) ? textOfHtml(text) : text);
  return markup.filter(({ text }) => text && measureOf(body).length < lengthOf(plain(text)) * LEAST_SHOWN);
}

/** A text, or one wrapped as `{ rendered: "..." }`. */
function textsAt(record: Record<string, Json>, key: RegExp): string[] {
  return Object.entries(record)
    .flatMap(([name, value]) => (key.test(name) ? [value] : []))
    .flatMap((value) => (value && typeof value === "object" && !Array.isArray(value) ? Object.values(value) : [value]))
    .filter((value) => typeof value === "string");
}

/** The body in the state that a page hands to its scripts: the text of the record that has the page's title. */
function embeddedBody(page: Page): Raw[] {
  const headings = [articleHeadlineOf(page), page.elementsByName("title")[0]].map((node) => node && lineOf(node));
  const titles = [...headings, stated(page, /^og:title$/)[0]?.text].map((title) => lettersOf(title ?? ""));
  const isOwnTitle = (text: string): boolean => {
    const letters = lettersOf(text);
    return letters.length > 5 && titles.some((title) => title.includes(letters) && letters.length * 2 > title.length);
  };
  for (const { name, data } of embeddedData(page)) {
    const queue = [data];
    for (const value of queue) {
      if (value === null || typeof value !== "object") continue;
      const text = Array.isArray(value) ? undefined : textsAt(value, BODY_KEY).find(({ length }) => length > SHELL);
      if (text && !Array.isArray(value) && textsAt(value, TITLE_KEY).some(isOwnTitle)) {
        const [root] = hasMarkup(text) ? parsePage(text, page).elementsByName("body") : [];
        return [{ text: root ? cleanHtml(root) : text, selector: name }];
      }
      for (const inner of Object.values(value)) if (queue.length < MAX_STATE_VALUES) queue.push(inner);
    }
  }
  return [];
}

export function shownContent(page: Page, siblings: Siblings): Raw[] {
  const node = bodyOf(page, siblings);
  const shown = node ? [{ node }] : [];
  return node && measureOf(node).prose >= SHELL ? shown : [...embeddedBody(page), ...shown];
}
