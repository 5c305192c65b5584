import { boxAround, countBefore, endOf, isCode, type Node, type ParentNode, sizeOf } from "../html/nodes.ts";
import { pageOf } from "../html/page.ts";

/** The most texts and pictures that a box of each kind holds. */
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
  table: 400,
};

/** For each text, attributes and the parts of drawings included. It keeps the work on nested boxes linear. */
const MAX_NODES = 100;

export type BoxKind = keyof typeof SIZES;

/** Whether a box is small enough to be of this kind. */
export function isAtMost(box: ParentNode | undefined, kind: BoxKind): boolean {
  return box !== undefined && box.end - box.order <= SIZES[kind] * MAX_NODES && box.size <= SIZES[kind];
}

/** Whether its parent only wraps it, and holds no other text or picture. */
export function isWrapped(node: Node): boolean {
  const { parent } = node;
  if (!parent || node.kind === "attribute") return true;
  if (parent.end - parent.order - (endOf(node) - node.order) > MAX_NODES) return false;
  for (let child = parent.firstChild; child; child = child.nextSibling)
    if (child !== node && sizeOf(child) > 0) return false;
  return true;
}

/** The size of the smallest box that holds both. */
export function sharedSize(a: Node, b: Node): number {
  return boxAround(a, b)?.size ?? Number.POSITIVE_INFINITY;
}

/** Whether at most so many boxes open after the first node and before the second. A box and its wrappers are one. */
export function areWithin(most: number, first: Node, second: Node): boolean {
  const { elements } = pageOf(first);
  let count = 0;
  for (let at = countBefore(elements, endOf(first) + 1, (one) => one); count <= most; at++) {
    const element = elements[at];
    if (!element || element.order >= second.order) return true;
    if (!isCode(element) && !isWrapped(element)) count++;
  }
  return false;
}
