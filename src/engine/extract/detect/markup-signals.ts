import type { Page } from "../../page/html/page.ts";
import { findItems, itemsOf } from "../../page/structured/index.ts";
import { isA, itemsAt, literalAt } from "../../page/structured/item.ts";
import { mainItems, mainLists } from "../../page/structured/main-item.ts";
import { isMarkedUpAs, socialTypeOf } from "../../page-types/common/type-signals.ts";
import { signal, type TypeSignal } from "./signal.ts";

function isAbout(type: string): (page: Page) => boolean {
  return (page) => findItems(page, type).length > 0 && mainItems(page, [type]).length > 0;
}

function listsProducts(page: Page): boolean {
  const entries = mainLists(page, ["ItemList"]).flatMap((list) => itemsAt(list, "itemListElement"));
  const products = entries.flatMap((entry) => [entry, ...itemsAt(entry, "item")]).filter((one) => isA(one, "Product"));
  return products.length > 1 && !isAbout("Product")(page) && !isMarkedUpAs("Article", page);
}

function hasTag(page: Page, ...names: string[]): boolean {
  return itemsOf(page).some((item) => item.syntax === "OPEN_GRAPH" && names.some((name) => literalAt(item, name)));
}

/** What a page's structured data says that it is. */
export const markupSignals: Record<string, TypeSignal> = {
  product: signal({ PRODUCT: 3 }, isAbout("Product")),
  offer: signal({ PRODUCT: 2 }, (page) => isMarkedUpAs("Product", page)),
  products: signal({ PRODUCT_LIST: 2 }, (page) => findItems(page, "Product").length > 2 && !isAbout("Product")(page)),
  itemList: signal({ PRODUCT_LIST: 1.5, LINK_LIST: 1 }, (page) => mainLists(page, ["ItemList"]).length > 0),
  /** A list that scripts will draw may be in the markup alone. */
  listedProducts: signal({ PRODUCT_LIST: 5, BESTSELLER: 5 }, listsProducts),
  collection: signal({ PRODUCT_LIST: 2.5, LINK_LIST: 2.5 }, (page) => isMarkedUpAs("CollectionPage", page)),
  searchResults: signal({ SERP: 2.5, PRODUCT_LIST: 1.5 }, (page) => isMarkedUpAs("SearchResultsPage", page)),
  /** Publishing tools call almost any page an Article. */
  article: signal({ ARTICLE: 1.5, DOCUMENT: 0.5 }, (page) => isMarkedUpAs("Article", page)),
  post: signal({ ARTICLE: 2 }, (page) => isMarkedUpAs("NewsArticle", page) || isMarkedUpAs("BlogPosting", page)),
  manual: signal({ DOCUMENT: 3 }, (page) => isMarkedUpAs("TechArticle", page)),
  recipe: signal({ RECIPE: 10 }, isAbout("Recipe")),
  job: signal({ JOB_POSTING: 9 }, isAbout("JobPosting")),
  event: signal({ EVENT: 8 }, isAbout("Event")),
  /** Many firms put theirs on every page. */
  business: signal({ LOCAL_BUSINESS: 4 }, (page) => isMarkedUpAs("LocalBusiness", page)),
  productPreview: signal({ PRODUCT: 2.5 }, (page) => /product(?!\.group)/.test(socialTypeOf(page))),
  pricedPreview: signal({ PRODUCT: 2 }, (page) => hasTag(page, "og:price:amount", "product:price:amount")),
  articlePreview: signal({ ARTICLE: 1, RECIPE: 0.5, PRODUCT: -0.5 }, (page) => socialTypeOf(page) === "article"),
  sitePreview: signal({ ARTICLE: -1, PRODUCT: -0.5 }, (page) => socialTypeOf(page) === "website"),
  datedPreview: signal({ ARTICLE: 1.5, RECIPE: 0.5 }, (page) => hasTag(page, "article:published_time")),
};
