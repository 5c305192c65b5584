import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Attr, contains, countBefore, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { type Run, runsOf } from "../../page/visible/runs.ts";
import { headingOver } from "../common/table-captions.ts";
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

export function runsOfRow({ order, end }: Row, page: Page): Run[] {
  const runs = runsOf(page);
  const [from, to] = [order, end + 1].map((place) => countBefore(runs, place, ({ node }) => node));
  return runs.slice(from, to);
}

/** The cells of a table's row whose columns are headed by one of these captions. */
export function cellsUnder(captions: Meaning[], elements: Element[], page: Page): Element[] {
  return elements.filter((cell) => {
    const heading = headingOver(cell);
    return !!heading && captions.some((caption) => lexiconOf(page).is(caption, lineOf(heading)));
  });
}

/** The shown elements with such a name that hold no other. */
export function innermostNamed(elements: Element[], isNamed: (element: Element) => boolean): Element[] {
  const named = elements.filter((element) => isNamed(element) && !isUnseen(element));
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
