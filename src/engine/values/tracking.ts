import { withoutAnchor } from "./url.ts";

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

/** A URL without its anchor, tracking parameters and well-known session ids. */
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
