import {
  type CrawledPage,
  listCrawledPages,
  type Progress,
  progressOf,
  SKIP_REASONS,
} from "../services/workflows/crawls.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { COST_OF_QUERY } from "./costs.ts";
import { PageTypeEnum } from "./page-type.ts";
import { WorkflowRunRef } from "./refs.ts";

const SKIPS = Object.fromEntries(
  Object.entries(SKIP_REASONS).map(([reason, words]) => [reason, { description: `Skipped: ${words}.` }]),
) as Record<keyof typeof SKIP_REASONS, { description: string }>;

const SkipReason = builder.enumType("CrawlSkipReason", { values: SKIPS });

const PageStatus = builder.enumType("CrawlPageStatus", {
  values: {
    WAITING: {},
    FETCHING: {},
    EXTRACTED: {},
    NOT_WANTED: { description: "Fetched, and used only for its links." },
    DUPLICATE: { description: "Fetched, and found to be a page that the run already had." },
    FAILED: {},
    ...SKIPS,
  },
});

const CrawlLimit = builder.enumType("CrawlLimit", {
  values: ["MAX_PAGES", "MAX_DEPTH", "MAX_SITEMAPS", "CANCELLED"] as const,
});

const TypeCount = builder.objectRef<Progress["byType"][number]>("CrawlTypeCount").implement({
  fields: (t) => ({ pageType: t.expose("pageType", { type: PageTypeEnum }), count: t.exposeInt("count") }),
});

const Skip = builder.objectRef<Progress["skips"][number]>("CrawlSkip").implement({
  fields: (t) => ({
    reason: t.expose("reason", { type: SkipReason }),
    description: t.string({ resolve: ({ reason }) => SKIP_REASONS[reason] }),
    count: t.exposeInt("count"),
    example: t.exposeString("example", { description: "A URL, or a pattern such as /tags/*." }),
  }),
});

const PageRef = builder.objectRef<CrawledPage>("CrawlPage").implement({
  fields: (t) => ({
    url: t.exposeString("url"),
    status: t.expose("status", { type: PageStatus }),
    depth: t.exposeInt("depth"),
    lastmod: t.exposeString("lastmod", { nullable: true, description: "As a sitemap has it." }),
    pageType: t.expose("pageType", { type: PageTypeEnum, nullable: true, description: "Of its latest result." }),
  }),
});

const PAGE_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

const ProgressRef = builder.objectRef<Progress>("CrawlProgress").implement({
  description: "Counts pages, not sitemaps. found = waiting + fetched + skipped.",
  fields: (t) => ({
    found: t.exposeInt("found"),
    waiting: t.exposeInt("waiting", { description: "Those that are left when the run ends count as skipped." }),
    fetched: t.exposeInt("fetched", { description: "extracted + notWanted + duplicates + failed." }),
    extracted: t.exposeInt("extracted"),
    notWanted: t.exposeInt("notWanted"),
    duplicates: t.exposeInt("duplicates"),
    failed: t.exposeInt("failed"),
    skipped: t.exposeInt("skipped"),
    byType: t.expose("byType", { type: [TypeCount], description: "The extracted pages." }),
    skips: t.expose("skips", { type: [Skip] }),
    cutShortBy: t.expose("cutShortBy", { type: CrawlLimit, nullable: true, description: "What left pages out." }),
    pages: t.connection(
      {
        description: "The site's URLs, fetched or not, in no order. They are kept until the workflow's next run.",
        type: PageRef,
        args: {
          all: t.arg.boolean({ description: "Also duplicates, failures, and URLs that may not be fetched." }),
        },
        complexity: costOfConnection,
        resolve: (progress, args, { platform }) =>
          connectionOf<CrawledPage>(
            args,
            (page) => page.id,
            (slice) => listCrawledPages(platform, progress, args.all ?? false, slice),
            (cursor) => PAGE_ID.test(cursor),
          ),
      },
      { name: "CrawlPageConnection" },
      { name: "CrawlPageEdge" },
    ),
  }),
});

builder.objectField(WorkflowRunRef, "crawl", (t) =>
  t.field({
    description: "Null unless the run crawls.",
    type: ProgressRef,
    nullable: true,
    complexity: COST_OF_QUERY,
    resolve: (run, _args, { platform }) => progressOf(platform, run),
  }),
);
