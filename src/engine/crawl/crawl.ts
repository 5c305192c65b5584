// One run of a crawl: its state over a frontier. The server and the command line differ only in who fetches.

import { type Group, groupIdFor, promiseOf, type Role } from "./focus.ts";
import { cleanUrl, keyOf, withoutSessions } from "./identity.ts";
import { patternOf } from "./patterns.ts";
import { rewritten } from "./rewrites.ts";
import { isFetchable, reasonToSkip } from "./scope.ts";
import type { CrawlSettings, CrawlState, Entry, Frontier, PageStatus } from "./state.ts";

export interface Crawl {
  settings: CrawlSettings;
  state: CrawlState;
  frontier: Frontier;
}

/** A URL that the crawl has come upon. */
export interface Find {
  url: string;
  role: Role;
  depth: number;
  /** Of a link. */
  place?: string;
  lastmod?: string | undefined;
  /** It is not to be fetched, whatever the scope. */
  skip?: "ACTION" | "NOTHING_NEW" | "SAME_PAGE" | undefined;
  isListed?: boolean;
  /** Of a link on the site's main way. */
  isMain?: boolean;
}

const BATCH = 2000;

export function identify({ state }: Crawl, address: string): { url: URL; bare: URL; key: string } {
  const url = rewritten(state.rewrites, cleanUrl(address));
  const bare = withoutSessions(url, state.sessionPlaces);
  return { url, bare, key: keyOf(bare) };
}

export function groupOf({ state }: Crawl, { groupId }: Entry): Group {
  return state.groups[groupId] as Group;
}

function count(crawl: Crawl, entry: Entry, change: 1 | -1): void {
  const { counts, examples } = crawl.state;
  if (entry.status === "WAITING") groupOf(crawl, entry).waiting += change;
  if (entry.status === "FETCHING") groupOf(crawl, entry).fetching += change;
  if (entry.kind !== "PAGE") return;
  counts[entry.status] = (counts[entry.status] ?? 0) + change;
  examples[entry.status] ??= entry.url.slice(0, 500);
}

/** Changes an entry of this run, and the counts with it. The caller saves it. */
export function change(crawl: Crawl, entry: Entry, changes: Partial<Entry>): Entry {
  count(crawl, entry, -1);
  count(crawl, Object.assign(entry, changes), 1);
  return entry;
}

function statusOf({ settings, state }: Crawl, { role, depth, skip }: Find, url: URL): PageStatus {
  if (role === "feed") return isFetchable(url) ? "WAITING" : "NOT_A_PAGE";
  const isStart = role === "given" && depth === 0;
  return (isStart ? undefined : reasonToSkip(settings, new URL(state.home), url, depth)) ?? skip ?? "WAITING";
}

function groupIdOf({ state }: Crawl, { role, place, isMain = false }: Find, url: URL, known: Entry["known"]): number {
  if (role === "feed" || role === "given" || known) return groupIdFor(state.groups, role === "feed" ? role : "given");
  const pattern = patternOf(url, state.folders);
  // A sort or a filter is the same thing under every category.
  const id = groupIdFor(state.groups, role, role === "variation" ? pattern.replace(/^.*\?/, "?") : pattern, place);
  (state.groups[id] as Group).isMain ||= isMain;
  return id;
}

/** A URL that is met again may now be less deep, vouched for by a sitemap, or linked from a better place. */
function meetAgain(crawl: Crawl, entry: Entry, find: Find, url: URL): Partial<Entry> | undefined {
  const isOpen = ["WAITING", "TOO_DEEP", "NOTHING_NEW"].includes(entry.status);
  const mayMove = isOpen || (entry.status === "ACTION" && find.place === undefined);
  const changes: Partial<Entry> = {
    ...(find.isListed && !entry.isListed && { isListed: true }),
    ...(find.lastmod && !entry.lastmod && { lastmod: find.lastmod }),
  };
  if (entry.kind === "PAGE" && find.role !== "feed" && mayMove) {
    const status = statusOf(crawl, find, url);
    if (status === "SAME_PAGE") changes.status = status;
    if (status === "WAITING") {
      const groupId = groupIdOf(crawl, find, url, entry.known);
      const [before, after] = [groupOf(crawl, entry), crawl.state.groups[groupId] as Group];
      // The place of a link says more than a sitemap does, until the sitemap's pattern has proved itself.
      const isBetter =
        before.place === "" ? before.useful <= before.fetched * 0.9 : promiseOf(after) > promiseOf(before);
      const moves =
        entry.status !== "WAITING" ||
        after.role === "given" ||
        (before.role !== "given" && after.role !== "variation" && isBetter);
      if (moves && (groupId !== entry.groupId || entry.status !== status)) Object.assign(changes, { status, groupId });
      if (find.depth < entry.depth) changes.depth = find.depth;
    }
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}

export interface Met {
  entry: Entry;
  isNew: boolean;
  /** No list had linked to it before. */
  isOpened: boolean;
}

/** Adds URLs to the frontier, each once. */
export async function meet(crawl: Crawl, finds: readonly Find[]): Promise<Met[]> {
  const { state, frontier } = crawl;
  const met: Met[] = [];
  for (let from = 0; from < finds.length; from += BATCH) {
    const batch = finds.slice(from, from + BATCH).map((find) => ({ find, ...identify(crawl, find.url) }));
    const entries = new Map((await frontier.find(batch.map(({ key }) => key))).map((entry) => [entry.key, entry]));
    const changed = new Set<Entry>();
    for (const { find, url, bare, key } of batch) {
      const earlier = entries.get(key);
      if (earlier?.runId === state.runId) {
        met.push({ entry: earlier, isNew: false, isOpened: Boolean(find.isListed) && !earlier.isListed });
        const changes = meetAgain(crawl, earlier, find, bare);
        if (changes) changed.add(change(crawl, earlier, changes));
        continue;
      }
      const known = earlier?.known ?? null;
      const status = statusOf(crawl, known ? { ...find, skip: undefined } : find, bare);
      const entry: Entry = {
        ...{ key, runId: state.runId, status, known, depth: find.depth, lastmod: find.lastmod ?? null },
        kind: find.role === "feed" ? "FEED" : "PAGE",
        // A page keeps the URL of its earlier results.
        url: earlier?.known ? earlier.url : url.href,
        groupId: status === "WAITING" ? groupIdOf(crawl, find, bare, known) : groupIdFor(state.groups, "link"),
        isListed: find.isListed ?? false,
      };
      count(crawl, entry, 1);
      entries.set(key, entry);
      changed.add(entry);
      met.push({ entry, isNew: true, isOpened: true });
    }
    await frontier.save([...changed]);
  }
  return met;
}

export async function startCrawl(crawl: Crawl, urls: readonly string[] = []): Promise<void> {
  const given = urls.map((url): Find => ({ url, role: "given", depth: 1 }));
  await meet(crawl, [{ url: crawl.settings.url, role: "given", depth: 0 }, ...given]);
}

/** Gives marks to a page, unless another page has one of them. */
export async function mark({ state, frontier }: Crawl, owner: Entry, marks: readonly string[]): Promise<boolean> {
  const keys = [...new Set(marks)].map((text) => ` ${text}`);
  const taken = await frontier.find(keys);
  if (taken.some(({ runId, url }) => runId === state.runId && url !== owner.key)) return false;
  const marked = { ...owner, kind: "MARK", url: owner.key, status: "SAME_PAGE", known: null } as const;
  await frontier.save(keys.map((key) => ({ ...marked, key })));
  return true;
}
