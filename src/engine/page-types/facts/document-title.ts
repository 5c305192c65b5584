import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { ownTitlesOf } from "../../page/titles.ts";

/** What may stand before and after one part of a title. */
const jointsOf = perLexicon((lexicon: Lexicon): { opens: RegExp; closes: RegExp } => {
  const word = lexicon.source("atEmployer", "inPlace", "jobWord", "titleJoint");
  return {
    opens: new RegExp(`(?:^|[|:,•·»>(–—@] ?| - |(?:^| )${word} )$`),
    closes: new RegExp(`^(?:$| ?[|:,•·»>()–—@]| -| ${word})`),
  };
});
const LETTER = /[\p{L}\d]/u;

/** The form in which texts are compared: a title and a heading often differ in case, dashes and quotes. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[–—]/g, "-").replace(/[‘’]/g, "'");
}

export const titlesOf = perPage((page: Page): string[] => ownTitlesOf(page).map(keyOf));

/** How much of the document's title a text makes up, and whether it stands there between separators. */
export function placeInTitle(key: string, page: Page): { share: number; isPart: boolean } {
  const place = { share: 0, isPart: false };
  for (const title of titlesOf(page)) {
    const at = title.indexOf(key);
    if (at < 0) continue;
    const [before, after] = [title.slice(0, at), title.slice(at + key.length)];
    if (LETTER.test(before.slice(-1) + after.slice(0, 1))) continue;
    place.share = Math.max(place.share, key.length / title.length);
    const { opens, closes } = jointsOf(lexiconOf(page));
    place.isPart ||= opens.test(before) && closes.test(after);
  }
  return place;
}
