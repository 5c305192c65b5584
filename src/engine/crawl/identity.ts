// When two URLs name one page.

import { tallied } from "../values/lists.ts";
import { nameOfParameter, parametersOf, withoutParameters, withoutTracking } from "../values/tracking.ts";
import { segmentsOf } from "../values/url.ts";

/** Names that may also mean a shop or a story, so that the value must look like a token. */
const MAYBE_SESSION = /^(?:s|sid|sess|session|force_sid)$/i;

/** Whether a text looks made by a random generator. */
export function isToken(text: string): boolean {
  return /(?=[a-z]{0,40}\d)(?=\d{0,40}[a-z])[a-z\d]{12}/i.test(text.slice(0, 200));
}

/** The URL to request. */
export function cleanUrl(address: string): URL {
  return withoutParameters(
    withoutTracking(address),
    (name, parameter) => MAYBE_SESSION.test(name) && isToken(parameter),
  );
}

/** The host with its port, and without `www.`. */
export function siteOf({ host }: URL): string {
  return host.replace(/^www\./, "");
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
