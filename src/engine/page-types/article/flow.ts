import { type Element, endOf, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, isHidden } from "../../page/html/text.ts";
import { isProse, measureOf } from "./measures.ts";

/** A page as it is read from top to bottom. */
interface Flow {
  /** The visible elements that hold text. */
  elements: Element[];
  /** By a node's order: how many letters of running text come before it, and how many lines. */
  prose: Uint32Array;
  lines: Uint32Array;
}

export const flowOf: (page: Page) => Flow = perPage((page: Page): Flow => {
  const flow: Flow = {
    elements: [],
    prose: new Uint32Array(page.nodeCount + 1),
    lines: new Uint32Array(page.nodeCount + 1),
  };
  let [prose, lines, filled] = [0, 0, 0];
  const fillTo = (order: number): void => {
    flow.prose.fill(prose, filled, order + 1);
    flow.lines.fill(lines, filled, order + 1);
    filled = order + 1;
  };
  const visit = (element: Element): void => {
    const measure = measureOf(element);
    if (measure.length + measure.clutter === 0) return;
    flow.elements.push(element);
    if (isBlock(element) && measure.own > 0) {
      fillTo(element.order);
      lines++;
      if (isProse(measure)) prose += measure.own;
    }
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.kind === "element" && !isHidden(child)) visit(child);
    }
  };
  for (const body of page.elementsByName("body").slice(0, 1)) visit(body);
  fillTo(page.nodeCount);
  return flow;
});

/** The share of the page's running text that stands between two places, given by their order. */
export function proseBetween(from: number, to: number, page: Page): number {
  const { prose } = flowOf(page);
  return Math.max(0, (prose[to] ?? 0) - (prose[from] ?? 0)) / (prose.at(-1) || 1);
}

/** How many lines apart two nodes are; 0 if one is in the other. */
export function linesBetween(a: Node, b: Node, page: Page): number {
  const { lines } = flowOf(page);
  const [first, second] = a.order < b.order ? [a, b] : [b, a];
  return Math.max(0, (lines[second.order] ?? 0) - (lines[endOf(first) + 1] ?? 0));
}
