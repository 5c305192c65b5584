// Which URLs to fetch next, and which to leave. URLs are judged in groups, by what the group's fetched pages brought.

/**
 * How a URL was come by. Those that were `given`, by the user or an earlier run, and feeds are never starved. A
 * `variation` sorts or filters a page, and a `dated` URL may be one of a calendar's endless days.
 */
export type Role = "feed" | "given" | "link" | "paging" | "dated" | "variation";

/** URLs of one pattern that were linked from one place in a layout. */
export interface Group {
  role: Role;
  pattern: string;
  /** Empty for URLs from a sitemap. */
  place: string;
  /** It is reached from the start through lists alone, as a menu, its categories and their pages are. */
  isMain: boolean;
  waiting: number;
  fetching: number;
  fetched: number;
  /** How many of the fetched brought something new. */
  useful: number;
  /** How much has been fetched in vain since the last that did. */
  misses: number;
  /** How many links lie between its pages and wanted ones. Null until it has led to one. */
  distance: number | null;
}

const MAX_GROUPS = 1000;

/** How many pages a group may fetch in vain before it has brought anything. */
const PATIENCE: Record<Role, number> = {
  feed: Number.POSITIVE_INFINITY,
  given: Number.POSITIVE_INFINITY,
  link: 6,
  paging: 4,
  dated: 4,
  variation: 2,
};
/** A site's top-level pages have nothing in common, and any one of them may be the way to all the rest. */
const TOP_LEVEL_PATIENCE = 25;
/** A group that goes on at its earlier rate has five times its usual gap between useful pages once in 150 gaps. */
const GAPS = 5;

export function groupIdFor(groups: Group[], role: Role, pattern = "", place = ""): number {
  const name = groups.length < MAX_GROUPS ? { role, pattern, place } : { role, pattern: "", place: "" };
  const find = (wanted: typeof name): number =>
    groups.findIndex(
      (group) => group.pattern === wanted.pattern && group.place === wanted.place && group.role === role,
    );
  const known = Math.max(find({ role, pattern, place }), groups.length < MAX_GROUPS ? -1 : find(name));
  if (known >= 0) return known;
  const counts = { waiting: 0, fetching: 0, fetched: 0, useful: 0, misses: 0 };
  return groups.push({ ...name, ...counts, isMain: false, distance: null }) - 1;
}

function isTopLevel({ role, pattern, place, waiting, fetched }: Group): boolean {
  return role === "link" && place !== "" && /^\/[^/]*$/.test(pattern) && waiting + fetched <= TOP_LEVEL_PATIENCE;
}

function patienceOf(group: Group, groups: readonly Group[]): number {
  const { role, pattern, place, waiting, fetched, useful, misses } = group;
  const usual = PATIENCE[role];
  if (useful > 0 || usual === Number.POSITIVE_INFINITY) return usual + (GAPS * (fetched - misses)) / (useful || 1);
  if (isTopLevel(group)) return TOP_LEVEL_PATIENCE;
  // A pattern that has failed wherever else it was linked gets one more try from each new place.
  const others = groups.filter((other) => other !== group && other.pattern === pattern && other.role === role);
  const hasFailed = others.every((other) => other.useful === 0) && others.some((other) => other.misses >= usual);
  const least = hasFailed ? 1 : usual;
  // Leaving many links wrongly loses more than leaving few.
  const sample = role === "link" ? Math.sqrt(waiting) / 2 : 0;
  // A sitemap mixes all kinds of page more than one place in a layout does.
  return place === "" ? least + sample : Math.max(least, sample);
}

/** How many more of its URLs may be requested now. */
export function allowanceOf(group: Group, groups: readonly Group[]): number {
  return Math.min(group.waiting, Math.ceil(patienceOf(group, groups) - group.misses) - group.fetching);
}

export function isStarved(group: Group, groups: readonly Group[]): boolean {
  return group.misses > 0 && group.misses >= patienceOf(group, groups);
}

/** Whether its URLs have a query, and the site has others of the same form without one. */
export function hasPlainerPattern({ role, pattern }: Group, groups: readonly Group[]): boolean {
  const [path, query] = pattern.split("?");
  if (role !== "link" || query === undefined) return false;
  return groups.some((other) => other.pattern === path && other.role === role && other.waiting + other.fetched > 1);
}

/**
 * From 0 to 1: how soon its pages should be fetched. A site's main way has each page once, whereas tags, archives and a
 * sitemap that mixes all kinds of page repeat it at a higher cost. They go after it, and are left only what it missed.
 */
export function promiseOf(group: Group): number {
  const { role, place, isMain, fetched, fetching, useful, distance } = group;
  // The estimated share of its next pages that are useful.
  const share = (useful + 0.6) / (fetched + (useful > 0 ? 0 : fetching) + 1);
  if (distance === 0) return share ** 2;
  if (role === "variation") return 0.001 * share;
  if (role === "dated") return 0.2 * share;
  return 0.4 * share + (isMain || place === "" ? 0.4 : 0);
}

/** What a fetched page brought. */
export interface Yield {
  isWanted: boolean;
  /** The groups of the URLs that no list had linked to before. */
  opened: readonly Group[];
  /** It lists wanted pages, in a selection that no other page had. */
  isNewList: boolean;
}

/** Credits a page to its group, and says whether it was useful. */
export function credit(group: Group, groups: readonly Group[], { isWanted, opened, isNewList }: Yield): boolean {
  group.fetched++;
  // Only a step towards wanted pages counts, or two endless groups could keep each other going.
  const steps = opened.flatMap((target) => {
    const distance = target.role === "given" ? 0 : target.distance;
    const isNearer = distance !== null && (distance === 0 || distance < (group.distance ?? Number.POSITIVE_INFINITY));
    return isNearer && !isStarved(target, groups) ? distance + 1 : [];
  });
  if (isWanted || steps.length > 0) {
    group.distance = Math.min(isWanted ? 0 : Math.min(...steps), group.distance ?? Number.POSITIVE_INFINITY);
    group.useful++;
    group.misses = 0;
    return true;
  }
  // A list may hold something new on any of its pages. One that opens an untried group cannot be judged yet.
  const isUndecided = opened.some(({ role, fetched }) => role === "link" && fetched === 0);
  if (isNewList && group.role === "paging") group.misses = 0;
  else group.misses += isUndecided || (isNewList && group.role === "link") ? 1 / 3 : 1;
  return isUndecided;
}
