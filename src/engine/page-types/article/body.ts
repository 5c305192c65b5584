import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isHidden } from "../../page/html/text.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { classedOf } from "../../page/visible/alike.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { remembered, type Siblings, templateShare } from "../../page/visible/siblings.ts";
import { type Ranked, rank } from "../../scoring/ranking.ts";
import { APART_NAME } from "./class-names.ts";
import { paragraphsOf, proseBetween, textElementsOf } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { isNamedBody, measureOf } from "./measures.ts";

/** Which element holds the body. */
const BODY = {
  text: 10, // its running text less its clutter, as a share of the most that any element has
  wraps: -1.6, // nearly all of that is in one child, so the rest is probably not the body
  even: 4, // the share of its running text that stands in boxes of one sort
  beyondStory: -6, // reaches beyond the `article` that has the headline and a text
  marked: 2, // marked up as the article's body
  named: 1.2, // called the body
  whole: -3, // the page as a whole
  apart: -8, // stands among comments, in a footer or in a dialog
  inFurniture: -2, // stands in a box that looks like other furniture
  aboveHeadline: -5, // ends before the headline
  far: -6, // the share of the page's running text that stands between the headline and it
  template: -6, // the share of its text that the site's other pages show too
};

/** In letters. Less running text than this is a notice. */
const LEAST_PROSE = 80;
const MAX_CANDIDATES = 60;
const MAX_PARAGRAPHS = 2000;
/** In letters. An `article` with less may be only the head of the story. */
const LEAST_STORY = 600;
/** A child with this share of an element's text leaves too little to the others. */
const NEARLY_ALL = 0.85;
const PARTS_OF_A_BODY = /^(?:p|ul|ol|li|blockquote|tr|tbody)$/;

interface Paragraph {
  order: number;
  /** The tag and names of the box that it stands in. */
  sort: string;
  length: number;
}

/** Running text counts in full and other plain lines a little. Links count for nothing, and furniture against. */
function weightOf(element: Element): number {
  const { length, linked, prose, clutter } = measureOf(element);
  return prose + 0.3 * (length - linked - prose) - Math.min(0.1 * clutter, 0.2 * prose);
}

/** Whether it or one of its wrappers is called the body. */
export function isInNamedBody(element: Element): boolean {
  return nearestBoxes(element, "own").some((box) => isNamedBody(box));
}

function isApart(box: Element): boolean {
  return box.name === "footer" || box.name === "dialog" || APART_NAME.test(nameWordsOf(box));
}

/** A body's paragraphs stand in one box, or in several that are alike. */
function evennessOf(element: Element, paragraphs: Paragraph[]): number {
  const bySort = new Map<string, number>();
  let [all, most] = [0, 0];
  for (const { order, sort, length } of paragraphs) {
    if (order < element.order || order > element.end) continue;
    const sum = (bySort.get(sort) ?? 0) + length;
    bySort.set(sort, sum);
    all += length;
    most = Math.max(most, sum);
  }
  return all && most / all;
}

function paragraphsIn(page: Page): Paragraph[] {
  return paragraphsOf(page)
    .slice(0, MAX_PARAGRAPHS)
    .map((element) => {
      const box = classedOf(lineageOf(element).find(({ name }) => !PARTS_OF_A_BODY.test(name)) ?? element);
      return { order: element.order, sort: `${box.name} ${nameWordsOf(box)}`, length: measureOf(element).own };
    });
}

function rankBodies(page: Page, siblings: Siblings): Ranked<Element>[] {
  const headline = articleHeadlineOf(page);
  const boxesAround = (element: Element): Element[] =>
    lineageOf(element).filter((box) => !/^(?:body|html)$/.test(box.name) && !(headline && contains(box, headline)));
  const candidates = textElementsOf(page)
    .filter((element) => measureOf(element).prose >= LEAST_PROSE && !PARTS_OF_A_BODY.test(element.name))
    .sort((a, b) => weightOf(b) - weightOf(a) || b.order - a.order)
    .slice(0, MAX_CANDIDATES);
  const apart = new Set(candidates.filter((element) => boxesAround(element).some(isApart)));
  const [largest] = [...candidates.filter((element) => !apart.has(element)), ...candidates];
  if (!largest) return [];
  const isMostOf = (whole: Element, part: Element): boolean =>
    !isHidden(part) && !PARTS_OF_A_BODY.test(part.name) && weightOf(part) > weightOf(whole) * NEARLY_ALL;
  const paragraphs = paragraphsIn(page);
  const story =
    headline && lineageOf(headline).find((box) => box.name === "article" && measureOf(box).prose > LEAST_STORY);
  return rank(candidates, BODY, (element) => ({
    text: Math.min(1, weightOf(element) / weightOf(largest)),
    wraps: childElementsOf(element).some((child) => !measureOf(child).isFurniture && isMostOf(element, child)),
    even: evennessOf(element, paragraphs),
    beyondStory: story !== undefined && !contains(story, element),
    marked: nearestBoxes(element, "own").some((box) => box.attribute("itemprop") === "articleBody"),
    named: isInNamedBody(element),
    whole: element.name === "body",
    apart: apart.has(element),
    inFurniture: boxesAround(element).some((box) => measureOf(box).isFurniture),
    aboveHeadline: headline !== undefined && element.end < headline.order,
    far: headline ? proseBetween(headline.end, element.order, page) : 0,
    template: siblings.length > 0 && templateShare(element, siblings) > 0.9,
  }));
}

export const rankedBodiesOf = remembered(rankBodies);

/** The element that holds the page's main text. `cleanHtml` takes the furniture out of it. */
export function bodyOf(page: Page, siblings?: Siblings): Element | undefined {
  return rankedBodiesOf(page, siblings)[0]?.candidate;
}
