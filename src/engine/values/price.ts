import { type DecimalMark, decimalMarkOf, type Locale } from "./conventions.ts";
import { currencyOf, type PlacedSign, signAfter, signBefore } from "./currency.ts";
import { localCurrencies } from "./currency-codes.ts";
import { fold } from "./fold.ts";
import type { Reading } from "./number.ts";
import { exponentOf, type IsDecimal, machineNumber, type Numeral, numeralsIn, valueOfNumeral } from "./numeral.ts";
import { matchAt, RANGE_WORD } from "./patterns.ts";

export { priceText } from "./price-text.ts";

export interface Price {
  amount: number;
  /** ISO 4217, only when the text has a sign and its meaning is certain. */
  currency?: string;
}

export interface FoundPrice extends Price {
  /** Whether a currency sign goes with the amount. */
  marked: boolean;
  /** The span of the amount and its signs in the text. */
  start: number;
  end: number;
}

interface SignedNumeral {
  numeral: Numeral;
  signs: PlacedSign[];
  start: number;
  end: number;
}

/** Currencies of a thousand minor units (ISO 4217), and the mark that their shops write before them. */
const THOUSANDTHS = new Map([
  ["KWD", "."],
  ["BHD", "."],
  ["OMR", "."],
  ["JOD", "."],
  ["LYD", ".,"],
  ["TND", ".,"],
]);
/** Currencies worth enough for fuel and small parts to be priced to three decimals, and their usual decimal mark. */
const FINELY_PRICED = new Map([
  ["USD", "."],
  ["GBP", "."],
  ["CAD", "."],
  ["AUD", "."],
  ["CHF", "."],
  ["EUR", ","],
]);

const NO_CENTS = /[.,] ?-{1,2}(?!\d)|[.,](?= ?[€$£])(?! ?[€$£] ?\d)/y;
const PERCENT = / ?%/y;
const BLANK_TO_END = /[\s*]{0,8}$/y;
const RANGE_GAP = new RegExp(`^ ?(?:${RANGE_WORD}) ?$`, "i");
const FREE = /^(?:free|gratis|grátis|gratuite?|gratuito|kostenlos|бесплатно|無料|免费|무료)[.!]?$/i;

/** Three digits after a lone mark are a group, unless the currency and the language both say otherwise. */
function decimalRule(currency: string | undefined, locale: Locale): IsDecimal {
  return (mark: DecimalMark, fraction: string): boolean => {
    const code = currency ?? localCurrencies(locale)[0];
    const marks = THOUSANDTHS.get(code ?? "");
    if (marks !== undefined) return marks.includes(mark) || mark === decimalMarkOf(locale);
    if (fraction === "000" || (code !== undefined && FINELY_PRICED.get(code) !== mark)) return false;
    return mark === decimalMarkOf(locale);
  };
}

function digitsOf(numeral: Numeral | undefined): string {
  return numeral !== undefined && exponentOf(numeral) === 0 ? (numeral.terms[0]?.digits ?? "") : "";
}

function hasCents(numeral: Numeral): boolean {
  return /[.,]\d\d?$/.test(digitsOf(numeral));
}

/** Whether the next numeral is this one's cents, set apart as in "35€99", "35€ 99" and "$119. 95". */
function isCentsOf(text: string, numeral: Numeral, next: Numeral, locale: Locale): boolean {
  if (digitsOf(next).length !== 2 || digitsOf(numeral) === "" || hasCents(numeral)) return false;
  const gap = text.slice(numeral.end, next.start);
  const isLast = matchAt(BLANK_TO_END, text, next.end) !== null;
  const isSigned = signAfter(text, next.end, locale) !== undefined;
  const hasPrefix = signBefore(text, numeral.start, locale) !== undefined;
  if (/^(?:[.,] | [.,] ?)$/.test(gap)) return hasPrefix ? isLast : isSigned;
  return !hasPrefix && !isSigned && (gap === "€" || (isLast && /^ ?€ ?$/.test(gap)));
}

/** Whether a sign between two numerals opens the second price, as in "2 $15.00", or closes the first. */
function opensNext(text: string, sign: PlacedSign, numeral: Numeral, next: Numeral, locale: Locale): boolean {
  if (next.start - sign.end > 1) return false;
  if (sign.end === next.start && sign.start > numeral.end) return true;
  const nextHasSuffix = signAfter(text, next.end, locale) !== undefined;
  return !nextHasSuffix && sign.start > numeral.end && !hasCents(numeral) && hasCents(next);
}

/** Gives each sign of a folded text to the one numeral it belongs to. */
function signNumerals(text: string, locale: Locale): SignedNumeral[] {
  const numerals = numeralsIn(text, locale);
  const signed: SignedNumeral[] = [];
  for (let index = 0; index < numerals.length; index++) {
    let numeral = numerals[index] as Numeral;
    const signs: PlacedSign[] = [];
    let start = numeral.start;
    // Two signs may stand together, as in "NZD $100".
    for (let count = 0; count < 2; count++) {
      const sign = signBefore(text, start, locale);
      if (sign === undefined || sign.start < (signed.at(-1)?.end ?? 0)) break;
      signs.push(sign);
      start = sign.start;
    }
    const hasPrefix = signs.length > 0;
    const cents = numerals[index + 1];
    if (cents !== undefined && isCentsOf(text, numeral, cents, locale)) {
      const infix = signAfter(text, numeral.end, locale);
      if (infix !== undefined) signs.push(infix);
      const digits = `${digitsOf(numeral)}.${digitsOf(cents)}`;
      numeral = { terms: [{ digits, exponent: 0 }], start: numeral.start, end: cents.end };
      index++;
    }
    const next = numerals[index + 1];
    let end = numeral.end + (matchAt(NO_CENTS, text, numeral.end)?.[0].length ?? 0);
    for (let count = 0; count < 2; count++) {
      const sign = signAfter(text, end, locale);
      if (sign === undefined) break;
      const nearsNext = next !== undefined && next.start - sign.end <= 1;
      if (nearsNext && (hasPrefix || count > 0 || opensNext(text, sign, numeral, next, locale))) break;
      signs.push(sign);
      end = sign.end;
    }
    if (signs.length > 0 || !matchAt(PERCENT, text, end)) signed.push({ numeral, signs, start, end });
  }
  return signed;
}

/** The signs that an unmarked end of a range takes from the other: "26 to 50 €", "$10-20". */
function signsOfRange(text: string, signed: SignedNumeral[], index: number): PlacedSign[] {
  const [before, own, after] = [signed[index - 1], signed[index], signed[index + 1]];
  if (own === undefined) return [];
  if (after && after.start === after.numeral.start && RANGE_GAP.test(text.slice(own.end, after.start))) {
    return after.signs;
  }
  const followsPrefixed = before && before.end === before.numeral.end;
  return followsPrefixed && RANGE_GAP.test(text.slice(before.end, own.start)) ? before.signs : [];
}

/** Every amount in a text, in order. Percentages, dates and version numbers are left out. */
export function findPrices(text: string, locale: Locale): FoundPrice[] {
  const folded = fold(text);
  if (!/\d/.test(folded)) return [];
  const signed = signNumerals(folded, locale);
  return signed.flatMap(({ numeral, signs: own, start, end }, index) => {
    const signs = own.length > 0 ? own : signsOfRange(folded, signed, index);
    const currency = currencyOf(signs, locale);
    const amount = valueOfNumeral(numeral, decimalRule(currency, locale));
    return amount === undefined ? [] : { amount, ...(currency && { currency }), marked: signs.length > 0, start, end };
  });
}

/** The price in a text: the first amount with a currency sign, or else the first amount. */
export function parsePrice(text: string, locale: Locale, { exact }: Reading = {}): Price | undefined {
  const machine = exact ? machineNumber(text) : undefined;
  if (machine !== undefined) return { amount: machine };
  const prices = findPrices(text, locale);
  const price = prices.find(({ marked }) => marked) ?? prices[0];
  if (price === undefined) return FREE.test(text.trim()) ? { amount: 0 } : undefined;
  const { amount, currency } = price;
  return currency === undefined ? { amount } : { amount, currency };
}
