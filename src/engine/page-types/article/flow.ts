import { countBefore, type Element, endOf, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, isHidden } from "../../page/html/text.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { isProse, measureOf } from "./measures.ts";

function collect(element: Element, found: Element[]): Element[] {
  const { length, clutter } = measureOf(element);
  if (length + clutter === 0) return found;
  found.push(element);
  for (const child of childElementsOf(element)) if (!isHidden(child)) collect(child, found);
  return found;
}

/** The visible elements that hold text, in document order. */
export const textElementsOf = perPage((page: Page): Element[] =>
  page.elementsByName("body").flatMap((body) => collect(body, [])),
);

/** The blocks that have a line of their own. */
const lineBlocksOf = perPage((page: Page): Element[] =>
  textElementsOf(page).filter((element) => isBlock(element) && measureOf(element).own > 0),
);

/** Those whose line is running text. */
export const paragraphsOf = perPage((page: Page): Element[] =>
  lineBlocksOf(page).filter((block) => isProse(measureOf(block))),
);

/** For each paragraph, how many letters of running text come before it; then their total. */
const offsetsOf = perPage((page: Page): number[] => {
  const offsets = [0];
  for (const paragraph of paragraphsOf(page)) offsets.push((offsets.at(-1) ?? 0) + measureOf(paragraph).own);
  return offsets;
});

/** The share of the page's running text that stands between two places, given by their order. */
export function proseBetween(from: number, to: number, page: Page): number {
  const before = (order: number): number => offsetsOf(page)[countBefore(paragraphsOf(page), order, (one) => one)] ?? 0;
  return Math.max(0, before(to) - before(from)) / (offsetsOf(page).at(-1) || 1);
}

/** How many lines apart two nodes are; 0 if one is in the other. */
export function linesBetween(a: Node, b: Node, page: Page): number {
  const [first, second] = a.order < b.order ? [a, b] : [b, a];
  const before = (order: number): number => countBefore(lineBlocksOf(page), order, (one) => one);
  return Math.max(0, before(second.order) - before(endOf(first) + 1));
}
