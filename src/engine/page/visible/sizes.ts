import { boxAround, countBefore, endOf, type Node, type ParentNode } from "../html/nodes.ts";
import { pageOf } from "../html/page.ts";

/** The most texts that a box of each kind holds. Pictures, signs and wrappers do not count. */
const SIZES = {
  /** A caption with its value. */
  pair: 3,
  /** A price, a link or an icon, in all its parts. */
  phrase: 6,
  /** A byline or a notice. */
  line: 10,
  /** A few lines, perhaps with a picture, or a heading with an element for each word. */
  block: 18,
  /** All that a list shows of one item. */
  card: 40,
  section: 80,
  table: 600,
};

/** How many nodes of any sort there may be for each of those texts. It keeps the work on nested boxes linear. */
const MAX_NODES = 100;

export type BoxKind = keyof typeof SIZES;

/** Whether a box is small enough to be of this kind. */
export function isAtMost(box: ParentNode | undefined, kind: BoxKind): boolean {
  return box !== undefined && box.end - box.order <= SIZES[kind] * MAX_NODES && box.size <= SIZES[kind];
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
