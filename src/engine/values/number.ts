import { decimalMarkOf, type Locale } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import { exponentOf, hasDecimals, machineNumber, type Numeral, numeralsIn, valueOfNumeral } from "./numeral.ts";
import { matchAt, RANGE_GAP, words } from "./patterns.ts";

export interface Reading {
  /** The text was written for programs, as a JSON number or a `content` attribute is, so "1.250" is 1.25. */
  exact?: boolean;
}

const COUNTED_STEMS = [
  "review|rating|vote|result|item|product|comment|opinion|answer|job|match|hit|view",
  "(?:kunden|sterne)?(?:bewertung|rezension)|ergebnis|treffer|stimme|artikel|produkt|avis|évaluation|résultat",
  "valoraci|reseña|opini|calificaci|voto|avalia|recensi|valutazion|risultat|voti|beoordeling|omdöm|anmeldelse",
  "wynik|ocen|hodnocen|yorum|değerlendirme|sonuç|ulasan|отзыв|оцен|голос|результат|товар|відгук",
  "件|個の評価|条|條|个|人|개|건|명",
].join("|");
const COUNTED = new RegExp(`\\+? ?(?:(?:customer|global|verified|total|user|product|de) )?(?:${COUNTED_STEMS})`, "iy");
const NONE = new RegExp(
  `^(?:no|keine|aucune?|pas d'|sin|sem|nessuna?|geen|brak|нет) ?(?:customer )?(?:${COUNTED_STEMS})`,
  "i",
);

/** What stands between a score and its scale, or between a page of results and their total. */
export const OUT_OF = `/|${words("out of|of|von|sur|de|su|van|uit|av|af|z|ze|na|din|из|з|dari|από|من")}`;
const OUT_OF_GAP = new RegExp(`^ ?(?:[^\\d ]{3,12} )??(?:${OUT_OF}) ?$`, "i");
const NOT_A_COUNT = / ?(?:%|-?stars?\b|stern|étoile|estrel|stelle|sterren|つ星|★|seconds?\b)/iy;
const MINUS = /(?<=(?:^|[ (:=])-)/y;

export function valueIn(locale: Locale, numeral: Numeral): number | undefined {
  return valueOfNumeral(numeral, (mark) => mark === (decimalMarkOf(locale) ?? "."));
}

/** The first number in a text, with its sign and its magnitude: "-3,5", "1.2k", "Weight: 1,250 g". */
export function parseNumber(text: string, locale: Locale, { exact }: Reading = {}): number | undefined {
  const machine = exact ? machineNumber(text) : undefined;
  if (machine !== undefined) return machine;
  const line = foldLine(text);
  const [numeral] = numeralsIn(line, locale);
  const value = numeral && valueIn(locale, numeral);
  return value && matchAt(MINUS, line, numeral.start) ? -value : value;
}

/** Whether a word for something that is counted, such as reviews or results, follows the numeral. */
export function countsSomething(line: string, numeral: Numeral): boolean {
  return matchAt(COUNTED, line, numeral.end) !== null;
}

export function isBracketed(line: string, numeral: Numeral): boolean {
  return (
    /[([] ?$/.test(line.slice(Math.max(0, numeral.start - 2), numeral.start)) &&
    /^\+? ?[)\]]/.test(line.slice(numeral.end, numeral.end + 3))
  );
}

/** The numerals that could be counts: not a score and its scale, nor the "1-20" of "1-20 of 300". */
function possibleCounts(line: string, numerals: Numeral[]): Numeral[] {
  const joins = (gap: RegExp, index: number): boolean => {
    const [left, right] = [numerals[index], numerals[index + 1]];
    return left !== undefined && right !== undefined && gap.test(line.slice(left.end, right.start));
  };
  const isScore = (index: number): boolean => {
    const numeral = numerals[index];
    return numeral !== undefined && hasDecimals(numeral);
  };
  const opensRange = (index: number): boolean =>
    joins(RANGE_GAP, index) && !isScore(index) && !joins(OUT_OF_GAP, index - 1);
  return numerals.filter((numeral, index) => {
    if (isScore(index) || matchAt(NOT_A_COUNT, line, numeral.end) || matchAt(MINUS, line, numeral.start)) return false;
    if (joins(OUT_OF_GAP, index) || opensRange(index) || opensRange(index - 1)) return false;
    const isScale = /^(?:5|10|100)$/.test(line.slice(numeral.start, numeral.end));
    return !(isScale && joins(OUT_OF_GAP, index - 1) && !opensRange(index - 2));
  });
}

/** How many there are of something: "1,284 reviews", "1.2k", "4.5 (87)", "1-20 of 300 results". */
export function parseCount(text: string, locale: Locale, { exact }: Reading = {}): number | undefined {
  if (exact && /^\d{1,15}\.00?$/.test(text)) return Number(text);
  const line = foldLine(text);
  if (NONE.test(line)) return 0;
  const counts = possibleCounts(line, numeralsIn(line, locale, { isCount: true })).flatMap((numeral) => {
    // A count is whole, so three digits after a mark are a group in any language.
    const value = exponentOf(numeral) === 0 ? valueOfNumeral(numeral, () => false) : valueIn(locale, numeral);
    return Number.isInteger(value) ? [{ numeral, value }] : [];
  });
  const named =
    counts.find(({ numeral }) => countsSomething(line, numeral)) ??
    counts.find(({ numeral }) => isBracketed(line, numeral));
  return (named ?? (counts.length === 1 ? counts[0] : undefined))?.value;
}
