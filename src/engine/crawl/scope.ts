import { compilePattern } from "../extract/field-rules.ts";
import { segmentsOf } from "../values/url.ts";
import { siteOf } from "./identity.ts";
import type { CrawlSettings, SkipReason } from "./state.ts";

const FILE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|mov|avi|webm|ogg|wav|pdf|docx?|xlsx?|pptx?|od[tsp]|epub|csv|zip|gz|tgz|bz2|xz|7z|rar|tar|exe|dmg|msi|apk|iso|css|json|xml|rss|atom|ics|woff2?|ttf)$/i;
/** A job's limit is 8,192. No page needs a URL near that, and traps make them. */
const MAX_URL_LENGTH = 2000;

function matches(patterns: readonly string[], url: URL): boolean {
  return patterns.some((pattern) => compilePattern(pattern).test(url.href));
}

export function isFetchable(url: URL): boolean {
  return url.href.length <= MAX_URL_LENGTH && url.hostname.length <= 253 && !url.username && !url.password;
}

/** A start that names a file, such as /manual/intro.html, stands for its folder. */
function isBelow(start: URL, url: URL): boolean {
  const folder = segmentsOf(new URL(start.pathname.replace(/\/[^/]*\.(?:html?|php|aspx?|jsp)$/i, "/"), start));
  const segments = segmentsOf(url);
  return folder.every((segment, at) => segments[at] === segment);
}

/** Why a crawl may not fetch a URL, if it may not. */
export function reasonToSkip(settings: CrawlSettings, home: URL, url: URL, depth: number): SkipReason | undefined {
  if (siteOf(url) !== siteOf(home)) return "OTHER_SITE";
  if (matches(settings.exclude, url)) return "EXCLUDED";
  if (!isBelow(home, url) && !matches(settings.include, url)) return "OUTSIDE_PATH";
  if (FILE.test(url.pathname) || !isFetchable(url)) return "NOT_A_PAGE";
  return settings.maxDepth !== null && depth > settings.maxDepth ? "TOO_DEEP" : undefined;
}

/** Pages that are not included still lead the way to those that are. */
export function isIncluded({ include }: CrawlSettings, url: URL): boolean {
  return include.length === 0 || matches(include, url);
}

/** Where a crawl is at home once its start has redirected. A site's root that leads to /en/ still means the whole site. */
export function homeAfter(start: URL, reached: URL): URL {
  return isBelow(start, reached) ? new URL(start.pathname, reached) : reached;
}

/** A crawl guesses where sitemaps are, so it is no failure that one is not there. */
export function isAbsentFeed({ code, status = 0 }: { code: string; status?: number | undefined }): boolean {
  return code === "NOT_A_FEED" || code === "ROBOTS_DISALLOWED" || [401, 403, 404, 410].includes(status);
}
