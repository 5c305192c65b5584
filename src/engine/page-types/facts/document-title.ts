import { type Page, perPage } from "../../page/html/page.ts";
import { ownTitlesOf } from "../common/head.ts";

const JOINTS = "at|in|for|hiring|bei|chez|en|w|v|jobs?|careers?|vacancy|position|opening|recipe|tickets";
const OPENS_PART = new RegExp(`(?:^|[|:,•·»>(–—@] ?| - |(?:^| )(?:${JOINTS}) )$`);
const CLOSES_PART = new RegExp(`^(?:$| ?[|:,•·»>()–—@]| -| (?:${JOINTS})(?![a-z]))`);
const LETTER = /[\p{L}\d]/u;

/** The form in which texts are compared: a title and a heading often differ in case, dashes and quotes. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[–—]/g, "-").replace(/[‘’]/g, "'");
}

export const titlesOf = perPage((page: Page): string[] => ownTitlesOf(page).map(keyOf));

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
