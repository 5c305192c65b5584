import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";

/** Matches a sticky pattern at one position. A lookbehind in it reads what comes before that position. */
export function matchAt(sticky: RegExp, text: string, position: number): RegExpExecArray | null {
  sticky.lastIndex = position;
  return sticky.exec(text);
}

/** The source of a pattern for what joins the two ends of a range. */
export function rangeSource(lexicon: Lexicon): string {
  return `(?:[-~]|${lexicon.source("rangeTo")})`;
}

const rangeGap = perLexicon((lexicon: Lexicon): RegExp => new RegExp(`^ ?${rangeSource(lexicon)} ?$`, "i"));

/** Whether the text between two numbers makes them the ends of a range. */
export function isRangeGap(gap: string, lexicon: Lexicon): boolean {
  return rangeGap(lexicon).test(gap);
}
