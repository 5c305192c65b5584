// When two URLs name one page.

import { tallied } from "../values/lists.ts";
import { segmentsOf, withoutAnchor } from "../values/url.ts";

/** Written by advertising, mail and analytics services, and by shop builders to say where a link stood. */
const TRACKING =
  /^(?:(?:utm|mtm|pk|hsa|pr|pd_rd|pf_rd)_\w+|[dg]clid|gclsrc|[gw]braid|gad_\w+|(?:fb|ms|tt|tw|y)clk?id|srsltid|igshid|mc_[ce]id|mkt_tok|_(?:ga|gl|hsenc|hsmi|pos|sid|ss|psq|fid)|ref_src)$/i;
const SESSION = /^(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid|sess(?:ion)?_?id)$/i;
/** Names that may also mean a shop or a story, so that the value must look like a token. */
const MAYBE_SESSION = /^(?:s|sid|sess|session|force_sid)$/i;
/** Java's path parameter, and ASP.NET's segment for sessions without cookies. */
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sid)=[^/]*|\/\((?:[A-Z]\(\w+\))+\)(?=\/)/gi;

/** Whether a text looks made by a random generator. */
export function isToken(text: string): boolean {
  return /(?=[a-z]{0,40}\d)(?=\d{0,40}[a-z])[a-z\d]{12}/i.test(text.slice(0, 200));
}

/** The parameters as they are written, since a server may tell `a` from `a=`, and `+` from `%20`. */
export function parametersOf({ search }: URL): string[] {
  return search.slice(1).split("&").filter(Boolean);
}

export function nameOfParameter(parameter: string): string {
  return parameter.replace(/=.*/s, "");
}

/** The host with its port, and without `www.`. */
export function siteOf({ host }: URL): string {
  return host.replace(/^www\./, "");
}

/** The URL to request: without its anchor, tracking parameters and well-known session ids. */
export function cleanUrl(address: string): URL {
  const url = new URL(withoutAnchor(address));
  const kept = parametersOf(url).filter((parameter) => {
    const name = nameOfParameter(parameter);
    return !TRACKING.test(name) && !SESSION.test(name) && !(MAYBE_SESSION.test(name) && isToken(parameter));
  });
  url.search = kept.join("&");
  url.pathname = url.pathname.replace(SESSION_IN_PATH, "");
  return url;
}

/** Each token of a URL by its place: a segment's number, or a parameter's name. */
function tokensOf(url: URL): [place: string, token: string][] {
  const segments = segmentsOf(url).map((segment, at): [string, string] => [`/${at}`, segment]);
  const parameters = parametersOf(url).map((one): [string, string] => [`?${nameOfParameter(one)}`, one]);
  return [...segments, ...parameters].filter(([, text]) => isToken(text));
}

/** The place of a session id that a page has put into nearly all its links, and that its own URL does not have. */
export function sessionPlaceIn(page: URL, links: readonly URL[]): string | undefined {
  const inner = links.filter((link) => siteOf(link) === siteOf(page) && link.href !== page.href);
  const added = inner.flatMap(tokensOf).filter(([, token]) => !page.href.includes(token));
  const counts = tallied(added.map((placed) => placed.join(" ")));
  return [...counts].find(([, count]) => count >= 4 && count >= 0.9 * inner.length)?.[0].split(" ")[0];
}

export function withoutSessions(url: URL, places: readonly string[]): URL {
  const sessions = places.length > 0 ? tokensOf(url).filter(([place]) => places.includes(place)) : [];
  if (sessions.length === 0) return url;
  const isKept = (part: string): boolean => !sessions.some(([, token]) => token === part);
  const bare = new URL(url);
  bare.pathname = url.pathname.split("/").filter(isKept).join("/");
  bare.search = parametersOf(url).filter(isKept).join("&");
  return bare;
}

/** RFC 3986, 6.2.2. */
function withOneSpelling(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

/** The same for clean URLs that differ in scheme, `www.`, a final slash, an index file or their parameters' order. */
export function keyOf(url: URL): string {
  const query = parametersOf(url)
    .filter((parameter) => !/^paged?=1$/.test(parameter))
    .sort();
  const path = segmentsOf(url).join("/");
  return withOneSpelling(`${siteOf(url)}/${path}${query.length > 0 ? "?" : ""}${query.join("&")}${url.hash}`);
}
