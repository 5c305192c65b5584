// Whether a fetched page is one that the run already has.
import { isHome } from "../values/home.ts";
import { segmentsOf } from "../values/url.ts";
import { type Crawl, identify, mark, meet } from "./crawl.ts";
import { cleanUrl, siteOf } from "./identity.ts";
import { pageNumberOf } from "./patterns.ts";
import { learnRewrite } from "./rewrites.ts";
import { type Entry, IN_SCOPE } from "./state.ts";
import type { Visit } from "./survey.ts";

/** A list's pages often name its first as canonical, and some sites name their home page everywhere. */
function ownUrlOf({ settings }: Crawl, { finalUrl, canonical, wanted, isList }: Visit): string {
  if (!canonical || isList || !(wanted || settings.mapOnly)) return finalUrl;
  const stated = new URL(canonical);
  return siteOf(stated) === siteOf(new URL(finalUrl)) && !isHome(canonical) ? canonical : finalUrl;
}

/** A short link gives way to the URL that it redirects to, if that is still to be fetched, so that results have the latter. */
async function givesWay(crawl: Crawl, entry: Entry, target: { url: URL; key: string }): Promise<boolean> {
  if (target.key === entry.key || entry.known || entry.depth === 0) return false;
  const [other] = await crawl.frontier.find([target.key]);
  if (other?.runId !== crawl.state.runId || other.status !== "WAITING") return false;
  await meet(crawl, [{ url: target.url.href, role: "given", depth: entry.depth }]);
  return true;
}

/** Judges by where the page redirected to, by its canonical link and by its content. */
export async function isFirstVisit(crawl: Crawl, entry: Entry, visit: Visit): Promise<boolean> {
  const { depth } = entry;
  const reached = identify(crawl, visit.finalUrl);
  const own = identify(crawl, ownUrlOf(crawl, visit));
  const isSameName = segmentsOf(own.url).at(-1) === segmentsOf(reached.url).at(-1);
  if (!visit.isList) learnRewrite(crawl.state.rewrites, cleanUrl(entry.url), own.url);
  if (visit.wanted && (await givesWay(crawl, entry, reached))) return false;
  if (crawl.settings.mapOnly && isSameName && own.key !== entry.key && depth > 0 && !reached.url.search) {
    // A map lists each page by its own URL.
    const [met] = await meet(crawl, [{ url: own.url.href, role: "link", depth }]);
    if (met && IN_SCOPE.includes(met.entry.status)) return false;
  }

  // Some sites give many pages one canonical link by mistake, so the headline must agree as well.
  const marks = [`at ${reached.key}`, `named ${own.key} ${pageNumberOf(reached.url) ?? ""} ${visit.headline}`];
  if (visit.digest && visit.wanted) marks.push(`shows ${visit.digest}`);
  if (!(await mark(crawl, entry, marks))) return false;

  const others = [reached, ...(isSameName && visit.wanted ? [own] : [])].filter(({ key }) => key !== entry.key);
  await meet(
    crawl,
    others.map(({ url }) => ({ url: url.href, role: "link", depth, skip: "SAME_PAGE" })),
  );
  return true;
}
