import { extract, type Values } from "../../src/engine/index.ts";
import { definitionOf } from "../../src/engine/page-types/index.ts";
import { domainOf } from "../../src/services/runtime/domain-name.ts";
import { Site } from "../site.ts";
import { type Case, groupBy, pageOf, type Scenario } from "./corpus.ts";
import { crawled, EXAMPLES, taughtSite } from "./redesigns.ts";
import { UNAIDED } from "./sets.ts";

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
      const server = new Site(pageType);
      if (!definitionOf(pageType).needsNoSchema) server.discover(site.slice(-12).reverse().map(pageOf));
      return site.map((one): [Case, Values] => [one, server.read(pageOf(one)).extraction.values]);
    }),
};

/** The first two pages of a group are the examples. The rest are judged. */
function taughtOn(groups: Case[][], fields: string[]): [Case, Values][] {
  return groups.flatMap((group) => {
    const count = Math.min(EXAMPLES, group.length - 1);
    return count > 0 ? crawled(taughtSite(group.slice(0, count), fields), group.slice(count)) : [];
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
