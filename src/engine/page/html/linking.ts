import type { ChildNode, ParentNode } from "./nodes.ts";

/* The only ways to change a tree, for use while it is being built. */

/** Puts a node that has no parent in front of `next`, or else last. */
export function link(parent: ParentNode, node: ChildNode, next: ChildNode | null = null): void {
  const previous = next ? next.previousSibling : parent.lastChild;
  node.parent = parent;
  node.previousSibling = previous;
  node.nextSibling = next;
  if (previous) previous.nextSibling = node;
  else parent.firstChild = node;
  if (next) next.previousSibling = node;
  else parent.lastChild = node;
}

export function unlink(node: ChildNode): void {
  const { parent, previousSibling, nextSibling } = node;
  if (!parent) return;
  if (previousSibling) previousSibling.nextSibling = nextSibling;
  else parent.firstChild = nextSibling;
  if (nextSibling) nextSibling.previousSibling = previousSibling;
  else parent.lastChild = previousSibling;
  node.parent = null;
}
