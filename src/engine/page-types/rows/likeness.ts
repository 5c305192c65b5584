import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { siblingsOf } from "../../page/html/walking.ts";
import { tagAndClassOf } from "../../page/visible/alike.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { boxesUpTo } from "../../page/visible/lineage.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { holds } from "../../page/visible/neighbours.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { looksLikeMoney } from "../../values/price.ts";

/** In characters. */
const MAX_PRICE = 30;
const SAMPLED_PRICES = 8;

function isCard(box: Element, page: Page): boolean {
  return (
    holds(box, page.elementsByName("img")) && holds(box, page.elementsByName("a"), (link) => leadsAway(link, page))
  );
}

/** Whether a node is in a small box with a picture and a link, next to another of the same kind. */
function isInCard(node: Node, page: Page): boolean {
  const headline = headlineOf(page);
  return boxesUpTo("section", node)
    .filter((box) => !(headline && contains(box, headline)) && isCard(box, page))
    .some((box) =>
      [...siblingsOf(box, "previousSibling", 1), ...siblingsOf(box, "nextSibling", 1)].some(
        (other) => tagAndClassOf(other) === tagAndClassOf(box) && isCard(other, page),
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
    const isPrice = text.length <= MAX_PRICE && /\d/.test(text) && looksLikeMoney(text);
    if (isPrice && inCards.push(isInCard(node, page)) === SAMPLED_PRICES) break;
  }
  return inCards.filter(Boolean).length / (inCards.length || 1);
});
