import type { Element, Node } from "./nodes.ts";
import type { Page } from "./page.ts";

/** Counts elements alone, so that it means the same in a browser's tree, whatever their names and namespaces. */
const ELEMENT_PATH = /^(?:\/\*\[\d{1,7}\])+$/;

function positionOf(element: Element): number {
  let position = 1;
  for (let before = element.previousSibling; before; before = before.previousSibling)
    if (before.kind === "element") position++;
  return position;
}

/** The absolute XPath of an element, or of the one that holds a text or an attribute. */
export function elementPathOf(node: Node): string {
  let path = "";
  for (let step: Node | null = node; step; step = step.parent)
    if (step.kind === "element") path = `/*[${positionOf(step)}]${path}`;
  return path;
}

export function elementAt(page: Page, path: string): Element | undefined {
  if (!ELEMENT_PATH.test(path)) return undefined;
  let element: Element | undefined;
  for (const [position] of path.matchAll(/\d+/g)) {
    element = (element ?? page.document).children.filter((child) => child.kind === "element")[Number(position) - 1];
    if (!element) return undefined;
  }
  return element;
}
