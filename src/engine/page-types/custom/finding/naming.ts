import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { fitOf, likenessOf, tokensOf } from "./terms.ts";
import type { Wanted } from "./wanted.ts";

/** How well the texts of one page name one field, each from 0 to 1. */
export interface Naming {
  /** A caption, a heading, a unit or a key. */
  ofText(text: string): number;
  /** Whether it is what this field or another of the type is called. */
  isFieldName(text: string): boolean;
  /** Classes, ids and the like, which have many words that mean nothing. */
  ofMarkup(names: string): number;
}

/** In characters. */
const MAX_NAME = 60;
/** What is left of a match that another field of the type has more of. */
const LOST_TO_RIVAL = 0.4;

const tokensIn = perPageAnd((text: string): string[] => tokensOf(text));

function memo(compute: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text: string): number => known.get(text) ?? (known.set(text, compute(text)).get(text) as number);
}

export const namingOf: (wanted: Wanted, page: Page) => Naming = perPageAnd(
  ({ terms, rivals, fieldNames, synonyms, lessons }: Wanted, page: Page): Naming => {
    const ofText = memo((text) => {
      if (text.length > MAX_NAME) return 0;
      // "Weight (kg)" and "Author(s)" are named by what comes before the bracket.
      const bare = text.replace(/(?<=\S) ?\([^()]*\)\W*$/, "");
      const tokens = tokensIn(bare, page);
      const synonym = synonyms.filter(([meaning]) => lexiconOf(page).is(meaning, bare)).map(([, degree]) => degree);
      const fit = Math.max(fitOf(tokens, terms), ...synonym);
      return fit > 0 && rivals.some((rival) => fitOf(tokens, rival) > fit) ? fit * LOST_TO_RIVAL : fit;
    });
    const taught = lessons.flatMap(({ classes }) => classes);
    const ofClass = memo((name) => {
      const tokens = tokensIn(name.slice(0, MAX_NAME), page);
      const held = terms.names.map(({ words, degree }) => {
        const matches = words.map((term) => Math.max(0, ...tokens.map((word) => likenessOf(word, term))));
        return (
          degree *
          Math.min(...matches) ** 2 *
          (matches.length > 0 && likenessOf(tokens.at(-1) ?? "", words.at(-1) ?? "") > 0 ? 0.9 : 0.6)
        );
      });
      return Math.max(fitOf(tokens, terms) ** 2, ...held, taught.includes(name) ? 0.6 : 0);
    });
    const isFieldName = (text: string): boolean =>
      ofText(text) >= 0.8 || fieldNames.some((one) => fitOf(tokensIn(text, page), one) >= 0.7);
    return { ofText, isFieldName, ofMarkup: memo((names) => Math.max(0, ...(names.match(/\S+/g) ?? []).map(ofClass))) };
  },
);
