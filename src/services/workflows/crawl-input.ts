import type { WorkflowSettings } from "../../db/workflow-tables.ts";
import type { CrawlSettings } from "../../engine/crawl/state.ts";
import { patternProblem } from "../../engine/extract/field-rules.ts";
import type { AskedType } from "../../engine/page-types/index.ts";
import { checkLabel, type UserError } from "../runtime/errors.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import { problemAt, unless } from "./settings-input.ts";

export interface CrawlInput {
  url: string;
  pageTypes?: AskedType[] | null | undefined;
  include?: string[] | null | undefined;
  exclude?: string[] | null | undefined;
  maxDepth?: number | null | undefined;
  maxPages: number;
  mapOnly?: boolean | undefined;
}

const MAX_PAGES = 10_000_000;
const MAX_PATTERNS = 50;

export function crawlFrom({
  url,
  pageTypes,
  include,
  exclude,
  maxDepth,
  maxPages,
  mapOnly,
}: CrawlInput): CrawlSettings {
  const named = [...new Set(pageTypes)].filter((pageType) => pageType !== "AUTO");
  return {
    ...{ url, include: include ?? [], exclude: exclude ?? [], maxDepth: maxDepth ?? null, maxPages },
    pageTypes: !pageTypes || pageTypes.includes("AUTO") ? null : named,
    mapOnly: mapOnly ?? false,
  };
}

export function checkCrawlSettings({ url, pageTypes, maxDepth, maxPages, ...crawl }: CrawlSettings): UserError[] {
  const checkPatterns = (name: "include" | "exclude"): UserError[] =>
    crawl[name].length > MAX_PATTERNS
      ? unless(false, ["crawl", name], `Give at most ${MAX_PATTERNS} patterns.`)
      : crawl[name].flatMap((pattern, at) => [
          ...checkLabel(pattern, ["crawl", name, at]),
          ...problemAt(["crawl", name, at], pattern === "" ? "A pattern may not be empty." : patternProblem(pattern)),
        ]);
  return [
    ...checkPageUrl(url, ["crawl", "url"]),
    ...unless(pageTypes?.length !== 0, ["crawl", "pageTypes"], "Name a page type, or leave pageTypes out for all."),
    ...unless(maxPages >= 1 && maxPages <= MAX_PAGES, ["crawl", "maxPages"], "maxPages is from 1 to 10,000,000."),
    ...unless((maxDepth ?? 0) >= 0, ["crawl", "maxDepth"], "maxDepth is 0 or more."),
    ...checkPatterns("include"),
    ...checkPatterns("exclude"),
  ];
}

export function checkCrawl({ crawl, feeds, follow, pageType }: WorkflowSettings): UserError[] {
  if (!crawl) return [];
  const agrees = !pageType || pageType === "AUTO" || `${crawl.pageTypes}` === pageType;
  return [
    ...checkCrawlSettings(crawl),
    ...unless(feeds.length === 0, ["feeds"], "A crawl finds its site's feeds by itself. Give feeds or a crawl."),
    ...unless(!follow, ["follow"], "A crawl follows links by itself. Give follow or a crawl."),
    ...unless(
      agrees,
      ["extractor", "pageType"],
      "With a crawl, the extractor's type is AUTO or the one type in crawl.pageTypes.",
    ),
  ];
}
