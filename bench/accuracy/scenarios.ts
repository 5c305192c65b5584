import { extract, type Page, type Values } from "../../src/engine/index.ts";
import { definitionOf, type TypeSpec } from "../../src/engine/page-types/index.ts";
import { domainOf } from "../../src/services/runtime/domain-name.ts";
import { Site } from "../site.ts";
import { type Case, groupBy, pageOf, type Scenario } from "./corpus.ts";
import { crawled, EXAMPLES, taughtSite, taughtType } from "./redesigns.ts";
import { UNAIDED } from "./sets.ts";

/** Each page by itself, as `selvage extract` reads it. */
const alone: Scenario = {
  fields: UNAIDED,
  run: (cases) => cases.map((one) => [one, extract(pageOf(one), one).values]),
};

/** Each domain's pages with the schema discovered from its latest ones, as the server reads them. */
function discovered(
  cases: Case[],
  pageType: TypeSpec = cases[0]?.definition ?? cases[0]?.pageType ?? "PRODUCT",
): [Case, Values][] {
  return groupBy(cases, ({ url }) => domainOf(url)).flatMap((site) => {
    const [server, pages] = [new Site(pageType), site.map(pageOf)];
    if (!definitionOf(pageType).needsNoSchema) server.discover(pages.slice(-12).reverse());
    return site.map((one, at): [Case, Values] => [one, server.read(pages[at] as Page).extraction.values]);
  });
}

const auto: Scenario = { fields: UNAIDED, run: (cases) => discovered(cases) };

/** A custom type with no example. */
const described: Scenario = {
  fields: { "swde-verticals": ["all"], "property-ads": ["all"] },
  run: (cases) => groupBy(cases, ({ definition }) => definition?.name).flatMap((type) => discovered(type)),
};

/** A custom type that is taught on two pages of one site and judged on the others. Each site teaches in turn. */
const transferred: Scenario = {
  fields: { "swde-verticals": ["all"] },
  run: (cases) =>
    groupBy(cases, ({ definition }) => definition?.name).flatMap((type) =>
      groupBy(type, ({ layout }) => layout).flatMap((site) =>
        discovered(
          type.filter((one) => !site.includes(one)),
          taughtType(site),
        ),
      ),
    ),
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
    "swde-verticals": ["all"],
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

export const SCENARIOS: Record<string, Scenario> = { alone, auto, described, transferred, taught };
