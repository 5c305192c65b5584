import { hostOf } from "../../values/url.ts";

const INDEX_FILE = /^(?:(?:index|default|home)\.\w{3,4}|home)$/i;
/** Any two letters, but for those that more often name a kind of goods than a language or a country. */
const LOCALE = /^(?!(?:tv|pc|cd|lp|dj|hp|lg|vr|ac|ps|ai|av|rc|rv|ev)$)[a-z]{2}(?:[-_][a-z]{2})?$/i;
/** Parameters by which a site's root serves other pages. */
const PAGE_PARAMETER = /^(?:[pqs]|page|route|product|article|post|search|(?:.*_)?id)$/i;

/** Whether a request for a particular page ended on a home page, which is how many sites say that it is gone. */
export function isRedirectToHome(requestedUrl: string, finalUrl: string): boolean {
  if (!URL.canParse(requestedUrl) || !URL.canParse(finalUrl)) return false;
  const [requested, final] = [new URL(requestedUrl), new URL(finalUrl)];
  if (!isHome(final) || isHome(requested)) return false;
  const path = segmentsOf(requested);
  // A section that moved up, as from /shop/tv to /tv, only looks like a locale.
  if (path.length === 0 || path.at(-1) === segmentsOf(final).at(-1)) return false;
  // A short link, or a section with a host of its own, rightly leads to another host's home page.
  return hostOf(requestedUrl) === hostOf(finalUrl) || path.length > 1;
}

function isHome(url: URL): boolean {
  const segments = segmentsOf(url);
  const namesPage = /^#!?\/./.test(url.hash) || [...url.searchParams.keys()].some((key) => PAGE_PARAMETER.test(key));
  return !namesPage && segments.length <= 2 && segments.every((segment) => LOCALE.test(segment));
}

function segmentsOf({ pathname }: URL): string[] {
  return pathname.split("/").filter((segment) => segment !== "" && !INDEX_FILE.test(segment));
}
