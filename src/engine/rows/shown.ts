import { rowsIn } from "../fields/field.ts";
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";

/** The rows that a list page shows by its own cues. None for a page type without a table. */
export function shownRows(page: Page, pageType: PageType): Element[] {
  const { table, cues } = definitionOf(pageType);
  return rowsIn((table && cues?.[table.name]?.(page, [])) ?? []).flatMap(({ element }) => element ?? []);
}
