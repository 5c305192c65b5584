import type { CrawlSettings } from "../services/workflows/crawls.ts";
import { builder, type Types } from "./builder.ts";
import { PageTypeEnum, TAKES_AUTO } from "./page-type.ts";

type Fields = PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">;

export const scopeFields = (t: Fields) => ({
  url: t.string({ required: true, description: "The start. The crawl keeps to its site, and below its path." }),
  include: t.stringList({
    description:
      "Only URLs that match one of these (RE2) give results, also outside the start's path. Others give only links.",
  }),
  exclude: t.stringList({ description: "URLs that match one of these (RE2) are never fetched." }),
  maxDepth: t.int({ description: "How many links from the start. A sitemap's pages are at 1." }),
  maxPages: t.int({
    required: true,
    defaultValue: 1000,
    description: "How many pages a run may fetch, wanted or not.",
  }),
});

export const crawlFields = (t: Fields) => ({
  ...scopeFields(t),
  pageTypes: t.field({
    ...TAKES_AUTO,
    type: [TAKES_AUTO.type],
    description: "The types to extract. Other pages give only links. By default, all.",
  }),
});

export const CrawlInput = builder.inputType("CrawlInput", {
  description: "Find a site's pages from one URL, at every run.",
  fields: (t) => ({
    ...crawlFields(t),
    mapOnly: t.boolean({ required: true, defaultValue: false, description: "List URLs, and extract nothing." }),
  }),
});

export const CrawlSettingsRef = builder.objectRef<CrawlSettings>("CrawlSettings").implement({
  fields: (t) => ({
    url: t.exposeString("url"),
    pageTypes: t.expose("pageTypes", { type: [PageTypeEnum], nullable: true, description: "Null for all." }),
    include: t.exposeStringList("include"),
    exclude: t.exposeStringList("exclude"),
    maxDepth: t.exposeInt("maxDepth", { nullable: true }),
    maxPages: t.exposeInt("maxPages"),
    mapOnly: t.exposeBoolean("mapOnly"),
  }),
});
