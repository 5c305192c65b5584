import { lettersOf } from "../../fields/words.ts";
import { type Page, perPage } from "../../html/page.ts";
import { lineOf } from "../../html/text.ts";

/** In characters. */
const MAX_TITLE = 300;
const JOINTS = "at|in|for|hiring|bei|chez|en|w|v|jobs?|careers?|vacancy|position|opening|recipe|tickets";
const OPENS_PART = new RegExp(`(?:^|[|:,•·»>(–—@] ?| - |(?:^| )(?:${JOINTS}) )$`);
const CLOSES_PART = new RegExp(`^(?:$| ?[|:,•·»>()–—@]| -| (?:${JOINTS})(?![a-z]))`);
const LETTER = /[\p{L}\d]/u;

function previewOf(page: Page, property: string): string | undefined {
  return page
    .elementsByName("meta")
    .find((meta) => (meta.attribute("property") ?? meta.attribute("name")) === property)
    ?.attribute("content");
}

/** The form in which texts are compared: a title and a heading often differ in case, dashes and quotes. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[–—]/g, "-").replace(/[‘’]/g, "'");
}

export const titlesOf = perPage((page: Page): string[] => {
  const [title] = page.elementsByName("title");
  const titles = [title && lineOf(title), previewOf(page, "og:title")];
  return titles.flatMap((text) => (text ? keyOf(text.slice(0, MAX_TITLE).replace(/\s+/g, " ").trim()) : []));
});

/** How much of the document's title a text makes up, and whether it stands there between separators. */
export function standingInTitle(key: string, page: Page): { share: number; isPart: boolean } {
  const standing = { share: 0, isPart: false };
  for (const title of titlesOf(page)) {
    const at = title.indexOf(key);
    if (at < 0) continue;
    const [before, after] = [title.slice(0, at), title.slice(at + key.length)];
    if (LETTER.test(before.slice(-1) + after.slice(0, 1))) continue;
    standing.share = Math.max(standing.share, key.length / title.length);
    standing.isPart ||= OPENS_PART.test(before) && CLOSES_PART.test(after);
  }
  return standing;
}

const siteNamesOf = perPage((page: Page): Set<string> => {
  const labels = URL.parse(page.url)?.hostname.split(".") ?? [];
  const names = [...labels.slice(0, -1), ...labels.map((_label, at) => labels.slice(at).join(""))];
  return new Set([...names, previewOf(page, "og:site_name") ?? ""].map(lettersOf).filter(Boolean));
});

/** Whether a text is the site's own name, as its address or its social preview gives it. */
export function isSiteName(text: string, page: Page): boolean {
  return siteNamesOf(page).has(lettersOf(text));
}
