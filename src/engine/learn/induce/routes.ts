import type { Node } from "../../page/html/nodes.ts";
import { tagOf } from "./anchors.ts";

/** A part of an XPath, and how many nodes it counts past. */
export interface Route {
  xpath: string;
  skipped: number;
}

/** Whether normalize-space() leaves anything of a node of text. */
export function isRun(node: Node): boolean {
  return node.kind === "text" && /[^ \t\r\n]/.test(node.data);
}

/** The XPath test for a node and its like. */
function testOf(node: Node): string {
  if (node.kind === "attribute") return `@${node.name}`;
  return node.kind === "element" ? tagOf(node) : "text()[normalize-space()]";
}

function isLike(node: Node, other: Node): boolean {
  if (node.kind !== "element") return isRun(other);
  return other.kind === "element" && (other.name === node.name || tagOf(node) === "*");
}

/** The child steps from an element down to a node in it, with positions where `counts` and a step needs one. */
export function routeDown(from: Node, to: Node, counts: boolean): Route {
  const route = { xpath: "", skipped: 0 };
  for (let node: Node | null = to; node?.parent && node !== from; node = node.parent) {
    const current = node;
    const peers: Node[] = node.kind === "attribute" ? [] : node.parent.children.filter((one) => isLike(current, one));
    const isCounted = peers.length > 1 && (counts || node.kind === "text");
    if (isCounted) route.skipped += peers.indexOf(node);
    const isOnlyText = node.kind === "text" && node.parent.children.filter(({ kind }) => kind === "text").length === 1;
    const step = (isOnlyText ? "text()" : testOf(node)) + (isCounted ? `[${peers.indexOf(node) + 1}]` : "");
    if (node === to || !isUnsure(node)) route.xpath = `/${step}${route.xpath}`;
    else if (!route.xpath.startsWith("//")) route.xpath = `/${route.xpath}`;
  }
  return route;
}

/** Elements that a path steps over, as lxml adds no tbody, nests a picture's sources and may close unknown tags early. */
function isUnsure(node: Node): boolean {
  return isImplied(node) || (node.kind === "element" && (node.name === "picture" || tagOf(node) === "*"));
}

export function isImplied(node: Node): boolean {
  return node.kind === "element" && node.implied && node.name === "tbody";
}

/** From one sibling to a later one. */
export function routeAcross(from: Node, to: Node): Route {
  const between = to.parent?.children.filter(({ order }) => order > from.order && order < to.order) ?? [];
  // Where the value is missing, the next node is something else, but the next run of text may be far away.
  if (to.kind === "text" && between.length === 0) return { xpath: "/following-sibling::node()[1]", skipped: 0 };
  if (to.kind === "element" && between.every(({ kind }) => kind !== "element")) {
    return { xpath: "/following-sibling::*[1]", skipped: 0 };
  }
  const skipped = between.filter((node) => isLike(to, node)).length;
  return { xpath: `/following-sibling::${testOf(to)}[${skipped + 1}]`, skipped };
}
