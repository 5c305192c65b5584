import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { tabTitleOf } from "../../page/head.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isSiteName, titlePartsOf } from "../../page/titles.ts";
import { foldLine } from "../../values/fold.ts";
import { ownTextOf } from "./own-text.ts";

/** A heading, or a part of the title. */
export interface Headline {
  /** In `plainWords`, without an "Oops" or an "Error 404" before or after them. */
  words: string;
  status?: number;
  /** It has an apology, which the name of a book or a product hardly has. */
  apologises: boolean;
}

const MAX_HEADLINE = 150;
const STATUS = /\b(?:30[12]|40[0134]|410|429|451|503|1020)\b/;

const edgesOf = perLexicon((lexicon: Lexicon): RegExp => {
  const filler = `(?:${lexicon.source("apology")}|${STATUS.source})`;
  return new RegExp(`^(?:${filler} ?)+|(?: ${filler})+$`, "gi");
});

/** In lower case, with one space for any punctuation but an apostrophe. */
export function plainWords(text: string): string {
  return foldLine(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}']+/gu, " ")
    .trim();
}

/** What a page calls itself. Headings that only apologise or name the site are left out. */
export const headlinesOf = perPage(
  (page: Page): { titleParts: Headline[]; headings: Headline[]; wholeText: Headline } => {
    const { headings, text, lexicon } = ownTextOf(page);
    const title = tabTitleOf(page) ?? "";
    const headlineOf = (line: string): Headline => {
      const whole = plainWords(line.slice(0, MAX_HEADLINE));
      const edges = whole.match(edgesOf(lexicon))?.join(" ") ?? "";
      const status = Number(STATUS.exec(edges)?.[0]) || undefined;
      return { words: whole.replace(edgesOf(lexicon), ""), status, apologises: /\p{L}/u.test(edges) };
    };
    return {
      titleParts: title.length > MAX_HEADLINE ? [] : titlePartsOf(title).map(headlineOf),
      headings: headings
        .map(headlineOf)
        .filter((one) => (one.words === "" ? one.status : !isSiteName(one.words, page))),
      wholeText: headlineOf(text),
    };
  },
);
