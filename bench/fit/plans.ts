import type { PageType } from "../../src/engine/index.ts";

/** What is fitted for one page type. A field that is not named here keeps its priors. */
export interface Plan {
  /** In `src/engine/page-types`. */
  folder: string;
  fields: string[];
  /** The columns of its table whose cells are fitted. */
  columns?: string[];
  sets: string[];
  /** Those of the sets that are judged for being sure, where that is not all. */
  sure?: string[];
  /** More pages of the type, whose labels are too uneven to fit a field on. */
  unlabelled?: string[];
  /** Whether the tests' pages of the type are fitted on too. */
  fixtures?: boolean;
  /** Sets of other pages, on which the question whether a page is of the type is fitted. */
  others?: string[];
  /** The fields for which a page is also read with its markup removed. */
  withoutMarkup?: string[];
}

export const PLANS: Partial<Record<PageType, Plan>> = {
  PRODUCT: {
    folder: "product",
    fields: ["title", "price", "availability", "sku", "brand", "gtin", "rating", "review_count"],
    sets: [
      "zyte-products",
      "geizhals-products",
      "markup-products",
      "stripped-products",
      "tested-products",
      "read-products",
      "amazon-products",
      "swde-products",
    ],
    sure: [
      "zyte-products",
      "geizhals-products",
      "markup-products",
      "stripped-products",
      "tested-products",
      "read-products",
    ],
    unlabelled: ["wcxb-products"],
    fixtures: true,
    others: ["shop-lists", "aql-lists", "lists-partial", "bestsellers", "wcxb-listings", "recipes"],
    withoutMarkup: ["title", "price", "sku", "brand", "gtin", "rating", "review_count"],
  },

  ARTICLE: {
    folder: "article",
    fields: ["title", "author", "publish_date", "content"],
    sets: [
      "fundus-articles",
      "trafilatura-articles",
      "htmldate-articles",
      "wcxb-articles",
      "metascraper-articles",
      "readability-articles",
      "zyte-articles",
    ],
  },

  JOB_POSTING: {
    folder: "job-posting",
    fields: ["title", "company", "location"],
    sets: ["swde-jobs", "jobs-juniorguru", "markup-jobs"],
    withoutMarkup: ["title", "company", "location"],
  },

  PRODUCT_LIST: {
    folder: "product-list",
    fields: ["next_page_url"],
    columns: ["title", "price", "url"],
    sets: ["shop-lists", "shop-list-redesigns", "aql-lists"],
  },

  SERP: { folder: "serp", fields: ["total_results"], columns: ["results"], sets: ["aql-serps", "websearcher-serps"] },

  RECIPE: {
    folder: "recipe",
    fields: ["title", "ingredients", "total_minutes"],
    sets: ["recipes"],
    // Markup often names a dish otherwise than the heading does, so it is no label for the title.
    withoutMarkup: ["ingredients", "total_minutes"],
  },
};
