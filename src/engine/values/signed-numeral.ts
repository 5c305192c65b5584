import { centsAfter } from "./cents.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { type PlacedSign, signAfter, signBefore } from "./currency.ts";
import { hasDecimals, MASK, type Numeral, numeralsIn, valueOfNumeral } from "./numeral.ts";
import { isRangeGap, matchAt } from "./patterns.ts";

/** A numeral with the currency signs that belong to it, and the span of them all. */
interface SignedNumeral {
  numeral: Numeral;
  signs: PlacedSign[];
  start: number;
  end: number;
}

/** The ratio between the ends of a range beyond which a spaced dash is taken for punctuation. */
const WIDEST_SPACED_RANGE = 10;

const NO_CENTS = /[.,] ?-{1,2}(?!\d)|[.,](?= ?[€$£])(?! ?[€$£] ?\d)/y;
/** What follows a percentage, or an amount that was cut short or masked: "$1,…", "$1xx.99". */
const NO_AMOUNT = new RegExp(` ?%|[.,]…|${MASK}`, "y");

/** One decimal makes a score, as in "48 € 4.8". */
function hasCents(text: string, numeral: Numeral): boolean {
  return hasDecimals(numeral) && /\d\d$/.test(text.slice(numeral.start, numeral.end));
}

/** Whether a sign between two numerals opens the second price, as in "2 $15.00", or closes the first. */
function opensNext(text: string, sign: PlacedSign, numeral: Numeral, next: Numeral, locale: Locale): boolean {
  // After an amount with cents, a short whole number marks a footnote: "48,00 €1".
  const isFootnote = hasCents(text, numeral) && next.end - next.start <= 2;
  if (sign.end === next.start && sign.start > numeral.end) return !isFootnote;
  const nextHasSuffix = signAfter(text, next.end, locale) !== undefined;
  return !nextHasSuffix && sign.start > numeral.end && !hasDecimals(numeral) && hasCents(text, next);
}

/** Two signs may stand together, as in "NZD $100" and "100 $ CAD". */
function prefixesOf(text: string, numeral: Numeral, limit: number, locale: Locale): PlacedSign[] {
  const inner = signBefore(text, numeral.start, locale);
  // Before a whole number a name means something else: "Euro 2024", "Euro 6".
  if (inner?.isName && !hasDecimals(numeral)) return [];
  const outer = inner && signBefore(text, inner.start, locale);
  return [inner, outer].filter((sign): sign is PlacedSign => sign !== undefined && sign.start >= limit);
}

function suffixesOf(text: string, own: SignedNumeral, next: Numeral | undefined, locale: Locale): PlacedSign[] {
  const inner = signAfter(text, own.end, locale);
  if (inner === undefined) return [];
  const nearsNext = (sign: PlacedSign): boolean => next !== undefined && next.start - sign.end <= 1;
  if (next && nearsNext(inner) && (own.signs.length > 0 || opensNext(text, inner, own.numeral, next, locale)))
    return [];
  const outer = signAfter(text, inner.end, locale);
  return outer === undefined || nearsNext(outer) ? [inner] : [inner, outer];
}

/** Joins the cents that stand apart to their amounts. */
function joinCents(text: string, numerals: Numeral[], locale: Locale): SignedNumeral[] {
  const joined: SignedNumeral[] = [];
  for (const [at, numeral] of numerals.entries()) {
    const { start } = numeral;
    if (start < (joined.at(-1)?.end ?? 0)) continue;
    const cents = centsAfter(text, numeral, numerals[at + 1], locale);
    if (!cents) {
      joined.push({
        numeral,
        signs: [],
        start,
        end: numeral.end + (matchAt(NO_CENTS, text, numeral.end)?.[0].length ?? 0),
      });
      continue;
    }
    const { digits, end } = cents;
    const infix = signAfter(text, numeral.end, locale);
    joined.push({ numeral: { terms: [{ digits, exponent: 0 }], start, end }, signs: infix ? [infix] : [], start, end });
  }
  return joined;
}

/** Gives each sign of a folded text to the one numeral it belongs to. Percentages are left out. */
export function signNumerals(text: string, locale: Locale): SignedNumeral[] {
  const signed = joinCents(text, numeralsIn(text, locale), locale);
  for (const [index, own] of signed.entries()) {
    const prefixes = prefixesOf(text, own.numeral, signed[index - 1]?.end ?? 0, locale);
    own.signs.push(...prefixes);
    own.start = prefixes.at(-1)?.start ?? own.start;
    const suffixes = suffixesOf(text, own, signed[index + 1]?.numeral, locale);
    own.signs.push(...suffixes);
    own.end = suffixes.at(-1)?.end ?? own.end;
  }
  return signed.filter(({ numeral }) => !matchAt(NO_AMOUNT, text, numeral.end));
}

/** Whether two neighbours are the ends of a range, unlike those of "Model 15 - 799 €" and "$49 - 2 pack". */
function isRange(text: string, low: SignedNumeral, high: SignedNumeral, locale: Locale): boolean {
  const gap = text.slice(low.end, high.start);
  if (!isRangeGap(gap, lexiconIn(locale))) return false;
  // The magnitude of "50-60k" belongs to both ends, so it is left out of the comparison.
  const [from = 0, to = 0] = [low, high].map(({ numeral }) =>
    valueOfNumeral({ ...numeral, terms: [{ digits: numeral.terms[0]?.digits ?? "", exponent: 0 }] }, () => false),
  );
  return from <= to && (gap !== " - " || to <= from * WIDEST_SPACED_RANGE);
}

/** The signs that an unmarked end of a range takes from the other: "26 to 50 €", "$10-20". */
export function signsOfRange(text: string, signed: SignedNumeral[], index: number, locale: Locale): PlacedSign[] {
  const [before, own, after] = [signed[index - 1], signed[index] as SignedNumeral, signed[index + 1]];
  if (
    after &&
    after.end > after.numeral.end &&
    after.start === after.numeral.start &&
    isRange(text, own, after, locale)
  )
    return after.signs;
  return before && before.end === before.numeral.end && isRange(text, before, own, locale) ? before.signs : [];
}
