import { discover, extract, type Values } from "../../src/engine/index.ts";
import { domainOf } from "../../src/services/domain-name.ts";
import { type Case, groupBy, pageOf } from "./corpus.ts";

export interface Scenario {
  /** The fields that are judged, by set. The others' labels are too uneven. */
  fields: Record<string, string[]>;
  run(cases: Case[], fields: string[]): [Case, Values][];
}

const UNAIDED = {
  "zyte-products": ["price", "sku", "availability", "brand"],
  "amazon-products": ["title", "rating", "review_count"],
  "swde-products": ["price"],
  "swde-jobs": ["title", "company", "location"],
  "jobs-juniorguru": ["title", "company"],
  "zyte-articles": ["content"],
  "fundus-articles": ["author", "publish_date", "content"],
  "wcxb-articles": ["title", "content"],
  "aql-serps": ["results", "result_urls", "aligned"],
  "websearcher-serps": ["results", "total_results", "related_searches", "aligned"],
  "aql-lists": ["title", "aligned"],
  "lists-partial": ["rows", "aligned"],
  bestsellers: ["rows", "aligned"],
  recipes: ["title", "ingredients", "total_minutes"],
};

/** Each page by itself, as `selvage extract` reads it. */
const alone: Scenario = {
  fields: UNAIDED,
  run: (cases) => cases.map((one) => [one, extract(pageOf(one), one).values]),
};

/** Each domain's pages with the schema discovered from its latest ones, as the server reads them. */
const auto: Scenario = {
  fields: UNAIDED,
  run: (cases) =>
    groupBy(cases, ({ url }) => domainOf(url)).flatMap((site) => {
      const pageType = site[0]?.pageType ?? "PRODUCT";
      const { attributes } = discover(site.slice(-12).reverse().map(pageOf), { pageType, shared: false });
      return site.map((one): [Case, Values] => [one, extract(pageOf(one), { pageType, attributes }).values]);
    }),
};

export const SCENARIOS: Record<string, Scenario> = { alone, auto };
