import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { QUERY_PARAMETER } from "../../page-types/rows/names.ts";
import { signal, type TypeSignal } from "./signal.ts";

const PRODUCT_PATH = /\/(?:produ[ck]t\w{0,2}|p|pd|dp|item|itm|ip)\/[^/]|productpage/i;

/** A file's path says nothing of the page in it. */
const addressOf = perPage((page: Page): URL | null => (/^https?:/.test(page.url) ? URL.parse(page.url) : null));

function inPath(pattern: RegExp): (page: Page) => boolean {
  return (page) => pattern.test(addressOf(page)?.pathname ?? "");
}

/** Whether a subdomain, or a word of the path, is one of these. */
function inAddress(words: string): (page: Page) => boolean {
  const pattern = new RegExp(`[/.](?:${words})[/.]`, "i");
  return (page) => pattern.test(`/${addressOf(page)?.hostname}${addressOf(page)?.pathname}/`);
}

function hasParameter(name: RegExp): (page: Page) => boolean {
  return (page) => [...(addressOf(page)?.searchParams ?? [])].some(([key, value]) => value !== "" && name.test(key));
}

/** What a page's URL says that it is. */
export const addressSignals: Record<string, TypeSignal> = {
  home: signal({ DOCUMENT: 1.5, LOCAL_BUSINESS: 1, ARTICLE: -2, PRODUCT: -1 }, inPath(/^\/$/)),
  productPath: signal({ PRODUCT: 3, PRODUCT_LIST: -1 }, inPath(PRODUCT_PATH)),
  numberedPath: signal({ PRODUCT: 1, ARTICLE: 1, JOB_POSTING: 1, DOCUMENT: -0.5 }, inPath(/\d{5}/)),
  categoryPath: signal(
    { PRODUCT_LIST: 2, LINK_LIST: 1.5 },
    inPath(/(?:categor[\w-]*|\/collections?|\/c|\/tags?)\/(?!.*\/products?\/)|\/page\/\d/i),
  ),
  paged: signal({ PRODUCT_LIST: 2, LINK_LIST: 1.5 }, hasParameter(/^(?:page|sort|order)/i)),
  query: signal({ SERP: 4, PRODUCT_LIST: 2, ARTICLE: -1, DOCUMENT: -1 }, hasParameter(QUERY_PARAMETER)),
  searchPath: signal({ SERP: 2, PRODUCT_LIST: 1 }, inAddress("search|s|web|results?")),
  datedPath: signal({ ARTICLE: 2.5 }, inPath(/\/(?:19|20)\d\d[/-]?[01]\d/)),
  /** Six words or more, as in a headline. */
  longSlug: signal({ ARTICLE: 1.5, PRODUCT: 0.5, PRODUCT_LIST: -1 }, inPath(/(?:[-_][a-z]{1,20}){5}/i)),
  newsPath: signal({ ARTICLE: 1.5, LINK_LIST: 1 }, inAddress("news|blogs?|articles?|story|stories|posts?")),
  manualPath: signal(
    { DOCUMENT: 3 },
    inAddress("docs?|documentation|developers?|manual|reference|api|guides?|wiki|help|learn|readthedocs"),
  ),
  recipePath: signal({ RECIPE: 2 }, (page) => lexiconOf(page).has("recipeName", addressOf(page)?.pathname ?? "")),
  jobPath: signal({ JOB_POSTING: 3 }, inAddress("jobs?[a-z]*|careers?|vacanc[a-z]+|apply")),
  eventPath: signal({ EVENT: 3 }, inPath(/\/(?:events?|e|tickets?)\/[^/]/i)),
  rankingPath: signal({ BESTSELLER: 10, PRODUCT_LIST: 1 }, inPath(/best-?sell|top-?sell|\/charts?\b/i)),
};
