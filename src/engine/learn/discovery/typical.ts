import { extract } from "../../extract/extract.ts";
import type { Page } from "../../page/html/page.ts";
import { type PageType, templateOf } from "../../page-types/index.ts";

/** What nearly any page has, whatever its type. */
const COMMONPLACE = ["title", "description", "images"];

/** Whether a page by itself gives a scored field that is particular to the type, such as a price. */
export function showsItsType(page: Page, pageType: PageType): boolean {
  const telling = templateOf(pageType).filter(({ name, scored }) => scored && !COMMONPLACE.includes(name));
  const { values } = extract(page, { pageType });
  return telling.some(({ name }) => [values[name]].flat().some((value) => value !== null));
}
