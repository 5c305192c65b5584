// Pages that show several products one after another, with no cards: a gift guide, a table of plans, a comparison.
import { countBefore, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { closest } from "../../page/visible/lineage.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { subheadingsOf } from "../../page/visible/neighbours.ts";
import { lettersOf } from "../../values/words.ts";
import { headingOver } from "../common/table-captions.ts";
import type { Amount } from "./money/amounts.ts";
import { firstPriceOf, ownPricesOf } from "./own-prices.ts";
import { headingTextOf, titleOf } from "./title.ts";

const LEAST_SECTIONS = 3;

/** The last heading between the title and an amount. */
function sectionOf({ node }: Amount, page: Page): Element | undefined {
  const headings = subheadingsOf(page);
  const heading = headings[countBefore(headings, node.order, (one) => one) - 1];
  return heading && heading.end < node.order && heading.order > (titleOf(page)?.order ?? 0) ? heading : undefined;
}

/** Whether the first price stands under a heading, and other prices under others of its rank. */
export function hasPricedSections(page: Page): boolean {
  const first = firstPriceOf(page);
  const rank = first && sectionOf(first, page)?.name;
  if (!rank) return false;
  const priced = ownPricesOf(page).filter((one) => sectionOf(one, page)?.name === rank);
  const [sections, values] = [priced.map((one) => sectionOf(one, page)), priced.map(({ value }) => value)];
  return Math.min(new Set(sections).size, new Set(values).size) >= LEAST_SECTIONS;
}

function columnOf({ node }: Amount): Element | undefined {
  const cell = closest(node, ["td"], "block");
  return cell && headingOver(cell);
}

/** Whether the first prices stand in columns that are headed by links, or by the names in a heading such as "A vs B". */
export function hasComparedColumns(page: Page): boolean {
  const first = firstPriceOf(page);
  if (!first || !columnOf(first)) return false;
  const isProduct = (column: Element): boolean => {
    const name = lettersOf(lineOf(column));
    const isInHeading = /\p{L}{3}/u.test(name) && lettersOf(headingTextOf(page)).includes(name);
    return isInHeading || elementsIn(column).some((link) => leadsAway(link, page));
  };
  return [...new Set(ownPricesOf(page).flatMap((one) => columnOf(one) ?? []))].filter(isProduct).length > 1;
}
