import { LETTERS } from "../lexicon/phrases.ts";
import { type Locale, languageOf, lexiconIn, regionOf } from "./conventions.ts";
import { isCurrencyCode, localCurrencies } from "./currency-codes.ts";
import { type Sign, signsOf, WORDLIKE_CODES } from "./currency-signs.ts";
import { fold } from "./fold.ts";
import { matchAt } from "./patterns.ts";

/** A currency sign at its place in a text. */
export interface PlacedSign extends Sign {
  start: number;
  end: number;
}

/** A sign has no edge between two letters: "kr" is none in "kreativ", but "$" is one in "only$5". */
const INSIDE_WORD = new RegExp(`(?<=[${LETTERS}])[${LETTERS}]`, "y");
/** A name that starts a compound, as in "16 Euro-Paletten", is no sign. */
const COMPOUND = new RegExp(`(?<=[${LETTERS}]{4})-[${LETTERS}]`, "y");
const GAP_AFTER = /\s{0,3}/y;
const GAP_BEFORE = /(?<=(\s{0,3}))/y;

/** What the shared signs mean where nothing on the page points elsewhere. */
const USUAL_MEANINGS = new Set(["GBP", "RUB", "RON", "CAD"]);

function signBetween(text: string, start: number, end: number, locale: Locale): PlacedSign | undefined {
  if (start < 0 || end > text.length) return undefined;
  const written = text.slice(start, end);
  const sign = signsOf(lexiconIn(locale)).named(written);
  if (sign === undefined || matchAt(INSIDE_WORD, text, start) || matchAt(INSIDE_WORD, text, end)) return undefined;
  if (matchAt(COMPOUND, text, end)) return undefined;
  if (sign.weak && !localCurrencies(locale).some((code) => sign.codes.includes(code))) {
    // "TOP 10" is a heading, but "TRY 49.90" and "PHP 1,200" are prices on any page.
    const beside = text.slice(Math.max(0, start - 6), end + 10);
    if (!WORDLIKE_CODES.has(written) || !/\d[.,]\d\d/.test(beside)) return undefined;
  }
  return { codes: sign.codes, weak: sign.weak, isName: sign.isName, start, end };
}

/** The sign that ends at a position of a folded text, or a little before it. */
export function signBefore(text: string, position: number, locale: Locale): PlacedSign | undefined {
  const end = position - (matchAt(GAP_BEFORE, text, position)?.[1]?.length ?? 0);
  for (const length of signsOf(lexiconIn(locale)).lengthsByLast.get(text.charAt(end - 1).toLowerCase()) ?? []) {
    const sign = signBetween(text, end - length, end, locale);
    if (sign !== undefined) return sign;
  }
  return undefined;
}

/** The sign that starts at a position of a folded text, or a little after it. */
export function signAfter(text: string, position: number, locale: Locale): PlacedSign | undefined {
  const start = position + (matchAt(GAP_AFTER, text, position)?.[0].length ?? 0);
  for (const length of signsOf(lexiconIn(locale)).lengthsByFirst.get(text.charAt(start).toLowerCase()) ?? []) {
    const sign = signBetween(text, start, start + length, locale);
    if (sign !== undefined) return sign;
  }
  return undefined;
}

/** The currency that the signs around one amount stand for, if it is certain: "$" and "CAD" together are CAD. */
export function currencyOf(signs: Sign[], locale: Locale): string | undefined {
  const [first] = signs;
  if (first === undefined) return undefined;
  const shared = first.codes.filter((code) => signs.every((sign) => sign.codes.includes(code)));
  const codes = shared.length > 0 ? shared : first.codes;
  if (codes.length <= 1) return codes[0];
  const local = localCurrencies(locale).find((code) => codes.includes(code));
  if (local !== undefined) return local;
  if (!codes.includes("USD")) return codes.find((code) => USUAL_MEANINGS.has(code));
  const language = languageOf(locale);
  return language === "en" || (language === undefined && regionOf(locale) === undefined) ? "USD" : undefined;
}

/** The ISO 4217 code of a code, a sign or the first currency named in a text, if it is certain. */
export function parseCurrency(text: string, locale: Locale): string | undefined {
  const folded = fold(text).trim();
  if (folded.length === 3 && isCurrencyCode(folded.toUpperCase())) return folded.toUpperCase();
  const signs: PlacedSign[] = [];
  for (let position = 0; position < folded.length && signs.length < 2; ) {
    const sign = signAfter(folded, position, locale);
    if (sign !== undefined) signs.push(sign);
    position = sign?.end ?? position + 1;
  }
  return currencyOf(signs, locale);
}
