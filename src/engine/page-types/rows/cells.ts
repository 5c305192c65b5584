import { type Attr, contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isUnseen, namesOf } from "../../page/visible/surroundings.ts";
import type { Row } from "./bounds.ts";
import { nodesIn } from "./visible-parts.ts";

/** In characters. */
export const MAX_LABEL = 60;
const MAX_ELEMENTS = 400;

/** A row's elements, but for its title and what is around or inside that. */
export function elementsBeside(row: Row, page: Page): Element[] {
  const { node } = row.lead.title;
  return nodesIn(page.elements, row, MAX_ELEMENTS).filter(
    (element) => !contains(element, node) && !contains(node, element),
  );
}

/** The shown elements with such a name that hold no other. */
export function innermostNamed(elements: Element[], name: RegExp): Element[] {
  const named = elements.filter((element) => name.test(namesOf(element)) && !isUnseen(element));
  return named.filter((element, at) => !contains(element, named[at + 1] ?? element.parent ?? element));
}

export function attributesOf(element: Element, names: string[]): Attr[] {
  const attributes: Attr[] = [];
  for (const name of names) {
    const attribute = element.attributeNode(name);
    if (attribute?.value) attributes.push(attribute);
  }
  return attributes;
}
