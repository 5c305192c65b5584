// Takes the next URLs from the frontier.
import { type Crawl, change, type Find, groupOf, identify, meet } from "./crawl.ts";
import { allowanceOf, type Group, hasPlainerPattern, promiseOf } from "./focus.ts";
import type { Entry, SkipReason } from "./state.ts";

export interface Conditions {
  /** How many requests may be under way. */
  window: number;
  /** In ms. */
  now: number;
  /** By robots.txt. */
  allows(url: string): boolean;
}

/** Ends a chain of sitemaps that a site makes up as it goes. */
export const MAX_FEEDS = 2000;
const DAY_MS = 86_400_000;
/** Many sites leave `lastmod` as it is when a price changes. */
const LASTMOD_TRUSTED_MS = 7 * DAY_MS;
const SKIPS_AT_ONCE = 500;

function isUnchanged({ settings }: Crawl, { known, lastmod }: Entry, now: number): boolean {
  if (!known || !lastmod || lastmod !== known.lastmod || now - known.at > LASTMOD_TRUSTED_MS) return false;
  // A date without a time covers changes later on that day.
  const latest = Date.parse(lastmod) + (lastmod.includes("T") ? 0 : 1.5 * DAY_MS);
  return latest <= known.at && (settings.pageTypes?.includes(known.pageType) ?? true);
}

function priorityOf({ settings, state }: Crawl, group: Group): number {
  // With many times more URLs than it may fetch, a run reads further sitemaps only when those prove useless.
  if (group.role === "feed") return (state.counts.WAITING ?? 0) < 50_000 + 2 * settings.maxPages ? 3 : 0.002;
  // Known pages go first, so that they keep their URLs, but they leave half of the run for what is new.
  if (group.role === "given") return state.requests.pages < settings.maxPages / 2 ? 2 : 0.002;
  // A query is often needless, and the plainer URL should get the result.
  if (hasPlainerPattern(group, state.groups)) return promiseOf(group) / 10;
  // More lists are of no use once the rest of the run can be filled with pages that are mostly wanted.
  const isEnough = group.distance === 0 && group.waiting >= settings.maxPages - state.requests.pages;
  return promiseOf(group) + (isEnough && 2 * group.useful >= group.fetched ? 1 : 0);
}

function bestGroup(crawl: Crawl): Group | undefined {
  const { groups, requests } = crawl.state;
  const busy = groups.filter(({ fetching }) => fetching > 0);
  // What is under way may open better URLs, so spare requests are not filled with much worse ones.
  const least = Math.min(1, Math.max(0, ...busy.map((group) => priorityOf(crawl, group)))) / 2;
  const mayGo = (group: Group, priority: number): boolean => {
    if (group.role === "feed") return requests.feeds < MAX_FEEDS;
    // Sitemaps say which pages are unchanged.
    return !busy.some(({ role }) => role === "feed") && priority >= least;
  };
  return groups
    .filter(({ waiting }) => waiting > 0)
    .map((group) => ({ group, priority: priorityOf(crawl, group) }))
    .sort((a, b) => b.priority - a.priority)
    .find(({ group, priority }) => mayGo(group, priority) && allowanceOf(group, groups) > 0)?.group;
}

/** A page is gone only when it says so itself, so one that nothing links to any more is looked at all the same. */
async function recallKnownPages(crawl: Crawl): Promise<void> {
  const { state, frontier } = crawl;
  while (state.hasUnmet && !state.groups.some(({ role, waiting }) => role === "given" && waiting > 0)) {
    const unmet = await frontier.unmet(SKIPS_AT_ONCE);
    state.hasUnmet = unmet.length > 0;
    const met = await meet(
      crawl,
      unmet.map(({ url, depth }): Find => ({ url, role: "given", depth: depth || 1 })),
    );
    // What has been learnt since may give a URL another key.
    const keys = new Set(met.map(({ entry }) => entry.key));
    const renamed = unmet.filter(({ key }) => !keys.has(key));
    await frontier.save(renamed.map((entry) => ({ ...entry, known: null })));
  }
}

function reasonNotToFetch(crawl: Crawl, entry: Entry, { now, allows }: Conditions): SkipReason | undefined {
  if (entry.depth === 0) return undefined;
  if (!allows(entry.url)) return "ROBOTS_DISALLOWED";
  if (isUnchanged(crawl, entry, now)) return "UNCHANGED";
  return entry.known || identify(crawl, entry.url).key === entry.key ? undefined : "SAME_PAGE";
}

/** The entries to fetch now. The crawl is over when there are none and none is under way. */
export async function takeNext(crawl: Crawl, conditions: Conditions): Promise<Entry[]> {
  const { settings, state, frontier } = crawl;
  const taken: Entry[] = [];
  let skips = 0;
  while (!state.isCancelled) {
    const underWay = state.groups.reduce((sum, { fetching }) => sum + fetching, 0);
    const hasStarted = state.requests.pages > (state.counts.FETCHING ?? 0);
    const window = hasStarted ? conditions.window : 1;
    const room = Math.min(window - underWay, settings.maxPages - state.requests.pages);
    if (room <= 0) break;
    if (hasStarted) await recallKnownPages(crawl);
    const group = bestGroup(crawl);
    if (!group) break;

    const isProven = group.useful > 0 || group.role === "given" || group.role === "feed";
    let left = Math.min(room, allowanceOf(group, state.groups), isProven ? room : 1);
    const entries = await frontier.waiting(state.groups.indexOf(group), left + Math.min(skips, SKIPS_AT_ONCE));
    if (entries.length === 0) group.waiting = 0;
    const handled: Entry[] = [];
    for (const entry of entries) {
      if (left === 0) break;
      const reason = reasonNotToFetch(crawl, entry, conditions);
      handled.push(change(crawl, entry, { status: reason ?? "FETCHING" }));
      if (reason) skips++;
      else {
        left--;
        state.requests[entry.kind === "FEED" ? "feeds" : "pages"]++;
        taken.push(entry);
      }
    }
    await frontier.save(handled);
    const renamed = handled.filter(({ status }) => status === "SAME_PAGE");
    await meet(
      crawl,
      renamed.map((entry) => ({
        ...groupOf(crawl, entry),
        url: entry.url,
        depth: entry.depth,
        isListed: entry.isListed,
      })),
    );
  }
  return taken;
}
