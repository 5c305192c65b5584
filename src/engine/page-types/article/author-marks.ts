import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { linkAround, nearestBoxes, type Reach } from "../../page/visible/lineage.ts";
import { isFiledUnder } from "../../page/visible/links.ts";
import { nameWordsOf } from "../../page/visible/names.ts";

const AUTHOR_NAME = /author(?!i[tzs])|by ?line|\b(?:writer|reporter|contributor|creator)s?\b/;
const AUTHOR_ADDRESS =
  /[/?](?:by|byline|staff|writers?|contributors?|journalists?|columnists?|profiles?|people|users?)[/=]./i;
const REACHES: Reach[] = ["own", "near", "mid"];

export const isAuthorLink = perPageAnd((node: Node, page: Page): boolean => {
  const link = linkAround(node);
  if (!link) return false;
  const href = link.attribute("href") ?? "";
  return (
    /\bauthor\b/.test(link.attribute("rel") ?? "") ||
    AUTHOR_ADDRESS.test(href) ||
    isFiledUnder("authorName", href, page)
  );
});

export const isCalledAuthor = perPageAnd((box: Element, page: Page): boolean => {
  const names = nameWordsOf(box);
  return AUTHOR_NAME.test(names) || lexiconOf(page).has("authorName", names);
});

/** From 0 to 1: how close around a node a box is called an author or a byline. */
export const authorNamingOf = perPageAnd((node: Node, page: Page): number => {
  const named = nearestBoxes(node, "mid").find((box) => isCalledAuthor(box, page));
  return named ? 1 - REACHES.findIndex((reach) => nearestBoxes(node, reach).includes(named)) / 4 : 0;
});
