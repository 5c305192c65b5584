// Takes in what a fetch brought.
import type { Feed } from "../page/feeds.ts";
import { digestOf } from "../values/digest.ts";
import { type Crawl, change, type Find, groupOf, identify, type Met, mark, meet } from "./crawl.ts";
import { isFirstVisit } from "./duplicates.ts";
import { credit, type Group, type Role } from "./focus.ts";
import { cleanUrl, sessionPlaceIn } from "./identity.ts";
import { addsParameters, isDated, pageNumberOf } from "./patterns.ts";
import { homeAfter, isIncluded, reasonToSkip } from "./scope.ts";
import type { Entry } from "./state.ts";
import type { Link, Visit } from "./survey.ts";

const USUAL_SITEMAPS = ["sitemap.xml", "sitemap_index.xml"];
const MAX_FEED_DEPTH = 6;
const NOTHING = { isWanted: false, opened: [], isNewList: false };

async function entryOf({ state, frontier }: Crawl, key: string): Promise<Entry | undefined> {
  return (await frontier.find([key])).find(({ runId }) => runId === state.runId);
}

function roleOf(from: Group, page: URL, { url, hint }: Link): Role {
  const link = new URL(url);
  if (hint === "variation" || addsParameters(page, link)) return "variation";
  const isPaging = hint === "paging" || pageNumberOf(link) !== undefined;
  if (from.role === "variation" && (isPaging || link.pathname === page.pathname) && link.search) return "variation";
  if (isDated(link)) return "dated";
  return isPaging ? "paging" : "link";
}

/** Adds the sitemaps that robots.txt names, or else those at the usual addresses, and the start page's feeds. */
async function meetFeeds(crawl: Crawl, named: readonly string[], declared: readonly string[]): Promise<void> {
  const { home } = crawl.state;
  const usual = [...USUAL_SITEMAPS.map((file) => `/${file}`), "sitemap.xml"].map((path) => new URL(path, home).href);
  const urls = [...(named.length > 0 ? named : usual), ...declared.slice(0, 5)];
  if (crawl.settings.maxDepth === 0) return;
  await meet(
    crawl,
    urls.map((url) => ({ url, role: "feed", depth: 1 })),
  );
}

async function isNewList(crawl: Crawl, entry: Entry, met: readonly Met[]): Promise<boolean> {
  const wanted = met.filter((one) => one.entry.known || groupOf(crawl, one.entry).distance === 0);
  const keys = `${wanted.map((one) => one.entry.key).sort()}`;
  return wanted.length > 0 && mark(crawl, entry, [`lists ${keys.length} ${digestOf(keys)}`]);
}

async function followLinks(crawl: Crawl, entry: Entry, visit: Visit, isResult: boolean): Promise<void> {
  const { settings, state } = crawl;
  const group = groupOf(crawl, entry);
  const page = cleanUrl(visit.finalUrl);
  const isListed = !isResult || visit.isList;
  const isMain = entry.depth === 0 || (isListed && group.isMain && ["link", "paging"].includes(group.role));
  const finds = visit.links.map(
    (link): Find => ({
      ...{ url: link.url, place: link.place, role: roleOf(group, page, link), depth: entry.depth + 1, isListed },
      isMain,
      skip: link.hint === "action" ? "ACTION" : undefined,
    }),
  );
  const met = await meet(
    crawl,
    finds.filter(({ role }) => role !== "variation"),
  );
  // A map takes every page for a list, so each product's own "Add to basket" would seem to open a way.
  const ways = settings.mapOnly ? met.filter((one) => one.entry.status !== "ACTION") : met;
  const opened = new Set(ways.filter(({ isOpened }) => isOpened).map((one) => groupOf(crawl, one.entry)));
  // Each day of a calendar and each filter of a list is a page of some type, which makes none of them new.
  const isView = group.role === "dated" || group.role === "variation";
  const isWanted = settings.mapOnly
    ? met.some((one) => one.isNew && one.entry.status === "WAITING" && groupOf(crawl, one.entry).role !== "dated")
    : isResult && !(isView && (visit.isList || visit.wanted === "DOCUMENT"));
  const isUseful = credit(group, state.groups, {
    isWanted,
    opened: [...opened],
    isNewList: isListed && (await isNewList(crawl, entry, met)),
  });
  const skip = group.role === "variation" && !isUseful ? "NOTHING_NEW" : undefined;
  await meet(
    crawl,
    finds.filter(({ role }) => role === "variation").map((find) => ({ ...find, skip: find.skip ?? skip })),
  );
}

/**
 * Says whether the page makes a result. A page that is recorded again gets the same answer. `sitemaps` are those of
 * its site's robots.txt, and `now` is in ms.
 */
export async function recordPage(
  crawl: Crawl,
  key: string,
  visit: Visit,
  { sitemaps, now }: { sitemaps: readonly string[]; now: number },
): Promise<boolean> {
  const { settings, state, frontier } = crawl;
  const entry = await entryOf(crawl, key);
  if (!entry) return visit.wanted !== undefined;
  if (!["FETCHING", "FAILED", "CANCELLED"].includes(entry.status)) return entry.status === "EXTRACTED";

  const reached = cleanUrl(visit.finalUrl);
  const session = sessionPlaceIn(
    reached,
    visit.links.map(({ url }) => new URL(url)),
  );
  if (session && state.sessionPlaces.length < 5) state.sessionPlaces = [...new Set([...state.sessionPlaces, session])];
  if (entry.depth === 0) {
    state.home = homeAfter(new URL(settings.url), reached).href;
    await meetFeeds(crawl, sitemaps, visit.feeds);
  }

  const { bare } = identify(crawl, visit.finalUrl);
  const isInScope = entry.depth === 0 || !reasonToSkip(settings, new URL(state.home), bare, 0);
  const isNew = isInScope && (await isFirstVisit(crawl, entry, visit));
  const pageType = isNew && isIncluded(settings, reached) ? visit.wanted : undefined;
  const status = pageType ? "EXTRACTED" : isInScope && !isNew ? "DUPLICATE" : "NOT_WANTED";
  const known = pageType ? { pageType, at: now, lastmod: entry.lastmod } : null;
  await frontier.save([change(crawl, entry, { status, known })]);
  if (pageType) state.results[pageType] = (state.results[pageType] ?? 0) + 1;

  if (isNew) await followLinks(crawl, entry, visit, pageType !== undefined);
  else credit(groupOf(crawl, entry), state.groups, NOTHING);
  return pageType !== undefined;
}

export async function recordFeed(crawl: Crawl, key: string, { urls, sitemaps, lastmods }: Feed): Promise<void> {
  const entry = await entryOf(crawl, key);
  if (!entry) return;
  await crawl.frontier.save([change(crawl, entry, { status: "NOT_WANTED" })]);
  const deeper = entry.depth < MAX_FEED_DEPTH ? sitemaps : [];
  await meet(crawl, [
    ...deeper.map((url): Find => ({ url, role: "feed", depth: entry.depth + 1 })),
    ...urls.map((url): Find => ({ url, role: "link", depth: 1, lastmod: lastmods?.[url] })),
  ]);
}

/** A page that is gone is forgotten, and any other is tried again in the next run. */
export async function recordFailure(
  crawl: Crawl,
  key: string,
  { isGone, isCancelled, sitemaps }: { isGone: boolean; isCancelled?: boolean; sitemaps: readonly string[] },
): Promise<void> {
  const entry = await entryOf(crawl, key);
  if (entry?.status !== "FETCHING") return;
  const status = isCancelled ? "CANCELLED" : "FAILED";
  await crawl.frontier.save([change(crawl, entry, { status, known: isGone ? null : entry.known })]);
  if (isCancelled) return;
  // A dead link says little of the others in its group: a stale sitemap has many.
  const group = groupOf(crawl, entry);
  group.fetched++;
  group.misses += group.role === "link" ? 1 / 2 : 1;
  if (entry.depth === 0 && sitemaps.length > 0) await meetFeeds(crawl, sitemaps, []);
}
