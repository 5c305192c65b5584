import { boxAround, countBefore, endOf, type Node, type ParentNode } from "../html/nodes.ts";
import { pageOf } from "../html/page.ts";

/** The most elements that a box of each kind holds. They also keep the work on nested boxes linear. */
const SIZES = {
  /** A caption with its value. */
  pair: 5,
  /** A price, a link or an icon, with the wrappers of its parts. */
  phrase: 10,
  /** A heading or a byline. */
  line: 20,
  /** A few lines, perhaps with a picture. */
  block: 40,
  /** All that a list shows of one item. */
  card: 100,
  section: 200,
  table: 1000,
};

export type BoxKind = keyof typeof SIZES;

/** Whether a box is small enough to be of this kind. */
export function isAtMost(box: ParentNode | undefined, kind: BoxKind): boolean {
  return box !== undefined && box.size <= SIZES[kind];
}

/** The size of the smallest box that holds both. */
export function sharedSize(a: Node, b: Node): number {
  return boxAround(a, b)?.size ?? Number.POSITIVE_INFINITY;
}

/** How many elements open after the first node and before the second. */
export function elementsBetween(first: Node, second: Node): number {
  const { elements } = pageOf(first);
  const [from, to] = [endOf(first) + 1, second.order];
  return countBefore(elements, to, (one) => one) - countBefore(elements, from, (one) => one);
}
