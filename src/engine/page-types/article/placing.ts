import { boxAround, contains, countBefore, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { ownTitlesOf } from "../../page/titles.ts";
import { closest, linkAround, nearestBoxes } from "../../page/visible/lineage.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { runsIn } from "../../page/visible/runs.ts";
import { isInSiteHeader } from "../../page/visible/site-header.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { atNode, type Signal } from "../../scoring/model.ts";
import { degreeBetween } from "../../scoring/scorer.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { isAuthorLink, isCalledAuthor } from "./author-marks.ts";
import { bodyOf } from "./body.ts";
import { BANNER_NAME, CAPTION_NAME, ELSEWHERE_NAME, SIDE_NAME } from "./class-names.ts";
import { linesBetween } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { isProse, measureOf } from "./measures.ts";

/** In lines: where nearness has fallen to a half. Above the headline stand the site's menus, so it falls faster. */
const REACH = { below: 8, above: 3 };
/** In letters. A link that holds this much has another story's title in it, and a paragraph is more than a byline. */
const LEAST_TEASER = 50;
const LEAST_PARAGRAPH = 100;
/** In links: more than a trail and a row of buttons for sharing have. */
const LEAST_MENU = 10;
/** Numbers aside, more than the name of a section or a date has. */
const TITLE_WORDS = 6;

/** From 0 to 1: how near a node is to where a byline stands: by the headline, or at either end of the body. */
export function nearness(node: Node, page: Page): number {
  const [headline, body] = [articleHeadlineOf(page), bodyOf(page)];
  const nearTo = (anchor: Element | undefined, reach: number): number =>
    anchor ? reach / (reach + linesBetween(node, anchor, page)) : 0;
  if (headline && node.order < headline.order) return nearTo(headline, REACH.above);
  return Math.max(nearTo(headline, REACH.below), body && contains(body, node) ? 0.3 : 0.7 * nearTo(body, REACH.above));
}

/** Those of some things on a page that stand nearest to where a byline does. */
export function nearest<T>(things: readonly T[], nodeOf: (thing: T) => Node, most: number, page: Page): T[] {
  const placed = things.map((thing) => ({ thing, near: nearness(nodeOf(thing), page) }));
  return placed
    .sort((a, b) => b.near - a.near)
    .slice(0, most)
    .map(({ thing }) => thing);
}

/** A paper prints the present day above its stories: in its banner, or anywhere before the story's own `article`. */
function isBanner(box: Element, page: Page): boolean {
  const headline = articleHeadlineOf(page);
  if (!headline || box.end >= headline.order || closest(box, ["article", "main"])) return false;
  const isHeader = box.name === "header" || box.attribute("role") === "banner" || BANNER_NAME.test(nameWordsOf(box));
  return isHeader || isInSiteHeader(box, headline, page) || closest(headline, ["article"]) !== undefined;
}

/** From 0 to 1: whether the site's menu stands between a node and the headline. Few links come before a menu. */
function menuBelow(node: Node, page: Page): number {
  const linksBefore = ({ order }: Node): number => countBefore(page.elementsByName("a"), order, (link) => link);
  const between = linksBefore(articleHeadlineOf(page) ?? node) - linksBefore(node);
  return degreeBetween(between - linksBefore(node), LEAST_MENU, 2 * LEAST_MENU);
}

/** Whether a small box opens with a link that has another story's title, or as many words. */
function opensWithTitle(box: Element, page: Page): boolean {
  const [first] = isAtMost(box, "line") ? runsIn(box, page) : [];
  const link = first && linkAround(first.node);
  if (!link || !leadsAway(link, page) || isCalledAuthor(link, page) || isAuthorLink(link, page)) return false;
  const words = wordsOf(first.text).filter((word) => !/^\d/.test(word));
  return (
    words.length >= TITLE_WORDS && !ownTitlesOf(page).some((own) => lettersOf(own).includes(lettersOf(first.text)))
  );
}

/** A link with a story's title in it, or a box with a linked heading. */
function isTeaser(box: Element, page: Page): boolean {
  const { length, clutter, linkedHeadings } = measureOf(box);
  const isLongLink = box.name === "a" && length + clutter >= LEAST_TEASER && !isCalledAuthor(box, page);
  return isLongLink || linkedHeadings > Number(length < 40) || opensWithTitle(box, page);
}

/** Whether a box is the site's: outside `article` and `main`, and outside the box of the headline and the text. */
function isOutsideArticle(box: Element, page: Page): boolean {
  const [headline, body] = [articleHeadlineOf(page), bodyOf(page)];
  const post = headline && body && boxAround(headline, body);
  const isInPost = post?.kind === "element" && post.name !== "body" && contains(post, box);
  return !isInPost && !closest(box, ["article", "main"]);
}

function isAside(box: Element, page: Page): boolean {
  const names = nameWordsOf(box).replace(/(?:entry|post|article) footer/, "");
  return (
    box.name === "nav" ||
    (box.name === "footer" && isOutsideArticle(box, page)) ||
    ELSEWHERE_NAME.test(names) ||
    lexiconOf(page).has("commentsName", names)
  );
}

/** What stands by a picture or a quotation tells of that. */
function isCaption(box: Element): boolean {
  return box.name === "figcaption" || box.name === "blockquote" || CAPTION_NAME.test(nameWordsOf(box));
}

/** Asks a question of the boxes around a node that hold neither the headline nor the body. */
function inBox(test: (box: Element, page: Page) => boolean): (node: Node, page: Page) => boolean {
  const isIn: (node: Node, page: Page) => boolean = perPageAnd((node: Node, page: Page): boolean => {
    if (!node.parent || [articleHeadlineOf(page), bodyOf(page)].some((own) => own && contains(node, own))) return false;
    return (node.kind === "element" && test(node, page)) || isIn(node.parent, page);
  });
  return isIn;
}

const [isInBanner, isInTeaser, isInAside, isInCaption] = [
  inBox(isBanner),
  inBox(isTeaser),
  inBox(isAside),
  inBox(isCaption),
];

const isInSideBox = inBox(
  (box, page) => (box.name === "aside" || SIDE_NAME.test(nameWordsOf(box))) && isOutsideArticle(box, page),
);

/** Whether a node tells of something else than the article: the site, a comment, another story, a picture. */
export function isElsewhere(node: Node, page: Page): boolean {
  return isInBanner(node, page) || isInTeaser(node, page) || isInAside(node, page) || isInCaption(node, page);
}

/** Where an author's name or a date stands. */
export const placeSignals: Record<string, Signal> = {
  near: atNode(3.5, ({ node }, { page }) => nearness(node, page)),
  inBanner: atNode(-6, ({ node }, { page }) => isInBanner(node, page)),
  aboveMenu: atNode(-4, ({ node }, { page }) => (isInBanner(node, page) ? 0 : menuBelow(node, page))),
  inTeaser: atNode(-5, ({ node }, { page }) => isInTeaser(node, page)),
  /** Below the body, in one of a row of boxes that each lead to another page. */
  inCard: atNode(-3, ({ node }, { page }) => {
    const body = bodyOf(page);
    return body && node.order > body.end && !isElsewhere(node, page) && isNeighbour(node, page, body);
  }),
  inCaption: atNode(-6, ({ node }, { page }) => isInCaption(node, page)),
  /** Among comments or other stories, or in a menu. */
  inAside: atNode(-3.5, ({ node }, { page }) => isInAside(node, page)),
  /** Beside the article, where a site lists its columnists and its latest stories. */
  inSideBox: atNode(-4, ({ node }, { page }) => isInSideBox(node, page) && !isElsewhere(node, page)),
  inSentence: atNode(-3, ({ node }, { page }) => {
    const line = lineAt(node, page);
    return (
      line &&
      contains(line.block, node) &&
      line.text.length > LEAST_PARAGRAPH &&
      nearestBoxes(node).some((box) => isProse(measureOf(box)))
    );
  }),
};
