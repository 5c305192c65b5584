import type { PageType } from "../page-types/index.ts";
import { type Group, isStarved } from "./focus.ts";
import type { CrawlSettings, CrawlState, PageStatus, SkipReason } from "./state.ts";
import { MAX_FEEDS } from "./taking.ts";

export const SKIP_REASONS: Record<SkipReason, string> = {
  OTHER_SITE: "on another site",
  OUTSIDE_PATH: "not below the start's path",
  EXCLUDED: "excluded by a pattern",
  TOO_DEEP: "more links from the start than the depth allows",
  NOT_A_PAGE: "a file that is no page, or a URL that cannot be requested",
  ACTION: "a link that acts, such as adding to a basket or signing out",
  ROBOTS_DISALLOWED: "not allowed by robots.txt",
  SAME_PAGE: "another URL of a page that is known",
  UNCHANGED: "unchanged since the last run, by the sitemap",
  NOTHING_NEW: "like other pages that brought nothing new",
  MAX_PAGES: "beyond the limit on pages",
  CANCELLED: "left when the run was cancelled",
};

/** Pages, not sitemaps: found = waiting + fetched + skipped, and fetched = extracted + notWanted + duplicates + failed. */
export interface CrawlReport {
  found: number;
  waiting: number;
  fetched: number;
  extracted: number;
  notWanted: number;
  duplicates: number;
  failed: number;
  skipped: number;
  byType: { pageType: PageType; count: number }[];
  /** `example` is a URL, or for those that waited in vain their pattern. */
  skips: { reason: SkipReason; count: number; example: string }[];
  cutShortBy: "MAX_PAGES" | "MAX_DEPTH" | "MAX_SITEMAPS" | "CANCELLED" | null;
}

/** Why a group's URLs were still waiting when the run ended. */
export function reasonLeft({ groups, isCancelled }: CrawlState, group: Group): SkipReason {
  if (isStarved(group, groups)) return "NOTHING_NEW";
  return isCancelled ? "CANCELLED" : "MAX_PAGES";
}

export function reportOn(state: CrawlState, { maxPages }: CrawlSettings, isOver: boolean): CrawlReport {
  const [counts, examples] = [{ ...state.counts }, { ...state.examples }];
  const left = isOver ? state.groups.filter(({ waiting }) => waiting > 0).sort((a, b) => b.waiting - a.waiting) : [];
  for (const group of left.filter(({ role }) => role !== "feed")) {
    const reason = reasonLeft(state, group);
    counts[reason] = (counts[reason] ?? 0) + group.waiting;
    counts.WAITING = (counts.WAITING ?? 0) - group.waiting;
    examples[reason] ??= group.pattern;
  }
  const sum = (...statuses: PageStatus[]): number => statuses.reduce((all, status) => all + (counts[status] ?? 0), 0);
  const reasons = (Object.keys(SKIP_REASONS) as SkipReason[]).filter((reason) => sum(reason) > 0);
  const hasFeedsLeft = left.some(({ role }) => role === "feed");
  const limits = {
    CANCELLED: state.isCancelled,
    MAX_PAGES: isOver && state.requests.pages >= maxPages && (sum("MAX_PAGES") > 0 || hasFeedsLeft),
    MAX_SITEMAPS: hasFeedsLeft && state.requests.feeds >= MAX_FEEDS,
    MAX_DEPTH: sum("TOO_DEEP") > 0,
  };
  return {
    found: sum(...(Object.keys(counts) as PageStatus[])),
    waiting: sum("WAITING", "FETCHING"),
    fetched: sum("EXTRACTED", "NOT_WANTED", "DUPLICATE", "FAILED"),
    extracted: sum("EXTRACTED"),
    notWanted: sum("NOT_WANTED"),
    duplicates: sum("DUPLICATE"),
    failed: sum("FAILED"),
    skipped: sum(...reasons),
    byType: Object.entries(state.results).map(([pageType, count = 0]) => ({ pageType: pageType as PageType, count })),
    skips: reasons.map((reason) => ({ reason, count: sum(reason), example: examples[reason] ?? "" })),
    cutShortBy: (Object.keys(limits) as (keyof typeof limits)[]).find((limit) => limits[limit]) ?? null,
  };
}
