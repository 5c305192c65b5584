import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isSiteName } from "../../page/titles.ts";
import { isFurniture } from "../../page/visible/furniture.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { isLogo } from "../../page/visible/site-header.ts";
import { articleHeadlineOf } from "../article/headline.ts";

const MAX_HEADINGS = 10;

/** A page's main heading. Unlike a story's, it may be short, and unlike every title that the page states. */
export const documentHeadlineOf: (page: Page) => Element | undefined = perPage((page: Page): Element | undefined => {
  const isSites = (h1: Element): boolean =>
    isSiteName(lineOf(h1), page) || isLogo(h1, page) || nearestBoxes(h1, "mid").some(isFurniture);
  const isOwn = (h1: Element): boolean => !isUnseen(h1) && lineOf(h1) !== "" && !isSites(h1);
  return articleHeadlineOf(page) ?? page.elementsByName("h1").slice(0, MAX_HEADINGS).find(isOwn);
});
