import type { Attribute, Marks, Selector } from "./attribute.ts";
import { layoutOf } from "./discovery/layouts.ts";
import type { Page } from "./html/page.ts";

const EVERY_PAGE: Marks = [];

function bears(page: Page, marks: Marks): boolean {
  return marks.filter((mark) => layoutOf(page).includes(mark)).length * 2 >= marks.length;
}

/** Whether the page is of a design on which the selector must not run. */
export function isShunned({ shuns }: Selector, page: Page): boolean {
  return shuns?.some((marks) => bears(page, marks)) ?? false;
}

/** The attribute with selectors that match nothing, so that its field stays in the result. */
export function silenced(attribute: Attribute): Attribute {
  return { ...attribute, selectors: attribute.selectors.map((selector) => ({ ...selector, shuns: [EVERY_PAGE] })) };
}
