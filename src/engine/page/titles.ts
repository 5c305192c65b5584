import { lettersOf } from "../values/words.ts";
import { metaText, tabTitleOf } from "./head.ts";
import { type Page, perPage } from "./html/page.ts";
import { lexiconOf } from "./languages.ts";

/** In characters. */
const MAX_TITLE = 300;

/** What parts a title from the names of its site and section. Splitting at it keeps it, at the odd places. */
export const TITLE_SEPARATOR = /(\s[-–—·•»/:]{1,2}\s|\s?[|｜]\s?|(?<=[\u3000-\u9fff])(?:--?|_))/;
const MAX_PARTS = 6;

/** What a page calls itself in a browser's tab and in a social preview. */
export const ownTitlesOf: (page: Page) => string[] = perPage((page: Page): string[] =>
  [tabTitleOf(page), metaText(page, "og:title")].flatMap(
    (title) => title?.slice(0, MAX_TITLE).replace(/\s+/g, " ") || [],
  ),
);

const siteNamesOf = perPage((page: Page): Set<string> => {
  const labels = URL.parse(page.url)?.hostname.split(".") ?? [];
  const hosts = labels.slice(0, -1).flatMap((label, at) => [label, labels.slice(at).join("")]);
  const names = [...hosts, metaText(page, "og:site_name") ?? ""].map(lettersOf).filter(Boolean);
  return new Set(names.flatMap((name) => [name, `the${name}`]));
});

/** Whether a text is the site's own name, as its address or its social preview gives it. */
export function isSiteName(text: string, page: Page): boolean {
  return siteNamesOf(page).has(lettersOf(text));
}

/** Whether a text heads a part of the site, as "Job details" and "Acme Careers" do. */
export function isSiteHeading(text: string, page: Page): boolean {
  const [, name = "", last = ""] = /^(.+) (\S+)$/.exec(text) ?? [];
  return [text, ...(isSiteName(name, page) ? [last] : [])].some((one) => lexiconOf(page).is("siteHeading", one));
}

/** Every run of a title's parts that neither begins nor ends with the site's name, the longest first. */
export function spansOf(title: string, page: Page): string[] {
  const pieces = title.split(TITLE_SEPARATOR, 2 * MAX_PARTS + 1);
  if (pieces.length > 2 * MAX_PARTS) return [title];
  const ends = pieces.flatMap((piece, at) => (at % 2 === 1 || isSiteName(piece, page) ? [] : at));
  const spans = ends.flatMap((from) => ends.flatMap((to) => (to < from ? [] : pieces.slice(from, to + 1).join(""))));
  return spans.sort((a, b) => b.length - a.length);
}

export function longestPartOf(title: string, page: Page): string {
  return spansOf(title, page).find((span) => !TITLE_SEPARATOR.test(span)) ?? title;
}

export function withoutSiteName(title: string, page: Page): string {
  return spansOf(title, page)[0] ?? title;
}

export function titlePartsOf(title: string): string[] {
  return title.split(TITLE_SEPARATOR).filter((_, at) => at % 2 === 0);
}
