import type { Locale } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import { countsSomething, isBracketed, OUT_OF, parseNumber, type Reading, valueIn } from "./number.ts";
import { hasDecimals, type Numeral, numeralsIn } from "./numeral.ts";

export interface Rating {
  value: number;
  /** The top of the scale, where the text states it. */
  best?: number;
}

const SCORE = String.raw`(?<![\d.,/])(?<value>\d{1,3}(?:[.,]\d{1,16})?)`;
const SCALE = String.raw`(?<![\d.,])(?<best>[3-7]|10|20|100)(?:[.,]0{1,2})?(?![.,/]?\d)`;
const SCORE_THEN_SCALE = new RegExp(
  `${SCORE} ?(?:[^\\d ]{3,12} )??(?:${OUT_OF}) ?(?:[a-zö]{3,9} )?${SCALE}(?! (?:reviews|ratings|votes))`,
  "i",
);
const SCALE_THEN_SCORE = new RegExp(
  `${SCALE} ?(?:つ星のうち|点満点中|段階中|[개점] ?(?:중|만점에)|(?:yıldız )?üzerinden) ?${SCORE}`,
  "i",
);
const FULL_MARKS = new RegExp(`${SCORE} ?[颗顆]?[星分][ ,(]{0,2}(?:最多|满分|滿分|共) ?${SCALE}`);
const PERCENTAGE = new RegExp(`${SCORE} ?%`);
const HALF = /(?<=\d)(?: ?½| 1[/⁄]2(?!\d))/;
/** "5-star rating: 4.2" names its scale before its score. */
const NAME_OF_SCALE = /^5(?:-\p{L}+| star\b)(?=[^\d(]{1,30}[0-4][.,]\d{1,2}(?![\dkm]))/iu;
/** A row of full stars alone says nothing: it is usually the backdrop that a style clips to the score. */
const STARS = /^(★{0,10})(½?)(☆{0,10})$/;

function decimal(text: string): number {
  return Number(text.replace(",", "."));
}

/** Tells "4 stars" and "4 rating" from the counts in "4 ratings" and "(4)". */
function isScore(line: string, numeral: Numeral): boolean {
  if (hasDecimals(numeral) || /^[2-9] rating$/i.test(line)) return true;
  return !countsSomething(line, numeral) && !isBracketed(line, numeral);
}

function ratingOfStars(line: string): Rating | undefined {
  const [, full = "", half = "", empty = ""] = STARS.exec(line.replaceAll(" ", "")) ?? [];
  const best = full.length + half.length + empty.length;
  if (full === "" || full.length === best || (best !== 5 && best !== 10)) return undefined;
  return { value: full.length + half.length / 2, best };
}

/** A score, with its scale if stated: "4.5", "4.5 out of 5", "9,2/10", "5つ星のうち4.3", "90%". It is not rescaled. */
export function parseRating(text: string, locale: Locale, reading: Reading = {}): Rating | undefined {
  const line = foldLine(text).replace(HALF, ".5").replace(NAME_OF_SCALE, "");
  const { value, best } =
    (SCALE_THEN_SCORE.exec(line) ?? FULL_MARKS.exec(line) ?? SCORE_THEN_SCALE.exec(line))?.groups ?? {};
  if (value !== undefined && best !== undefined) return { value: decimal(value), best: Number(best) };
  if (/^-?[\d.,]+$/.test(line)) {
    const number = parseNumber(line, locale, reading);
    return number === undefined ? undefined : { value: number };
  }
  const numeral = numeralsIn(line, locale).find((candidate) => isScore(line, candidate));
  const score = numeral && valueIn(locale, numeral);
  if (numeral === undefined || score === undefined) return ratingOfStars(line);
  return PERCENTAGE.exec(line)?.index === numeral.start ? { value: score, best: 100 } : { value: score };
}
