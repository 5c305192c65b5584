import { type ChildNode, contains, type Element, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { bodyOf } from "./body.ts";
import { flowOf, linesBetween } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { measureOf } from "./measures.ts";
import { nameWordsOf } from "./name-words.ts";
import { AUTHOR_ADDRESS, AUTHOR_NAME, BANNER_NAME, ELSEWHERE_NAME } from "./words.ts";

/** In lines: where nearness has fallen to a half. Above the headline stand the site's menus, so it falls faster. */
const REACH = { below: 8, above: 3 };
/** In letters, and in nodes. */
const MAX_NOTE_LENGTH = 160;
const MAX_NOTE_SIZE = 60;
const MAX_NOTES = 200;
/** In letters. A link that holds this much besides a note has another story's title in it. */
const LEAST_TITLE = 25;

/** From 0 to 1: how near an element is to where a byline stands: by the headline, or at either end of the body. */
export function nearness(element: Element, page: Page): number {
  const [headline, body] = [articleHeadlineOf(page), bodyOf(page)];
  const nearTo = (anchor: Element | undefined, reach: number): number =>
    anchor ? reach / (reach + linesBetween(element, anchor, page)) : 0;
  const isAbove = headline !== undefined && element.order < headline.order;
  const isInBody = body !== undefined && contains(body, element);
  return Math.max(
    nearTo(headline, isAbove ? REACH.above : REACH.below),
    isAbove ? 0 : isInBody ? 0.3 : 0.7 * nearTo(body, REACH.above),
  );
}

function isTeaserLink(box: Element, note: Element): boolean {
  if (box.name !== "a" || AUTHOR_ADDRESS.test(box.attribute("href") ?? "")) return false;
  if (AUTHOR_NAME.test(nameWordsOf(box))) return false;
  return measureOf(box).length + measureOf(box).clutter >= measureOf(note).length + LEAST_TITLE;
}

/** A paper prints the present day in the banner above its stories. */
function isBanner(box: Element, page: Page): boolean {
  const isAbove = box.end < (articleHeadlineOf(page)?.order ?? 0);
  const isHeader = box.name === "header" || box.attribute("role") === "banner" || BANNER_NAME.test(nameWordsOf(box));
  return isAbove && isHeader && !lineageOf(box).some(({ name }) => name === "article" || name === "main");
}

/** Whether an element tells of something else than the article: the site, a comment, another story, a picture. */
export function isElsewhere(element: Element, page: Page): boolean {
  const anchors = [articleHeadlineOf(page), bodyOf(page)];
  const boxes = lineageOf(element).filter((box) => !anchors.some((anchor) => anchor && contains(box, anchor)));
  return boxes.some(
    (box) =>
      /^(?:nav|figcaption)$/.test(box.name) ||
      isBanner(box, page) ||
      isTeaserLink(box, element) ||
      measureOf(box).linkedHeadings > Number(measureOf(box).length < 40) ||
      ELSEWHERE_NAME.test(nameWordsOf(box).replace(/(?:entry|post|article) footer/, "")),
  );
}

/** The short texts nearest to the headline and the body, among which are the byline and the date. */
export const notesOf: (page: Page) => Element[] = perPage((page: Page): Element[] =>
  flowOf(page)
    .elements.filter((element) => {
      const { length, own } = measureOf(element);
      const isShort = length <= MAX_NOTE_LENGTH && sizeOf(element) <= MAX_NOTE_SIZE;
      return isShort && own > 0 && element !== articleHeadlineOf(page);
    })
    .map((element) => ({ element, near: nearness(element, page) }))
    .sort((a, b) => b.near - a.near)
    .slice(0, MAX_NOTES)
    .map(({ element }) => element),
);

/** The words just before an element, in its own box or one close around it. */
export function textBefore(element: Element): string {
  for (const box of nearestBoxes(element, 3)) {
    let node: ChildNode | null = box.previousSibling;
    for (let steps = 0; node && steps < 3; steps++, node = node.previousSibling) {
      const isSmall = node.kind === "text" || (node.kind === "element" && sizeOf(node) < 20);
      const text = isSmall ? lineOf(node) : "";
      if (text !== "") return text.slice(-40);
    }
  }
  return "";
}
