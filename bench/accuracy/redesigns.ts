import type { Page, Values } from "../../src/engine/index.ts";
import { lessonsFrom, withLessons } from "../../src/engine/page-types/custom/finding/lessons.ts";
import type { TypeDeclaration } from "../../src/engine/page-types/index.ts";
import { Site } from "../site.ts";
import { answersOf, type Case, groupBy, pageOf, type Scenario, usableLabels } from "./corpus.ts";
import { type Rewrite, rewriter } from "./rewriting.ts";

export const EXAMPLES = 2;

export function exampleOf(one: Case, fields: string[] = ["all"]): { page: Page; values: Values } {
  const labels = Object.entries(usableLabels(one)).filter(([name]) => fields.includes(name) || fields.includes("all"));
  const values = labels.map(([name, label]) => [name, answersOf(label)[0] ?? null]);
  return { page: pageOf(one), values: Object.fromEntries(values) };
}

/** A site that has crawled the examples' pages and been taught their values. */
export function taughtSite(cases: Case[], fields: string[]): Site {
  const site = new Site(cases[0]?.definition ?? cases[0]?.pageType ?? "PRODUCT");
  const examples = cases.map((one) => exampleOf(one, fields));
  const pages = examples.map(({ page }) => page);
  site.discover(pages);
  site.crawl(pages);
  site.teach(examples);
  return site;
}

/** A site's custom type, with what its first pages teach other sites. */
export function taughtType(site: Case[]): TypeDeclaration {
  const type = site[0]?.definition as TypeDeclaration;
  return withLessons(type, [
    lessonsFrom(
      type,
      site.slice(0, EXAMPLES).map((one) => exampleOf(one)),
    ),
  ]);
}

export function crawled(site: Site, cases: Case[], pages: Page[] = cases.map(pageOf)): [Case, Values][] {
  const results = site.crawl(pages);
  return cases.map((one, at) => [one, results[at]?.values ?? {}]);
}

/** The first crawl after a redesign gives the heal its pages, and the second is judged. */
function crawledTwice(site: Site, cases: Case[], pages: Page[]): [Case, Values][] {
  site.crawl(pages);
  return crawled(site, cases, pages);
}

/**
 * Taught, run on half of a layout's pages, then rewritten. The pages that were never seen in the old design are judged.
 * With `revisits` the others are crawled again too, so that the heal has earlier fetches of some URLs.
 */
function rewritten(rewrite: Rewrite, seed: string, revisits: boolean): Scenario {
  return {
    fields: {
      "swde-products": ["title", "price", "brand", "author", "isbn_13", "publisher"],
      "swde-jobs": ["title", "company", "location"],
    },
    run: (cases, fields) =>
      groupBy(cases, ({ layout }) => layout).flatMap((group) => {
        const [first] = group;
        const half = Math.floor(group.length / 2);
        if (!first || half < EXAMPLES) return [];
        const site = taughtSite(group.slice(0, EXAMPLES), fields);
        crawled(site, group.slice(EXAMPLES, half));
        const later = group.slice(revisits ? EXAMPLES : half);
        const pages = later.map(pageOf).map(rewriter(rewrite, seed, pageOf(first)));
        return crawledTwice(site, later, pages).slice(half - group.length);
      }),
  };
}

/** Taught on a site's old design and judged on its new one. */
const redesigned: Scenario = {
  fields: {
    "fundus-articles": ["title", "author", "publish_date"],
    "postlight-redesigns": ["title"],
    "aql-serps": ["results"],
    "websearcher-serps": ["results"],
    "aql-lists": ["title"],
    "shop-list-redesigns": ["title", "price", "url"],
  },
  run: (cases, fields) =>
    groupBy(cases, ({ pair }) => pair).flatMap((pair) => {
      const [before = [], after = []] = ["before", "after"].map((era) => pair.filter((one) => one.era === era));
      return crawledTwice(taughtSite(before.slice(-EXAMPLES), fields), after, after.map(pageOf));
    }),
};

export function redesignScenarios(seed: string, revisits: boolean): Record<string, Scenario> {
  const [rename, rebuild, mislead] = [
    rewritten("rename", seed, revisits),
    rewritten("rebuild", seed, revisits),
    rewritten("mislead", seed, revisits),
  ];
  return { rename, rebuild, mislead, redesigned };
}
