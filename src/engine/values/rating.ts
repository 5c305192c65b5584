import { type Lexicon, lexiconFor, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { countsSomething, isBracketed } from "./count.ts";
import { foldLine } from "./fold.ts";
import { parseNumber } from "./number.ts";
import { hasDecimals, type Numeral, numeralsIn, type Reading, valueIn } from "./numeral.ts";

export interface Rating {
  value: number;
  /** The top of the scale, where the text states it. */
  best?: number;
}

const SCORE = String.raw`(?<![\d.,/])(?<value>\d{1,3}(?:[.,]\d{1,16})?)`;
const SCALE = String.raw`(?<![\d.,])(?<best>[3-7]|10|20|100)(?:[.,]0{1,2})?(?![.,/]?\d)`;
const PERCENTAGE = new RegExp(`${SCORE} ?%`);
const HALF = /(?<=\d)(?: ?½| 1[/⁄]2(?!\d))/;
/** A row of full stars alone says nothing: it is usually the backdrop that a style clips to the score. */
const STARS = /^(★{0,10})(½?)(☆{0,10})$/;

/** A widget may be in another language than its page, and words between a score and its scale leave no doubt. */
const ALL_WORDS = lexiconFor();

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const word = "(?:[^\\d ]{3,12}|[一-龥]{1,2})";
  const outOf = `(?:${word}[ ,(]{1,2})??(?:/|${lexicon.source("outOf")}) ?(?:[a-zö]{3,9} )?`;
  return {
    scoreThenScale: new RegExp(`${SCORE} ?${outOf}${SCALE}(?! ${lexicon.source("countedThings")})`, "i"),
    scaleThenScore: new RegExp(`${SCALE} ?${lexicon.source("scaleFirst")} ?${SCORE}`, "i"),
    /** "5-star rating: 4.2" names its scale before its score. */
    nameOfScale: new RegExp(
      `^5(?:-${word}| ${lexicon.source("stars")})(?=[^\\d(]{1,30}[0-4][.,]\\d{1,2}(?![\\dkm]))`,
      "i",
    ),
  };
});

function decimal(text: string): number {
  return Number(text.replace(",", "."));
}

/** Tells "4 stars" and "4 rating" from the counts in "4 ratings" and "(4)". */
function isScore(line: string, numeral: Numeral, lexicon: Lexicon): boolean {
  if (hasDecimals(numeral) || (/^[2-9] /.test(line) && lexicon.is("oneRating", line.slice(2)))) return true;
  return !countsSomething(line, numeral, lexicon) && !isBracketed(line, numeral);
}

function ratingOfStars(line: string): Rating | undefined {
  const [, full = "", half = "", empty = ""] = STARS.exec(line.replaceAll(" ", "")) ?? [];
  const best = full.length + half.length + empty.length;
  if (full === "" || full.length === best || (best !== 5 && best !== 10)) return undefined;
  return { value: full.length + half.length / 2, best };
}

/** A score, with its scale if stated: "4.5", "4.5 out of 5", "9,2/10", "5つ星のうち4.3", "90%". It is not rescaled. */
export function parseRating(text: string, locale: Locale, reading: Reading = {}): Rating | undefined {
  const lexicon = lexiconIn(locale);
  const { scoreThenScale, scaleThenScore, nameOfScale } = patternsOf(ALL_WORDS);
  const line = foldLine(text).replace(HALF, ".5").replace(nameOfScale, "");
  const { value, best } = (scaleThenScore.exec(line) ?? scoreThenScale.exec(line))?.groups ?? {};
  if (value !== undefined && best !== undefined) return { value: decimal(value), best: Number(best) };
  if (/^-?[\d.,]+$/.test(line)) {
    const number = parseNumber(line, locale, reading);
    return number === undefined ? undefined : { value: number };
  }
  const numeral = numeralsIn(line, locale).find((candidate) => isScore(line, candidate, lexicon));
  const score = numeral && valueIn(locale, numeral);
  if (numeral === undefined || score === undefined) return ratingOfStars(line);
  return PERCENTAGE.exec(line)?.index === numeral.start ? { value: score, best: 100 } : { value: score };
}
