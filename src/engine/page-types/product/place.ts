import { countBefore, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { branchOf, type Reach } from "../../page/visible/lineage.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { namesOf } from "../../page/visible/names.ts";
import { type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { titleOf } from "./title.ts";

/** In runs: how far before and after its title a product's offer may stand. A side column can come first. */
export const REACH = { before: 160, after: 240 };

export const titleRun: (page: Page) => number = perPage((page: Page): number => {
  const title = titleOf(page);
  return title ? runAt(title, page) : 0;
});

/** The runs within reach of the title. None on a page that names no product. */
export const runsInReach: (page: Page) => Run[] = perPage((page: Page): Run[] => {
  const at = titleRun(page);
  return titleOf(page) ? runsOf(page).slice(Math.max(0, at - REACH.before), at + REACH.after) : [];
});

/** Those of the elements, which are in document order, that lie at most so many runs before or after the title. */
export function aroundTitle(elements: readonly Element[], page: Page, reach = REACH): Element[] {
  if (!titleOf(page)) return [];
  const [runs, at] = [runsOf(page), titleRun(page)];
  const bounds = [runs[at - reach.before]?.node.order ?? 0, runs[at + reach.after]?.node.order ?? page.nodeCount];
  return elements.slice(...bounds.map((bound) => countBefore(elements, bound, (element) => element)));
}

/** In runs; below 0 before the title. */
export function offsetOf(node: Node, page: Page): number {
  return runAt(node, page) - titleRun(page);
}

/** The innermost elements around a node, short of those that hold the title too. */
export function boxesOf(node: Node, page: Page, reach: Reach = "near"): Element[] {
  return branchOf(node, titleOf(page), reach);
}

export function isNamed(node: Node, pattern: RegExp, page: Page, reach?: Reach): boolean {
  return boxesOf(node, page, reach).some((box) => pattern.test(namesOf(box)));
}

export function isInLink(node: Node, page: Page): boolean {
  return boxesOf(node, page, "far").some((box) => leadsAway(box, page));
}
