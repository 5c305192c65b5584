// What a crawl remembers. Its state is small, plain JSON; only the frontier grows with the site.
import { PAGE_TYPES, type PageType } from "../page-types/index.ts";
import type { Group } from "./focus.ts";
import type { Folders } from "./patterns.ts";
import type { Rewrites } from "./rewrites.ts";

export interface CrawlSettings {
  url: string;
  /** Null for all the built-in ones. */
  pageTypes: PageType[] | null;
  include: string[];
  exclude: string[];
  maxDepth: number | null;
  maxPages: number;
  /** Lists URLs, and extracts nothing. */
  mapOnly: boolean;
}

export function wantedTypesOf({ pageTypes, mapOnly }: CrawlSettings): readonly PageType[] {
  return mapOnly ? [] : (pageTypes ?? PAGE_TYPES);
}

export type SkipReason =
  | "OTHER_SITE"
  | "OUTSIDE_PATH"
  | "EXCLUDED"
  | "TOO_DEEP"
  | "NOT_A_PAGE"
  | "ACTION"
  | "ROBOTS_DISALLOWED"
  | "SAME_PAGE"
  | "UNCHANGED"
  | "NOTHING_NEW"
  | "MAX_PAGES"
  | "CANCELLED";

export type Outcome = "EXTRACTED" | "NOT_WANTED" | "DUPLICATE" | "FAILED";
export type PageStatus = "WAITING" | "FETCHING" | Outcome | SkipReason;

/** The statuses of the URLs that belong to the site, fetched or not. */
export const IN_SCOPE: PageStatus[] = ["WAITING", "FETCHING", "EXTRACTED", "NOT_WANTED", "UNCHANGED", "NOTHING_NEW"];

export interface Entry {
  key: string;
  /** A mark is something that only one page may have, such as its content. Its `url` is the key of that page. */
  kind: "PAGE" | "FEED" | "MARK";
  url: string;
  runId: string;
  status: PageStatus;
  groupId: number;
  depth: number;
  /** A page that leads the way has linked to it in this run. */
  isListed: boolean;
  /** As this run's sitemap has it. */
  lastmod: string | null;
  /** Of its last result, from any run. `at` is in ms. */
  known: { pageType: PageType; at: number; lastmod: string | null } | null;
}

/** Where the entries of a workflow's runs are kept. */
export interface Frontier {
  find(keys: readonly string[]): Promise<Entry[]>;
  save(entries: readonly Entry[]): Promise<void>;
  /** A group's waiting entries: the least deep first, and among those a fair sample. */
  waiting(groupId: number, limit: number): Promise<Entry[]>;
  /** Pages with a result that this run has not met, those read longest ago first. */
  unmet(limit: number): Promise<Entry[]>;
}

export interface CrawlState {
  runId: string;
  /** The start, or where it redirected to. */
  home: string;
  groups: Group[];
  folders: Folders;
  rewrites: Rewrites;
  sessionPlaces: string[];
  counts: Partial<Record<PageStatus, number>>;
  /** The first URL of each status. */
  examples: Partial<Record<PageStatus, string>>;
  results: Partial<Record<PageType, number>>;
  requests: { pages: number; feeds: number };
  hasUnmet: boolean;
  isCancelled: boolean;
}

export function newCrawlState(runId: string, { url }: CrawlSettings): CrawlState {
  return {
    ...{ runId, home: url, groups: [], folders: {}, rewrites: {}, sessionPlaces: [] },
    ...{ counts: {}, examples: {}, results: {}, requests: { pages: 0, feeds: 0 }, hasUnmet: true, isCancelled: false },
  };
}
