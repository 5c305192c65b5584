import { discover, extract, teachFrom, type Values } from "../../src/engine/index.ts";
import { domainOf } from "../../src/services/domain-name.ts";
import { answersOf, type Case, groupBy, pageOf, usableLabels } from "./corpus.ts";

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

const EXAMPLES = 2;

/** The first two pages of a group are the examples, and discovery has those two too. The rest are judged. */
function taughtOn(groups: Case[][], fields: string[]): [Case, Values][] {
  return groups.flatMap((group) => {
    const pageType = group[0]?.pageType ?? "PRODUCT";
    const examples = group.slice(0, Math.min(EXAMPLES, group.length - 1)).map((one) => {
      const labels = Object.entries(usableLabels(one)).filter(([name]) => fields.includes(name));
      const values = labels.map(([name, label]) => [name, answersOf(label)[0] ?? null]);
      return { page: pageOf(one), values: Object.fromEntries(values) };
    });
    const pages = examples.map(({ page }) => page);
    const attributes = [
      ...teachFrom(examples, { pageType }).attributes,
      ...discover(pages, { pageType, shared: false }).attributes,
    ];
    const rest = examples.length > 0 ? group.slice(examples.length) : [];
    return rest.map((one): [Case, Values] => [one, extract(pageOf(one), { pageType, attributes }).values]);
  });
}

/** Two labelled pages of each layout. Where a set names no layouts, each era of a site is one. */
const taught: Scenario = {
  fields: {
    "swde-products": ["title", "price", "brand", "author", "isbn_13", "publisher"],
    "swde-jobs": ["title", "company", "location"],
    "amazon-products": ["title", "rating", "review_count"],
    "aql-serps": ["results"],
    "websearcher-serps": ["results"],
    "aql-lists": ["title"],
  },
  run: (cases, fields) =>
    taughtOn(
      groupBy(cases, ({ layout, site, era }) => layout ?? `${site} ${era}`),
      fields,
    ),
};

export const SCENARIOS: Record<string, Scenario> = { alone, auto, taught };
