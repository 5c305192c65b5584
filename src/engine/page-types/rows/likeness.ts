import { contains, countBefore, type Element, type Node, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { headlineOf, leadsAway, nearestBoxes } from "../../page/visible/surroundings.ts";
import { kindOf } from "./leads.ts";

const MONEY = /\p{Sc}\s?\d|\d\s?\p{Sc}|\d[.,]\d\d(?!\d)/u;
/** In characters. */
const MAX_PRICE = 30;
const SAMPLED_PRICES = 8;
/** In nodes. */
const MAX_CARD = 800;
const REACH = 12;

function holds(box: Element, name: string, page: Page, test: (one: Element) => boolean = () => true): boolean {
  const all = page.elementsByName(name);
  const from = countBefore(all, box.order, (one) => one);
  return all.slice(from, from + 3).some((one) => contains(box, one) && test(one));
}

function isCard(box: Element, page: Page): boolean {
  return holds(box, "img", page) && holds(box, "a", page, (link) => leadsAway(link, page));
}

function neighbourOf(box: Element, side: "nextSibling" | "previousSibling"): Element | undefined {
  for (let node = box[side]; node; node = node[side]) if (node.kind === "element") return node;
  return undefined;
}

/** Whether a node is in a small box with a picture and a link, next to another of the same kind. */
function isInCard(node: Node, page: Page): boolean {
  const headline = headlineOf(page);
  return nearestBoxes(node, REACH)
    .filter((box) => sizeOf(box) <= MAX_CARD && !(headline && contains(box, headline)) && isCard(box, page))
    .some((box) =>
      [neighbourOf(box, "previousSibling"), neighbourOf(box, "nextSibling")].some(
        (other) => other && kindOf(other) === kindOf(box) && isCard(other, page),
      ),
    );
}

/**
 * From 0 to 1: the share of the first prices after the headline that stand in cards. A product's page has cards too,
 * but its own price comes before them. It is far cheaper than finding the rows.
 */
export const listLikenessOf: (page: Page) => number = perPage((page: Page): number => {
  const runs = runsOf(page);
  const headline = headlineOf(page);
  const inCards: boolean[] = [];
  for (const { text, node } of runs.slice(headline ? runAt(headline, page) : 0)) {
    if (text.length <= MAX_PRICE && MONEY.test(text) && inCards.push(isInCard(node, page)) === SAMPLED_PRICES) break;
  }
  return inCards.filter(Boolean).length / (inCards.length || 1);
});
