import { type ChildNode, contains, endOf, isParent, type Node } from "../../page/html/nodes.ts";
import type { Axis, NodeTest } from "./syntax.ts";
import type { NodeSet } from "./values.ts";

/** Returns true to stop the walk. */
export type Visit = (node: Node) => boolean;
/** Visits an axis from its nearest node to its furthest, and returns true if it was stopped. */
export type Walk = (node: Node, visit: Visit) => boolean;

/** What the parser supplies between a table and its rows, cells or columns. */
const TABLE_WRAPPERS = new Set(["tbody", "tr", "colgroup"]);
const WRAPPED_IN_TABLES = new Set(["tr", "td", "th", "col"]);

const WALKS: Record<Axis, Walk> = {
  self: (node, visit) => visit(node),
  child: children,
  parent: (node, visit) => node.parent !== null && visit(node.parent),
  attribute: (node, visit) => node.kind === "element" && node.attributeNodes().some(visit),
  namespace: () => false,
  ancestor: ancestors,
  "ancestor-or-self": (node, visit) => visit(node) || ancestors(node, visit),
  descendant: descendants,
  "descendant-or-self": subtree,
  "following-sibling": (node, visit) => laterSiblings(node, visit),
  "preceding-sibling": (node, visit) => earlierSiblings(node, visit),
  following,
  preceding,
};

export function walkOf(axis: Axis, test: NodeTest): Walk {
  // A path written against the source has `table/tr` where the tree has `table/tbody/tr`.
  if (axis === "child" && test.kind === "name" && WRAPPED_IN_TABLES.has(test.name)) return childrenAsWritten;
  if (axis === "parent" && test.kind === "name" && test.name === "table") return parentAsWritten;
  return WALKS[axis];
}

export function matcherOf(axis: Axis, test: NodeTest): (node: Node) => boolean {
  const principal = axis === "attribute" ? "attribute" : "element";
  switch (test.kind) {
    case "node":
      return () => true;
    case "name":
      return (node) => node.kind === principal && node.name === test.name;
    case "prefix":
      if (test.prefix === "") return (node) => node.kind === principal;
      return (node) => node.kind === principal && node.name.startsWith(test.prefix);
    default:
      return (node) => node.kind === test.kind;
  }
}

/** Drops contexts whose axis lies within another context's, so that a step reads each part of the page once. */
export function coveringContexts(axis: Axis, contexts: NodeSet): NodeSet {
  if (contexts.length < 2) return contexts;
  switch (axis) {
    case "descendant":
    case "descendant-or-self":
      return outermost(contexts);
    case "following":
      return [contexts.reduce((kept, node) => (endOf(node) < endOf(kept) ? node : kept))];
    case "preceding":
      return contexts.slice(-1);
    case "following-sibling":
      return lastOfEachParent(contexts.toReversed());
    case "preceding-sibling":
      return lastOfEachParent(contexts);
    default:
      return contexts;
  }
}

function outermost(contexts: NodeSet): NodeSet {
  let outer: Node | undefined;
  return contexts.filter((node) => {
    // An attribute is within its element's range, but is not one of its descendants.
    if (node.kind === "attribute") return true;
    if (outer && contains(outer, node)) return false;
    outer = node;
    return true;
  });
}

function lastOfEachParent(contexts: NodeSet): NodeSet {
  const byParent = new Map<Node | null, Node>();
  for (const node of contexts) if (node.kind !== "attribute") byParent.set(node.parent, node);
  return [...byParent.values()];
}

function ancestors(node: Node, visit: Visit): boolean {
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) if (visit(ancestor)) return true;
  return false;
}

function children(node: Node, visit: Visit): boolean {
  if (!isParent(node)) return false;
  for (let child = node.firstChild; child; child = child.nextSibling) if (visit(child)) return true;
  return false;
}

function descendants(node: Node, visit: Visit): boolean {
  if (!isParent(node)) return false;
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (visit(child) || descendants(child, visit)) return true;
  return false;
}

function subtree(node: Node, visit: Visit): boolean {
  return visit(node) || descendants(node, visit);
}

function subtreeBackwards(node: ChildNode, visit: Visit): boolean {
  for (let child = isParent(node) ? node.lastChild : null; child; child = child.previousSibling) {
    if (subtreeBackwards(child, visit)) return true;
  }
  return visit(node);
}

function laterSiblings(node: Node, visit: (sibling: ChildNode) => boolean): boolean {
  if (node.kind === "attribute" || node.kind === "document") return false;
  for (let sibling = node.nextSibling; sibling; sibling = sibling.nextSibling) if (visit(sibling)) return true;
  return false;
}

function earlierSiblings(node: Node, visit: (sibling: ChildNode) => boolean): boolean {
  if (node.kind === "attribute" || node.kind === "document") return false;
  for (let sibling = node.previousSibling; sibling; sibling = sibling.previousSibling) if (visit(sibling)) return true;
  return false;
}

function following(node: Node, visit: Visit): boolean {
  if (node.kind === "attribute" && descendants(node.parent, visit)) return true;
  return WALKS["ancestor-or-self"](node, (level) => laterSiblings(level, (sibling) => subtree(sibling, visit)));
}

function preceding(node: Node, visit: Visit): boolean {
  return WALKS["ancestor-or-self"](node, (level) =>
    earlierSiblings(level, (sibling) => subtreeBackwards(sibling, visit)),
  );
}

function isImpliedWrapper(node: Node): boolean {
  return node.kind === "element" && node.implied && TABLE_WRAPPERS.has(node.name);
}

function childrenAsWritten(node: Node, visit: Visit): boolean {
  return children(node, (child) => visit(child) || (isImpliedWrapper(child) && childrenAsWritten(child, visit)));
}

function parentAsWritten({ parent }: Node, visit: Visit): boolean {
  return parent !== null && (isImpliedWrapper(parent) ? parentAsWritten(parent, visit) : visit(parent));
}
