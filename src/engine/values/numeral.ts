import { type DecimalMark, type Locale, languageOf } from "./conventions.ts";
import { LETTERS, matchAt } from "./patterns.ts";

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
const BARE_FRACTION = String.raw`(?<=^|[ $€£(-])\.\d{1,6}(?![.,]?\d)`;
const DIGITS = new RegExp(String.raw`${SPACE_GROUPED}|\d+(?:[.,]\d+){0,8}|${BARE_FRACTION}`, "g");
const GROUPED = /^\d+(?:(?:,\d{2,3})*,\d{3}|(?:\.\d{3})+)?$/;
const MOST_EXACT_DIGITS = 15;

const MAGNITUDES: [exponent: number, words: string][] = [
  [3, "k thousand tsd tausend mil mille mila tys тыс тис хил bin rb ribu tn ألف nghìn 千 천"],
  [4, "万 萬 만"],
  [5, "lakh lakhs lac lacs लाख"],
  [6, "m mn mio mill mln mi million millions millionen millón millones milhão milhões milioni miljoen milyon"],
  [6, "млн jt juta triệu مليون 百万"],
  [7, "crore crores cr 千万 천만"],
  [8, "億 亿 억"],
  [9, "b bn billion mrd md mld milliard milliards milliarden млрд"],
];
const EXPONENTS = new Map(MAGNITUDES.flatMap(([exponent, words]) => words.split(" ").map((word) => [word, exponent])));
/** Abbreviations that mean another magnitude in one language, or one only there. 0 is none. */
const LOCAL_EXPONENTS = new Map([
  ["tr b", 3],
  ["id m", 9],
  ["cs mil", 6],
  ["sk mil", 6],
  ["ro mil", 6],
  ["hr mil", 6],
  ["en mil", 0],
  ["pt mi", 6],
  ["sv tn", 3],
  ["fr md", 9],
  ["en cr", 7],
]);
const ONLY_LOCAL = new Set(["mi", "tn", "md", "cr"]);
const MAGNITUDE = new RegExp(
  `( ?)([${LETTERS}]{1,10}(?![${LETTERS}\\d²³])|लाख|[千百천]?[万萬만]|[千천億亿억])(\\.(?= |$))?`,
  "y",
);
const CURRENCY_BEFORE = /(?<=[$€£¥₹] ?)/y;
const COUNTED_AFTER = / ?(?:[$€£+]|views|followers|results|reviews)/iy;

/** "M" and "B" also mean metres, sizes and bytes, so they need something that marks an amount. */
function isMagnitudeLetter(text: string, start: number, digits: string, letter: RegExpExecArray): boolean {
  const [whole, gap, written] = letter;
  if (matchAt(COUNTED_AFTER, text, letter.index + whole.length)) return true;
  if (gap === "" && matchAt(CURRENCY_BEFORE, text, start)) return true;
  const hasOneDecimal = /^\d{1,3}[.,]\d$/.test(digits);
  return written === "M" ? gap === "" || hasOneDecimal : written === "B" && hasOneDecimal;
}

function termAt(text: string, start: number, digits: string, locale: Locale): Term & { end: number } {
  const end = start + digits.length;
  const magnitude = matchAt(MAGNITUDE, text, end);
  const word = magnitude?.[2]?.toLowerCase() ?? "";
  if (magnitude === null || !EXPONENTS.has(word)) return { digits, exponent: 0, end };
  const exponent =
    LOCAL_EXPONENTS.get(`${languageOf(locale)} ${word}`) ?? (ONLY_LOCAL.has(word) ? 0 : EXPONENTS.get(word));
  const isDoubtful = (word === "m" || word === "b") && !isMagnitudeLetter(text, start, digits, magnitude);
  return !exponent || isDoubtful ? { digits, exponent: 0, end } : { digits, exponent, end: end + magnitude[0].length };
}

/** The numerals of a folded text, in order. */
export function numeralsIn(text: string, locale: Locale): Numeral[] {
  const numerals: Numeral[] = [];
  for (const { 0: digits, index: start } of text.matchAll(DIGITS)) {
    const term = termAt(text, start, digits, locale);
    const previous = numerals.at(-1);
    if (previous?.end === start && term.exponent < (previous.terms.at(-1)?.exponent ?? 0)) {
      previous.terms.push(term);
      previous.end = term.end;
    } else {
      numerals.push({ terms: [term], start, end: term.end });
    }
  }
  return numerals;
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

export function exponentOf(numeral: Numeral): number {
  return numeral.terms[0]?.exponent ?? 0;
}

/** The value of a number written as programs write them, such as "1.250" or "1e3". */
export function machineNumber(text: string): number | undefined {
  const value = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}
