import { contains, type Element, endOf, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { isHeading, lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isAlike, twinsOf } from "../../page/visible/alike.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { namesOf } from "../../page/visible/names.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { type Run, runAfter, runAt, runsIn, runsOf } from "../../page/visible/runs.ts";
import { isInSiteHeader } from "../../page/visible/site-header.ts";
import { type BoxKind, isAtMost } from "../../page/visible/sizes.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { wordsOf } from "../../values/words.ts";
import { topOfColumn } from "../common/table-captions.ts";
import { TITLE_NAME } from "./heading-signals.ts";
import { boxesOf, isInLink, runsInReach, titleRun } from "./place.ts";
import { titleOf } from "./title.ts";

/** In runs: a box of suggestions holds at least a name and a price after its heading. */
const LEAST_SUGGESTED = 2;
const MAX_SUGGESTIONS = 12;
/** In characters. */
const MAX_HEADING = 70;
/** In words. */
const LONG_NAME = 5;
const FILTER_NAME = /(?<![a-z])(?:filters?|facets?|refinements?)(?![a-z])/i;

/** The end of what stands under a heading with no box of its own: the next heading of its rank, or its parent's end. */
function endUnder(heading: Element): number {
  let last: Node = heading;
  while (last.nextSibling && !(last.nextSibling.kind === "element" && last.nextSibling.name === heading.name))
    last = last.nextSibling;
  return endOf(last);
}

function endOfSuggestions({ node, at }: Run, page: Page): number | undefined {
  const boxes = boxesOf(node, page, "far");
  // A link or a tab only leads to the suggestions.
  if (boxes.slice(0, 2).some(({ name }) => name === "a" || name === "button" || name === "li")) return undefined;
  const inside = runsOf(page)[at + LEAST_SUGGESTED]?.node;
  const box = inside && boxes.find((one) => contains(one, inside));
  if (box && at - runAt(box, page) <= LEAST_SUGGESTED) return box.end;
  const heading = at > titleRun(page) ? boxes.find(isHeading) : undefined;
  return heading && endUnder(heading);
}

/** The stretches under headings such as "You may also like". */
const suggestionsOf = perPage((page: Page): { from: number; to: number }[] =>
  runsInReach(page)
    .filter(({ text }) => text.length <= MAX_HEADING && lexiconOf(page).starts("otherProducts", text))
    .slice(0, MAX_SUGGESTIONS)
    .map((run) => ({ from: run.node.order, to: endOfSuggestions(run, page) ?? 0 })),
);

/** The elements of a box's name and of the price after it. Where a button buys, a picture will do for the name. */
function cardIn(box: Element, page: Page): [name: Element, price: Element] | undefined {
  const runs = isAtMost(box, "card") ? runsIn(box, page) : [];
  const priced = runs.find(({ text }) => looksLikeMoney(text));
  const price = priced?.node.parent;
  if (!priced || price?.kind !== "element") return undefined;
  const name = runs
    .filter(({ at }) => at < priced.at)
    .flatMap(({ node }) => boxesOf(node, page))
    .find((one) => isHeading(one) || TITLE_NAME.test(namesOf(one)));
  if (name) return [name, price];
  const picture = elementsIn(box).find((one) => one.name === "img");
  return picture && runs.some(({ text }) => lexiconOf(page).is("buy", text)) ? [picture, price] : undefined;
}

/** Whether a box has a twin with a name and a price of its own, as on a category's page. They need no links. */
const isOnShelf = perPageAnd((box: Element, page: Page): boolean => {
  const alike = twinsOf(box);
  const own = alike.length > 0 ? cardIn(box, page) : undefined;
  // A radio button offers a way to buy the page's own product.
  if (!own || elementsIn(box).some((one) => one.attribute("type") === "radio")) return false;
  return alike.some((other) => cardIn(other, page)?.every((part, at) => isAlike(part, own[at] ?? box)));
});

/** A side box may be where the product is bought. Otherwise what follows a link in it belongs to that link. */
function isTeaser(box: Element, node: Node, page: Page): boolean {
  if (box.name !== "aside" || !isAtMost(box, "card")) return false;
  const runs = runsIn(box, page);
  const isLead = (run: Run): boolean => run.node.order < node.order && isInLink(run.node, page);
  return runs.some(isLead) && !runs.some(({ text }) => lexiconOf(page).starts("buy", text));
}

function isPictureLink(link: Element, page: Page): boolean {
  return link.name === "a" && elementsIn(link).some(({ name }) => name === "img") && leadsAway(link, page);
}

/** Whether it is a cell of a table that compares products, each in a column under its linked picture. */
const isInColumnOfOther = perPageAnd((cell: Element, page: Page): boolean => {
  const isPictured = (top: Element): boolean =>
    isAtMost(top, "block") && elementsIn(top).some((link) => isPictureLink(link, page));
  const top = topOfColumn(cell);
  return !!top && isPictured(top) && childElementsOf(top.parent).filter(isPictured).length > 1;
});

/** A node's largest box of a kind that leaves out the title. */
function largestBox(node: Node, kind: BoxKind, page: Page): Element | undefined {
  return boxesOf(node, page, "far").findLast((one) => isAtMost(one, kind));
}

/** The links to other pages that stand before a node in that box. */
function linksBefore(node: Node, kind: BoxKind, page: Page): Element[] {
  const box = largestBox(node, kind, page);
  return box ? elementsIn(box).filter((link) => link.end < node.order && leadsAway(link, page)) : [];
}

/** Whether the node shares a box with a picture that leads to another page, and with no button that buys. */
export function isBesidePictureLink(node: Node, page: Page): boolean {
  const box = largestBox(node, "block", page);
  return (
    box !== undefined &&
    elementsIn(box).some((link) => link.order < node.order && isPictureLink(link, page)) &&
    !runsIn(box, page).some(({ text }) => lexiconOf(page).is("buy", text))
  );
}

function isName(link: Element, leastWords: number, page: Page): boolean {
  return wordsOf(lineOf(link)).length >= leastWords && !lexiconOf(page).starts("invitation", lineOf(link));
}

/**
 * Whether a picture and a name before the node, in a small box, lead to the same other page. The box may be larger if
 * the name is too long to be a brand's or a seller's.
 */
export function isInLoneCard(node: Node, page: Page): boolean {
  const isCard = (kind: BoxKind, leastWords: number): boolean => {
    const links = linksBefore(node, kind, page);
    const addresses = links.map((link) => link.attribute("href"));
    return links.some((name, at) => addresses.indexOf(addresses[at]) < at && isName(name, leastWords, page));
  };
  return isCard("line", 2) || isCard("block", LONG_NAME);
}

/** A link with no picture that comes right after the title leads to the product's brand, category or reviews. */
function isUnderTitle(link: Element, page: Page): boolean {
  const title = titleOf(page);
  return !!title && runAt(link, page) === runAfter(title, page) && !isPictureLink(link, page);
}

/** Whether it is in such a card, or in a still smaller box after a link with a name. */
export const followsLink = perPageAnd(
  (node: Node, page: Page): boolean =>
    linksBefore(node, "phrase", page).some((link) => isName(link, 2, page) && !isUnderTitle(link, page)) ||
    isInLoneCard(node, page),
);

export function isSuggested({ order }: Node, page: Page): boolean {
  return suggestionsOf(page).some(({ from, to }) => from <= order && order <= to);
}

export const isOfOtherProduct = perPageAnd((node: Node, page: Page): boolean => {
  if (isSuggested(node, page) || isNeighbour(node, page, titleOf(page))) return true;
  return boxesOf(node, page, "far").some(
    (box) => isOnShelf(box, page) || isTeaser(box, node, page) || (box.name === "td" && isInColumnOfOther(box, page)),
  );
});

/** Whether the node stands in a menu, in the site's header or among a list's filters. */
export const isInMenu = perPageAnd(
  (node: Node, page: Page): boolean =>
    isChrome(node, page, titleOf(page)) ||
    isInSiteHeader(node, titleOf(page), page) ||
    boxesOf(node, page, "far").some((box) => FILTER_NAME.test(namesOf(box))),
);

export function isForeign(node: Node, page: Page): boolean {
  return isInMenu(node, page) || isOfOtherProduct(node, page);
}
