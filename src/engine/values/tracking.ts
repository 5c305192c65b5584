import { withoutAnchor } from "./url.ts";

/** Written by advertising, mail and analytics services, and by shop builders to say where a link stood. */
const TRACKING =
  /^(?:(?:utm|mtm|hsa|pd_rd|pf_rd)_\w+|pk_(?:campaign|kwd|keyword|source|medium|content|[cv]id)|pr_(?:prod_strat|rec_p?id|ref_pid|seq)|[dg]clid|gclsrc|[gw]braid|gad_\w+|(?:fb|ms|tt|tw|y)clk?id|srsltid|igshid|mc_[ce]id|mkt_tok|_(?:ga|gl|hsenc|hsmi|pos|sid|ss|psq|fid)|ref_src)$/i;
const SESSION = /^(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid|sess(?:ion)?_?id)$/i;
/** Java's path parameter, and ASP.NET's segment for sessions without cookies. */
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sid)=[^/]*|\/\((?:[A-Z]\(\w+\))+\)(?=\/)/gi;

/** The parameters as they are written, since a server may tell `a` from `a=`, and `+` from `%20`. */
export function parametersOf({ search }: URL): string[] {
  return search.slice(1).split("&").filter(Boolean);
}

export function nameOfParameter(parameter: string): string {
  return parameter.replace(/=.*/s, "");
}

export function withoutParameters(url: URL, isUnwanted: (name: string, parameter: string) => boolean): URL {
  const rest = new URL(url);
  rest.search = parametersOf(url)
    .filter((parameter) => !isUnwanted(nameOfParameter(parameter), parameter))
    .join("&");
  return rest;
}

/** A URL without its anchor, tracking parameters and well-known session ids. */
export function withoutTracking(address: string): URL {
  const url = new URL(withoutAnchor(address));
  url.pathname = url.pathname.replace(SESSION_IN_PATH, "");
  return withoutParameters(url, (name) => TRACKING.test(name) || SESSION.test(name));
}
