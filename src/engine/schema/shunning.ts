import type { Element } from "../page/html/nodes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { namesOf } from "../page/visible/surroundings.ts";
import { digestOf } from "../values/digest.ts";
import type { Attribute, Marks, Selector } from "./attribute.ts";
import { type Layout, layoutOf, layoutsMissing, MAX_LAYOUTS, sameLayout } from "./layouts.ts";

const EVERY_PAGE: Marks = [];

/** It is finer than a layout's kinds, so that one renamed element tells two designs apart. Digits may number the item. */
function markOf(element: Element): number {
  const parent = element.parent?.kind === "element" ? element.parent.name : "";
  return digestOf(`${parent} ${element.name} ${namesOf(element).slice(0, 200).replace(/\d+/g, "")}`);
}

export const marksOf: (page: Page) => Set<number> = perPage((page: Page) => new Set(page.elements.map(markOf)));

function bears(page: Page, marks: Marks): boolean {
  return marks.filter((mark) => marksOf(page).has(mark)).length * 2 >= marks.length;
}

function isAvoided({ avoids }: Selector, page: Page): boolean {
  return avoids?.some((layout) => sameLayout(layout, layoutOf(page))) ?? false;
}

/** Whether the page is of a design on which the selector must not run. */
export function isShunned(selector: Selector, page: Page): boolean {
  return selector.shuns?.some((marks) => bears(page, marks)) || isAvoided(selector, page);
}

/** Whether none of an attribute's selectors has been verified on the page's layout, though its schema knows that. */
export function isUntriedOn({ selectors }: Attribute, page: Page): boolean {
  return selectors.length > 0 && selectors.every((selector) => isAvoided(selector, page));
}

/** The selector, kept off these layouts too. */
export function avoiding(selector: Selector, layouts: Layout[]): Selector {
  if (layouts.length === 0) return selector;
  return { ...selector, avoids: [...(selector.avoids ?? []), ...layouts].slice(-MAX_LAYOUTS) };
}

/** The selector, no longer kept off these pages. */
export function admitting({ shuns, avoids, ...selector }: Selector, pages: Page[]): Selector {
  return {
    ...selector,
    ...(shuns && { shuns: shuns.filter((marks) => !pages.some((page) => bears(page, marks))) }),
    ...(avoids && { avoids: layoutsMissing(avoids, pages) }),
  };
}

/** The attribute with selectors that match nothing, so that its field stays in the result. */
export function silenced(attribute: Attribute): Attribute {
  return { ...attribute, selectors: attribute.selectors.map((selector) => ({ ...selector, shuns: [EVERY_PAGE] })) };
}
