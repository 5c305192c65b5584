import type { Page } from "../../page/html/page.ts";
import { findItems, itemsOf } from "../../page/structured/index.ts";
import { type Item, isA, itemsAt, literalAt, valuesOf } from "../../page/structured/item.ts";
import type { PageType } from "../../page-types/index.ts";
import { findOffer, outlineOf } from "./outline.ts";

/** The schema.org types that say what a page is. */
const SUBJECTS = {
  Product: "a single product",
  JobPosting: "a job posting",
  Recipe: "a recipe",
  NewsArticle: "a news article",
  Article: "an article",
  SearchResultsPage: "search results",
  CollectionPage: "a list",
};
type Subject = keyof typeof SUBJECTS;

interface Expectation {
  /** Any item of one of these types shows that the page may be what was asked for. */
  fitting: string[];
  /** Subjects that rule it out. Publishing tools call almost any page an Article, so that one seldom does. */
  foreign: Subject[];
}

const LIST: Expectation = {
  fitting: ["ItemList", "CollectionPage", "SearchResultsPage", "AggregateOffer"],
  foreign: ["Product", "JobPosting", "Recipe", "NewsArticle"],
};

const EXPECTATIONS: Record<PageType, Expectation> = {
  PRODUCT: { fitting: ["Product", "Offer"], foreign: ["JobPosting", "Recipe", "NewsArticle", "Article"] },
  ARTICLE: { fitting: ["Article", "Review"], foreign: ["Product", "JobPosting"] },
  JOB_POSTING: { fitting: ["JobPosting"], foreign: ["Product", "Recipe", "NewsArticle"] },
  RECIPE: { fitting: ["Recipe"], foreign: ["Product", "JobPosting"] },
  EVENT: { fitting: ["Event"], foreign: ["JobPosting", "Recipe"] },
  LOCAL_BUSINESS: { fitting: ["LocalBusiness"], foreign: ["JobPosting", "Recipe", "NewsArticle"] },
  PRODUCT_LIST: LIST,
  BESTSELLER: LIST,
  SERP: LIST,
  LINK_LIST: LIST,
};

/** A warning, when the page's markup plainly describes another type of page and nothing speaks for `pageType`. */
export function otherPageType(page: Page, pageType: PageType): string | undefined {
  const subject = otherSubject(page, pageType);
  return (
    subject && `The page's markup describes ${SUBJECTS[subject]} (${subject}), but it was submitted as ${pageType}.`
  );
}

function otherSubject(page: Page, pageType: PageType): Subject | undefined {
  const expectation = EXPECTATIONS[pageType];
  const items = itemsOf(page).flatMap((item) => [item, ...itemsAt(item, "mainEntity")]);
  const socialType = items.map((item) => literalAt(item, "og:type")?.text.toLowerCase()).find(Boolean) ?? "";
  if (socialType.includes(pageType.toLowerCase())) return undefined;

  // A list holds items of the fitting type, so only one at the top counts against its being a list.
  const list = (["SearchResultsPage", "CollectionPage"] as const).find((type) => items.some((item) => isA(item, type)));
  const isSingle =
    pageType === "PRODUCT" || pageType === "ARTICLE" || pageType === "JOB_POSTING" || pageType === "RECIPE";
  if (list && isSingle && !items.some((item) => expectation.fitting.some((type) => isA(item, type)))) return list;

  if (expectation.fitting.some((type) => findItems(page, type).length > 0)) return undefined;
  const subject = expectation.foreign.find((type) => isSoleSubject(items, type));
  const maySell = pageType === "PRODUCT" && subject === "Article" && findOffer(outlineOf(page).text) !== undefined;
  return maySell ? undefined : subject;
}

/** Several items with different names are teasers. A product without an offer may be the subject of a review. */
function isSoleSubject(items: Item[], type: Subject): boolean {
  const own = items.filter((item) => isA(item, type) && (type !== "Product" || valuesOf(item, "offers").length > 0));
  const names = own.map(
    (item) => (literalAt(item, "headline") ?? literalAt(item, "title") ?? literalAt(item, "name"))?.text,
  );
  return own.length > 0 && new Set(names.filter(Boolean)).size <= 1;
}
