import { hostOf } from "../values/url.ts";

const INDEX_FILE = /^(?:(?:index|default|home)\.\w{3,4}|home)$/i;
/** The languages and countries for which sites often have a home page. Any two letters would take in "tv" and "pc". */
const CODES = `ae ar at au be bg br ca ch cl cn co cs cz da de dk ee el en es et eu fi fr gb gr he hi hk hr hu id ie il in it ja
  jp ko kr lt lu lv mx my nb nl no nz ph pl pt ro rs ru sa se sg si sk sl sr sv th tr tw ua uk us vi vn za zh`;
const LOCALE = new RegExp(`^(?:[a-z]{2}[-_][a-z]{2}|${CODES.split(/\s+/).join("|")})$`, "i");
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
