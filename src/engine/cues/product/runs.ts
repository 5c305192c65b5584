import type { Element, Node, ParentNode, Text } from "../../html/nodes.ts";
import { type Page, perPage } from "../../html/page.ts";
import { isHidden } from "../../html/text.ts";

/** A piece of visible text between two tags. Distance on a page is counted in runs, which no wrapper changes. */
export interface Run {
  node: Text;
  /** Trimmed. */
  text: string;
  /** Its place among the page's runs. */
  at: number;
}

/** Direction marks, which stand around the colons of captions. */
const MARKS = /[\u200b\u200e\u200f]/g;
/** A drop-down list takes one line on the screen, however many entries it has. */
const isFolded = ({ name }: Element): boolean => name === "select" || name === "svg";

export const runsOf: (page: Page) => Run[] = perPage((page: Page): Run[] => {
  const runs: Run[] = [];
  const collect = (parent: ParentNode): void => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.kind === "text") {
        let text = node.data.trim();
        if (text === "") continue;
        text = text.replace(MARKS, "").trim();
        if (text !== "" && text !== ":") runs.push({ node, text, at: runs.length });
      } else if (node.kind === "element" && node.firstChild && !isHidden(node) && !isFolded(node)) {
        collect(node);
      }
    }
  };
  collect(page.document);
  return runs;
});

/** How many of a list of things in document order come before this place. */
export function countBefore<T>(list: readonly T[], order: number, orderOf: (one: T) => number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (orderOf(list[middle] as T) < order) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of the first run in or after a node. */
export function runAt(node: Node, page: Page): number {
  return countBefore(runsOf(page), node.order, (run) => run.node.order);
}

export function runsIn(box: Element, page: Page): Run[] {
  const runs = runsOf(page);
  return runs.slice(
    runAt(box, page),
    countBefore(runs, box.end + 1, (run) => run.node.order),
  );
}

/** The run's element if it holds nothing else, since that makes the better selector. */
export function holderOf({ node }: Run): Node {
  return node.parent && !node.previousSibling && !node.nextSibling ? node.parent : node;
}

/** In nodes. */
export function sizeOf(box: ParentNode): number {
  return box.end - box.order;
}

/** The innermost element around both nodes. */
export function sharedBox(a: Node, b: Node): ParentNode | undefined {
  let box = a.kind === "element" ? a : a.parent;
  while (box && (b.order < box.order || b.order > box.end)) box = box.parent;
  return box ?? undefined;
}
