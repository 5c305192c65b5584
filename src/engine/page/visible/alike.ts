import type { Element, Node } from "../html/nodes.ts";
import { siblingsOf } from "../html/walking.ts";
import { classesOf, isStyleClass } from "./classes.ts";
import { nearestBoxes } from "./lineage.ts";

/** The element whose classes tell what a box is: itself, or if it has none, its nearest wrapper that has some. */
export function classedOf(element: Element): Element {
  return classOf(element) ? element : (nearestBoxes(element, "own").find(classOf) ?? element);
}

/** The first class that says what a box is, or else its first. */
function classOf(element: Element): string {
  const { memos } = element;
  if (memos.firstClass !== undefined) return memos.firstClass;
  const classes = classesOf(element);
  memos.firstClass = classes.find((name) => !isStyleClass(name)) ?? classes[0] ?? "";
  return memos.firstClass;
}

/** Digits are left out, as they number the rows or their products. */
export function tagAndClassOf(node: Node | null): string {
  return node?.kind === "element" ? `${node.name}.${classOf(node).replace(/\d+/g, "")}` : "";
}

/** Whether what `tagAndClassOf` gave has a class. */
export function isClassed(kind: string): boolean {
  return /\.\S/.test(kind);
}

/** Two elements without classes differ only if both have wrappers that tell them apart. */
function areWrappedAlike(a: Element, b: Element): boolean {
  const [one, other] = [classedOf(a), classedOf(b)];
  return one === a || other === b || isAlike(one, other);
}

/** Boxes that have only styles are alike where half of these are the same. */
export function isAlike(a: Element, b: Element): boolean {
  if (a.name !== b.name || classOf(a) !== classOf(b)) return false;
  if (classOf(a) === "") return areWrappedAlike(a, b);
  if (!isStyleClass(classOf(a))) return true;
  const [own, others] = [classesOf(a), classesOf(b)];
  return own.filter((name) => others.includes(name)).length * 2 >= Math.max(own.length, others.length);
}

/** Whether two boxes are alike, and so are their parents. */
export function isInSameSlot(a: Element, b: Element): boolean {
  const [above, beside] = [a.parent, b.parent];
  return isAlike(a, b) && above?.kind === "element" && beside?.kind === "element" && isAlike(above, beside);
}

/** The boxes like this one that stand right beside it. */
export function twinsOf(box: Element): Element[] {
  const around = [...siblingsOf(box, "previousSibling", 1), ...siblingsOf(box, "nextSibling", 1)];
  return around.filter((other) => isAlike(other, box));
}
