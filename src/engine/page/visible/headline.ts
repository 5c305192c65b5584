import { tabTitleOf } from "../head.ts";
import type { Element } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { isUnseen } from "./hiding.ts";

/** In characters. A title may shorten a long heading, but keeps this much of its start. */
export const TELLING_OPENING = 20;

/** The heading of what the page is about. */
export const headlineOf: (page: Page) => Element | undefined = perPage((page: Page): Element | undefined => {
  const headings = page.elementsByName("h1").slice(0, 10);
  const shown = headings.filter((heading) => !isUnseen(heading) && lineOf(heading) !== "");
  const titleText = tabTitleOf(page) ?? "";
  // A site's name can be an h1 too, and is then the shorter part of the title.
  const inTitle = shown.filter((heading) => titleText.includes(lineOf(heading)));
  const opensTitle = (heading: Element): boolean => titleText.includes(lineOf(heading).slice(0, TELLING_OPENING));
  return inTitle.sort((a, b) => lineOf(b).length - lineOf(a).length)[0] ?? shown.find(opensTitle) ?? shown[0];
});
