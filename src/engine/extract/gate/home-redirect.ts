import { isHomePath } from "../../values/home.ts";
import { hostOf, segmentsOf } from "../../values/url.ts";

/** Parameters by which a site's root serves other pages. */
const PAGE_PARAMETER = /^(?:[pqs]|page|route|product|article|post|search|(?:.*_)?id)$/i;

/** A redirect may add parameters of its own, such as the address that was asked for. */
function servesHome({ hash, searchParams, pathname }: URL): boolean {
  const namesPage = /^#!?\/./.test(hash) || [...searchParams.keys()].some((key) => PAGE_PARAMETER.test(key));
  return !namesPage && isHomePath(pathname);
}

/** Whether a request for a particular page ended on a home page, which is how many sites say that it is gone. */
export function isRedirectToHome(requestedUrl: string, finalUrl: string): boolean {
  if (!URL.canParse(requestedUrl) || !URL.canParse(finalUrl)) return false;
  const [requested, final] = [new URL(requestedUrl), new URL(finalUrl)];
  if (!servesHome(final) || servesHome(requested)) return false;
  const path = segmentsOf(requested);
  // A section that moved up, as from /shop/tv to /tv, only looks like a locale.
  if (path.length === 0 || path.at(-1) === segmentsOf(final).at(-1)) return false;
  // A short link, or a section with a host of its own, rightly leads to another host's home page.
  return hostOf(requestedUrl) === hostOf(finalUrl) || path.length > 1;
}
