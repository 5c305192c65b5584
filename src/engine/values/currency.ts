import { type Locale, languageOf, regionOf } from "./conventions.ts";
import { isCurrencyCode, localCurrencies } from "./currency-codes.ts";
import { type Sign, signNamed, signSpellings, WORDLIKE_CODES } from "./currency-signs.ts";
import { fold } from "./fold.ts";
import { LETTERS, matchAt } from "./patterns.ts";

/** A currency sign at its place in a text. */
export interface PlacedSign extends Sign {
  start: number;
  end: number;
}

const LETTER = `[${LETTERS}]`;
/** Not between two letters: "kr" is no sign in "kreativ", but "$" is one in "only$5". */
const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const SPELLINGS = signSpellings().map((spelling) => spelling.replace(/[$.]/g, "\\$&"));
const SIGN = `${EDGE}(${SPELLINGS.join("|")})${EDGE}`;
const SIGN_ANYWHERE = new RegExp(SIGN, "gi");
const SIGN_BEFORE = new RegExp(`(?<=${SIGN}(\\s{0,3}))`, "iy");
const SIGN_AFTER = new RegExp(`(\\s{0,3})${SIGN}`, "iy");

/** What the shared signs mean where nothing on the page points elsewhere. */
const USUAL_MEANINGS = new Set(["GBP", "RUB", "RON"]);

function place(written: string, start: number, text: string, locale: Locale): PlacedSign | undefined {
  const sign = signNamed(written);
  if (sign === undefined) return undefined;
  const end = start + written.length;
  if (sign.weak && !localCurrencies(locale).some((code) => sign.codes.includes(code))) {
    // "TOP 10" is a heading, but "TRY 49.90" and "PHP 1,200" are prices on any page.
    const beside = text.slice(Math.max(0, start - 6), end + 10);
    if (!WORDLIKE_CODES.has(written) || !/\d[.,]\d\d/.test(beside)) return undefined;
  }
  return { codes: sign.codes, weak: sign.weak, start, end };
}

/** The sign that ends at a position of a folded text, or a little before it. */
export function signBefore(text: string, position: number, locale: Locale): PlacedSign | undefined {
  const [, written, gap = ""] = matchAt(SIGN_BEFORE, text, position) ?? [];
  return written === undefined ? undefined : place(written, position - gap.length - written.length, text, locale);
}

/** The sign that starts at a position of a folded text, or a little after it. */
export function signAfter(text: string, position: number, locale: Locale): PlacedSign | undefined {
  const [, gap = "", written] = matchAt(SIGN_AFTER, text, position) ?? [];
  return written === undefined ? undefined : place(written, position + gap.length, text, locale);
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
  for (const match of folded.matchAll(SIGN_ANYWHERE)) {
    const sign = place(match[0], match.index, folded, locale);
    if (sign !== undefined && signs.push(sign) === 2) break;
  }
  return currencyOf(signs, locale);
}
