import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import {
  exponentOf,
  hasDecimals,
  MASK,
  type Numeral,
  numeralsIn,
  type Reading,
  valueIn,
  valueOfNumeral,
} from "./numeral.ts";
import { isRangeGap, matchAt } from "./patterns.ts";

const MINUS = /(?<=(?:^|[ (:=])-)/y;

const patternsOf = perLexicon((lexicon: Lexicon) => ({
  counted: new RegExp(`\\+? ?${lexicon.source("countedThings")}`, "iy"),
  none: new RegExp(`^${lexicon.source("negation")} ?${lexicon.source("countedThings")}`, "i"),
  outOfGap: new RegExp(`^ ?(?:[^\\d ]{3,12} )??(?:/|${lexicon.source("outOf")}) ?$`, "i"),
  otherUnit: new RegExp(
    ` ?(?:[%★^]|${MASK}|-?${lexicon.source("stars")}|(?=[^\\d ]{3})${lexicon.source("seconds")})`,
    "iy",
  ),
}));

/** Whether a word for something that is counted, such as reviews or results, follows the numeral. */
export function countsSomething(line: string, numeral: Numeral, lexicon: Lexicon): boolean {
  return matchAt(patternsOf(lexicon).counted, line, numeral.end) !== null;
}

export function isBracketed(line: string, numeral: Numeral): boolean {
  return (
    /[([] ?$/.test(line.slice(Math.max(0, numeral.start - 2), numeral.start)) &&
    /^\+? ?[)\]]/.test(line.slice(numeral.end, numeral.end + 3))
  );
}

/** The numerals that could be counts: not a score and its scale, nor the "1-20" of "1-20 of 300". */
function possibleCounts(line: string, numerals: Numeral[], lexicon: Lexicon): Numeral[] {
  const { outOfGap, otherUnit } = patternsOf(lexicon);
  const gapAfter = (index: number): string => {
    const [left, right] = [numerals[index], numerals[index + 1]];
    return left && right ? line.slice(left.end, right.start) : "";
  };
  const isPart = (index: number): boolean => outOfGap.test(gapAfter(index));
  const isScore = (index: number): boolean => {
    const numeral = numerals[index];
    return numeral !== undefined && hasDecimals(numeral);
  };
  const opensRange = (index: number): boolean =>
    isRangeGap(gapAfter(index), lexicon) && !isScore(index) && !isPart(index - 1);
  const isScale = ({ start, end }: Numeral): boolean => /^(?:5|10|100)$/.test(line.slice(start, end));
  return numerals.filter((numeral, index) => {
    if (isScore(index) || matchAt(otherUnit, line, numeral.end) || matchAt(MINUS, line, numeral.start)) return false;
    if (line[numeral.start - 1] === "^" || isPart(index) || opensRange(index) || opensRange(index - 1)) return false;
    // Without a word for what is counted, "3 of 12" may be a score, a rank or a page.
    const isTotal = opensRange(index - 2) || (countsSomething(line, numeral, lexicon) && !isScale(numeral));
    return !isPart(index - 1) || isTotal;
  });
}

/** How many there are of something: "1,284 reviews", "1.2k", "4.5 (87)", "1-20 of 300 results". */
export function parseCount(text: string, locale: Locale, { exact }: Reading = {}): number | undefined {
  if (exact && /^\d{1,15}\.00?$/.test(text)) return Number(text);
  const line = foldLine(text);
  const lexicon = lexiconIn(locale);
  if (patternsOf(lexicon).none.test(line)) return 0;
  const counts = possibleCounts(line, numeralsIn(line, locale, { isCount: true }), lexicon).flatMap((numeral) => {
    // A count is whole, so three digits after a mark are a group in any language.
    const value = exponentOf(numeral) === 0 ? valueOfNumeral(numeral, () => false) : valueIn(locale, numeral);
    return Number.isInteger(value) ? [{ numeral, value }] : [];
  });
  const named =
    counts.find(({ numeral }) => countsSomething(line, numeral, lexicon)) ??
    counts.find(({ numeral }) => isBracketed(line, numeral));
  return (named ?? (counts.length === 1 ? counts[0] : undefined))?.value;
}
