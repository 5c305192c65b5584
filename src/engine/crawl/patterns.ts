// What URLs of one kind have in common.

import { nameOfParameter, parametersOf } from "../values/tracking.ts";
import { segmentsOf } from "../values/url.ts";
import { isToken } from "./identity.ts";

/** The words that patterns keep, under the pattern of the path before them. */
export type Folders = Record<string, string[]>;

/** A place in a path that has had more words than this holds names of things, not of the site's parts. */
const MAX_WORDS_PER_PLACE = 12;
const MAX_PLACES = 300;
const MAX_PARTS = 8;

const PAGE_PARAMETER = /^(?:\w*page(?:d|_?n[a-z]*|_?index)?|pg|start|offset|skip)=\d+$/i;
const PAGE_IN_PATH = /\/page[/_-]?(\d+)(?:\.\w+|\/)?$/i;
const DATE =
  /[/=](?:19|2\d)\d\d(?:[/-]|&\w+=)(?:0?\d|1[012])(?:[/-][0-3]?\d)?(?:\/?$|\/?\?|&)|[?&](?:year|month|week|date)=/i;

function formOf(segment: string): string {
  const [, name = "", extension = ""] = /^(.*?)(\.[a-z]{2,5})?$/is.exec(segment) ?? [];
  return `${/^\d+$/.test(name) ? "#" : /\d{3}/.test(name) && !isToken(name) ? "*#" : "*"}${extension}`;
}

/** Such as `/products/*?colour`. It adds the words that it keeps to `folders`. */
export function patternOf(url: URL, folders: Folders): string {
  const segments = segmentsOf(url).slice(0, MAX_PARTS);
  let path = "";
  for (const [at, segment] of segments.entries()) {
    // The last segment names the page, unless it follows a name, as in /kettle-12/reviews, or is a script.
    const mayBeKept =
      at < segments.length - 1 || /[*#]$/.test(path) || (url.search !== "" && /\.(?:php|aspx?|jsp)$/.test(segment));
    const words = folders[`${path}/`] ?? [];
    const hasRoom =
      words.length < MAX_WORDS_PER_PLACE && (words.length > 0 || Object.keys(folders).length < MAX_PLACES);
    const isWord = mayBeKept && /^[a-z]{1,20}(?:[._-][a-z]{1,20})?$/i.test(segment);
    if (isWord && hasRoom && !words.includes(segment)) folders[`${path}/`] = [...words, segment];
    path += `/${isWord && folders[`${path}/`]?.includes(segment) ? segment : formOf(segment)}`;
  }
  const names = new Set(parametersOf(url).map((one) => nameOfParameter(one).replace(/\d+/g, "#").slice(0, 30)));
  return `${path || "/"}${names.size > 0 ? "?" : ""}${[...names].sort().slice(0, MAX_PARTS).join("&")}`;
}

/** The part of a URL that says which page of a list it is. */
export function pageNumberOf(url: URL): string | undefined {
  return parametersOf(url).find((parameter) => PAGE_PARAMETER.test(parameter)) ?? PAGE_IN_PATH.exec(url.pathname)?.[1];
}

/** Whether it names a month or a day, and nothing within that. */
export function isDated({ pathname, search }: URL): boolean {
  return DATE.test(pathname + search);
}

/** Whether a link asks for the same page with more parameters than a page number, as sorting and filters do. */
export function addsParameters(page: URL, link: URL): boolean {
  const settingsOf = (url: URL): string[] => parametersOf(url).filter((parameter) => !PAGE_PARAMETER.test(parameter));
  const pathOf = (url: URL): string => url.pathname.replace(PAGE_IN_PATH, "").replace(/\/$/, "");
  const [own, linked] = [settingsOf(page), settingsOf(link)];
  // Some sites serve every page from their root.
  if (pathOf(page) !== pathOf(link) || (own.length === 0 && segmentsOf(page).length === 0)) return false;
  return linked.length > own.length && own.every((parameter) => linked.includes(parameter));
}
