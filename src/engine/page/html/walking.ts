import { type ChildNode, type Element, isCode, type Node, type Text } from "./nodes.ts";

/** The elements on one side of a node, the nearest first, but for scripts and styles. */
export function siblingsOf(node: Element, side: "previousSibling" | "nextSibling", most: number): Element[] {
  const found: Element[] = [];
  for (let at = node[side]; at && found.length < most; at = at[side])
    if (at.kind === "element" && !isCode(at)) found.push(at);
  return found;
}

/** The element or text that a reader finds next on one side of a node. */
export function adjacent(node: ChildNode, side: "previousSibling" | "nextSibling"): Element | Text | undefined {
  for (let at = node[side]; at; at = at[side])
    if ((at.kind === "element" && !isCode(at)) || (at.kind === "text" && at.whole.trim() !== "")) return at;
  return undefined;
}

export function childElementsOf(node: Node | null): Element[] {
  return node && "children" in node ? node.children.filter((child) => child.kind === "element") : [];
}

/** The element and all elements inside it, in document order. */
export function elementsIn(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (let child = element.firstChild; child; child = child.nextSibling)
    if (child.kind === "element") elementsIn(child, found);
  return found;
}
