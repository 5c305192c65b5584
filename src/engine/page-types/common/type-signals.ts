import { type Page, perPage } from "../../page/html/page.ts";
import { findItems, itemsOf } from "../../page/structured/index.ts";
import { type Item, isA, itemsAt, literalAt, valuesOf } from "../../page/structured/item.ts";
import { ofPage, type PageSignal } from "../../scoring/model.ts";

const topItemsOf = perPage((page: Page): Item[] =>
  itemsOf(page).flatMap((item) => [item, ...itemsAt(item, "mainEntity")]),
);

/** What the social preview calls the page, in lower case. */
export function socialTypeOf(page: Page): string {
  return (
    topItemsOf(page)
      .map((item) => literalAt(item, "og:type")?.text.toLowerCase())
      .find(Boolean) ?? ""
  );
}

/** Several items with different names are teasers. A product without an offer may be the subject of a review. */
export function isMarkedUpAs(type: string, page: Page): boolean {
  const own = topItemsOf(page).filter(
    (item) => isA(item, type) && (type !== "Product" || valuesOf(item, "offers").length > 0),
  );
  const names = own.map(
    (item) => (literalAt(item, "headline") ?? literalAt(item, "title") ?? literalAt(item, "name"))?.text,
  );
  return own.length > 0 && new Set(names.filter(Boolean)).size <= 1;
}

/**
 * Whether a page is of a type, by its markup alone. Any item of a `fitting` schema.org type speaks for it, and a main
 * item of a `foreign` type against it.
 */
export function markupTypeSignals(fitting: string[], foreign: string[]): Record<string, PageSignal> {
  return {
    /** Someone named the type, and is mostly right. */
    base: ofPage(2.5, () => true),
    fittingMarkup: ofPage(5, ({ page }) => fitting.some((type) => findItems(page, type).length > 0)),
    fittingPreview: ofPage(3, ({ page }) => fitting.some((type) => socialTypeOf(page).includes(type.toLowerCase()))),
    foreignMarkup: ofPage(-4.5, ({ page }) => foreign.some((type) => isMarkedUpAs(type, page))),
  };
}

export const LIST_PAGES = ["CollectionPage", "SearchResultsPage"];

export const listTypeSignals: Record<string, PageSignal> = markupTypeSignals(
  ["ItemList", "AggregateOffer", ...LIST_PAGES],
  ["Product", "JobPosting", "Recipe", "NewsArticle"],
);
