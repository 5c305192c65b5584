import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";

/** The rows that a list page shows. None for a page type without a table. */
export const shownRows = perPageAnd((pageType: TypeSpec, page: Page): Element[] => {
  return (definitionOf(pageType).findRows?.(page) ?? []).flatMap(({ element }) => element ?? []);
});
