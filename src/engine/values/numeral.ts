import { type DecimalMark, decimalMarkOf, type Locale, lexiconIn } from "./conventions.ts";
import { magnitudeAfter } from "./magnitude.ts";
import { isRangeGap } from "./patterns.ts";

export interface Reading {
  /** The text was written for programs, as a JSON number or a `content` attribute is, so "1.250" is 1.25. */
  exact?: boolean;
}

/** Digits with their separators, times a power of ten that a word or a letter gives: "1,2" and 6 for "1,2 Mio.". */
interface Term {
  digits: string;
  exponent: number;
}

/** A number as written, before its separators are interpreted. Only the likes of "1万2000" have several terms. */
export interface Numeral {
  terms: Term[];
  start: number;
  end: number;
}

/** Decides whether the mark in "1,250" or "1.250" is a decimal one. No other shape leaves a doubt. */
export type IsDecimal = (mark: DecimalMark, fraction: string) => boolean;

const SPACE_GROUPED = String.raw`[1-9]\d{0,2}(?:[ ']\d{3}(?!\d)){1,5}(?:[.,]\d+)?`;
/** "$1, 299.00", where the comma has an element of its own. */
const SPACED_COMMA = String.raw`(?<=[$£€₹])[1-9]\d{0,2}, \d{3}\.\d\d(?!\d)`;
const BARE_FRACTION = String.raw`(?<=^|[ $€£(-])\.\d{1,6}(?![.,]?\d)`;
const DIGITS = new RegExp(String.raw`${SPACE_GROUPED}|${SPACED_COMMA}|\d+(?:[.,]\d+){0,8}|${BARE_FRACTION}`, "g");
const GROUPED = /^\d+(?:(?:,\d{2,3})*,\d{3}|(?:\.\d{3})+)?$/;
/** The source of a pattern for what hides a number's last digits: "45,xxx", "$1??". */
export const MASK = "[.,]?[xX?]{2,9}(?![a-zA-Z])";
const MOST_EXACT_DIGITS = 15;

/** The numerals of a folded text, in order. */
export function numeralsIn(text: string, locale: Locale, { isCount = false }: { isCount?: boolean } = {}): Numeral[] {
  const numerals: Numeral[] = [];
  // matchAll would copy the pattern, which costs more than the search.
  for (let match = DIGITS.exec(text); match; match = DIGITS.exec(text)) {
    const { 0: digits, index: start } = match;
    const afterDigits = start + digits.length;
    const { exponent = 0, end = afterDigits } = magnitudeAfter(text, start, afterDigits, locale, isCount) ?? {};
    const previous = numerals.at(-1);
    // Korean puts a space between the terms.
    const isSpaced =
      previous?.end === start - 1 &&
      /^[만억] $/.test(text.slice(start - 2, start)) &&
      (exponent > 0 || text[end] === "원");
    if (previous && (previous.end === start || isSpaced) && exponent < (previous.terms.at(-1)?.exponent ?? 0)) {
      previous.terms.push({ digits, exponent });
      previous.end = end;
    } else {
      numerals.push({ terms: [{ digits, exponent }], start, end });
    }
  }
  return numerals.map((numeral, at) => withMagnitudeOf(numerals[at + 1], numeral, text, locale));
}

/** The low end of "$40-50 million" takes the magnitude of the high end. */
function withMagnitudeOf(high: Numeral | undefined, low: Numeral, text: string, locale: Locale): Numeral {
  const [term] = low.terms;
  if (!high || !term || term.exponent > 0 || exponentOf(high) === 0) return low;
  const between = text.slice(low.end, high.start);
  // A spaced dash may only part two facts: "$4.99 - 5K sold".
  if (between === " - ") return low;
  const gap = between.replace(/\p{Sc}|\b[A-Z]{3}\b/gu, "").replace(/ +/g, " ");
  const lexicon = lexiconIn(locale);
  if (!isRangeGap(gap, lexicon) && !lexicon.is("and", gap)) return low;
  const scaled = { ...low, terms: [{ digits: term.digits, exponent: exponentOf(high) }] };
  return Number(valueIn(locale, scaled)) <= Number(valueIn(locale, high)) ? scaled : low;
}

/** Where the decimal mark stands in digits with separators, or -1. */
function decimalPosition(digits: string, isDecimal: IsDecimal): number {
  const position = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  if (position === -1) return -1;
  const mark = digits[position] === "," ? "," : ".";
  const whole = digits.slice(0, position);
  const fraction = digits.slice(position + 1);
  if (fraction.length !== 3) return position;
  if (whole.includes(mark)) return -1;
  return /^[1-9]\d{0,2}$/.test(whole) && !isDecimal(mark, fraction) ? -1 : position;
}

function valueOfTerm({ digits, exponent }: Term, isDecimal: IsDecimal): number {
  const position = decimalPosition(digits, isDecimal);
  const whole = (position === -1 ? digits : digits.slice(0, position)).replace(/[ ']/g, "") || "0";
  const fraction = position === -1 ? "0" : digits.slice(position + 1);
  if (whole.length > 2 * MOST_EXACT_DIGITS || !GROUPED.test(whole)) return Number.NaN;
  const integer = whole.replace(/[.,]/g, "");
  // Scaling in the decimal text is exact, where 1.1 * 1000 is not.
  return integer.length > MOST_EXACT_DIGITS ? Number.NaN : Number(`${integer}.${fraction}e${exponent}`);
}

/** A numeral's value; undefined if its separators make no number, as in a date or a version. */
export function valueOfNumeral(numeral: Numeral, isDecimal: IsDecimal): number | undefined {
  const value = numeral.terms.reduce((sum, term) => sum + valueOfTerm(term, isDecimal), 0);
  return Number.isNaN(value) ? undefined : value;
}

/** A numeral's value, where the locale's decimal mark settles "1,250". */
export function valueIn(locale: Locale, numeral: Numeral): number | undefined {
  return valueOfNumeral(numeral, (mark) => mark === (decimalMarkOf(locale) ?? "."));
}

export function exponentOf(numeral: Numeral): number {
  return numeral.terms[0]?.exponent ?? 0;
}

/** Whether a numeral ends in one or two decimals, as cents and scores do. */
export function hasDecimals(numeral: Numeral): boolean {
  return exponentOf(numeral) === 0 && /[.,]\d\d?$/.test(numeral.terms[0]?.digits ?? "");
}

/** The value of a number written as programs write them, such as "1.250" or "1e3". */
export function machineNumber(text: string): number | undefined {
  const value = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}
