import { contains, type Element, endOf, hasSize, isCode, type Node } from "../html/nodes.ts";
import { isHeading } from "../html/text.ts";
import { type BoxKind, isAtMost } from "./sizes.ts";

/*
 * The elements around a node. Every list starts with the node if it is an element, and goes from the inside out. A site
 * puts as many wrappers around a box as it likes, so they do not count towards a reach.
 */

/** How many ever larger boxes around a node each reach takes in. */
const LEVELS = { own: 0, near: 1, mid: 2, far: 4 };
/** In nodes: the most icons and the like that a wrapper adds. */
const MAX_DECORATION = 100;
/** In any reach, wrappers included. It keeps the work on deeply nested pages linear. */
const MAX_BOXES = 24;

export type Reach = keyof typeof LEVELS;

/** The node if it is an element, or else the one that it is in. */
export function elementOf(node: Node): Element | undefined {
  const element = node.kind === "element" ? node : node.parent;
  return element?.kind === "element" ? element : undefined;
}

function boxesWhile(node: Node, most: number, goesOn: (box: Element) => boolean): Element[] {
  const boxes: Element[] = [];
  let at = node.kind === "element" ? node : node.parent;
  for (; at?.kind === "element" && boxes.length < most && goesOn(at); at = at.parent) boxes.push(at);
  return boxes;
}

export function lineageOf(node: Node, most = Number.POSITIVE_INFINITY): Element[] {
  return boxesWhile(node, most, () => true);
}

/** Whether its parent adds no text to it. What has no text itself, as a picture, must have no element beside it. */
function isAloneInParent(node: Node): boolean {
  const { parent } = node;
  if (!parent || node.kind === "attribute") return true;
  if (parent.end - parent.order - (endOf(node) - node.order) > MAX_DECORATION) return false;
  let hasElement = false;
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (child === node) continue;
    if (hasSize(child)) return false;
    hasElement ||= child.kind === "element" && !isCode(child);
  }
  return !hasElement || node.kind !== "element" || hasSize(node);
}

function isWrapped(node: Node): boolean {
  if (node.kind !== "element") return isAloneInParent(node);
  const { memos } = node;
  memos.isWrapped ??= isAloneInParent(node);
  return memos.isWrapped;
}

/** Those within a reach, up to the first that fails a test. */
export function nearestBoxes(node: Node, reach: Reach = "near", goesOn?: (box: Element) => boolean): Element[] {
  const boxes: Element[] = [];
  let levels = LEVELS[reach];
  for (let at: Node | null = node; at && boxes.length < MAX_BOXES; at = at.parent) {
    if (at.kind === "element") {
      if (goesOn && !goesOn(at)) break;
      boxes.push(at);
    }
    if (!isWrapped(at) && levels-- === 0) break;
  }
  return boxes;
}

/** Those that are small enough to be of a kind. */
export function boxesUpTo(kind: BoxKind, node: Node): Element[] {
  return boxesWhile(node, MAX_BOXES, (box) => isAtMost(box, kind));
}

/** Those that do not also hold the headline, and so say something of the node alone. */
export function branchOf(node: Node, headline: Node | undefined, reach?: Reach): Element[] {
  const isOwn = (box: Element): boolean =>
    box.name !== "body" && box.name !== "html" && !(headline && contains(box, headline));
  return reach ? nearestBoxes(node, reach, isOwn) : boxesWhile(node, Number.POSITIVE_INFINITY, isOwn);
}

/** The nearest that has one of these tags. One that is too large for its kind only lays the page out. */
export function closest(node: Node, tags: string[], kind?: BoxKind): Element | undefined {
  return (kind ? boxesUpTo(kind, node) : lineageOf(node)).find(({ name }) => tags.includes(name));
}

export function headingAround(node: Node): Element | undefined {
  return boxesUpTo("block", node).find(isHeading);
}

export function linkAround(node: Node): Element | undefined {
  return nearestBoxes(node, "mid").find(({ name }) => name === "a");
}
