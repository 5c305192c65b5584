import { hostOf, isHome, segmentsOf } from "../../values/url.ts";

/** Whether a request for a particular page ended on a home page, which is how many sites say that it is gone. */
export function isRedirectToHome(requestedUrl: string, finalUrl: string): boolean {
  if (!URL.canParse(requestedUrl) || !URL.canParse(finalUrl)) return false;
  const [requested, final] = [new URL(requestedUrl), new URL(finalUrl)];
  if (!isHome(finalUrl) || isHome(requestedUrl)) return false;
  const path = segmentsOf(requested);
  // A section that moved up, as from /shop/tv to /tv, only looks like a locale.
  if (path.length === 0 || path.at(-1) === segmentsOf(final).at(-1)) return false;
  // A short link, or a section with a host of its own, rightly leads to another host's home page.
  return hostOf(requestedUrl) === hostOf(finalUrl) || path.length > 1;
}
