import type { Raw } from "../../fields/field.ts";
import { contains, type Element } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { isUnseen, namesOf } from "../../visible/surroundings.ts";
import type { Row } from "./bounds.ts";
import { indexFrom } from "./survey.ts";
import { linksIn } from "./traits.ts";

const MAX_ELEMENTS = 400;

/** A row's elements, but for its title and what is around or inside that. */
export function elementsBeside({ order, end, lead }: Row, page: Page): Element[] {
  const from = indexFrom(page.elements, order, (element) => element);
  const to = indexFrom(page.elements, end + 1, (element) => element);
  const { node } = lead.title;
  return page.elements
    .slice(from, Math.min(to, from + MAX_ELEMENTS))
    .filter((element) => !contains(element, node) && !contains(node, element));
}

/** The shown elements with such a name that hold no other. */
export function innermostNamed(elements: Element[], name: RegExp): Element[] {
  const named = elements.filter((element) => name.test(namesOf(element)) && !isUnseen(element));
  return named.filter((element, at) => !contains(element, named[at + 1] ?? element.parent ?? element));
}

/** The title's link, or where the title has none, the row's first. */
export function addressCell(row: Row, page: Page): Raw[] {
  const links = row.lead.url ? [row.lead.element] : linksIn(row, page);
  const addresses = links.flatMap((link) => link.attributeNodes().filter(({ name }) => name === "href"));
  return addresses.filter(({ value }) => !value.startsWith("#")).map((node) => ({ node }));
}
