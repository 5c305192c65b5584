// Cents that are written apart from their amount, as in "35€99", "49:90 kr", "$19⁹⁹" and "49 zł 99 gr".
import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { signAfter, signBefore } from "./currency.ts";
import { exponentOf, hasDecimals, type Numeral } from "./numeral.ts";
import { matchAt } from "./patterns.ts";

export interface Cents {
  /** The whole amount, with a decimal point. */
  digits: string;
  end: number;
}

const BLANK_TO_END = /[\s*]{0,8}$/y;
const RAISED = /[.,]?([⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹])/y;

const centsWord = perLexicon((lexicon: Lexicon): RegExp => new RegExp(` ?${lexicon.source("cents")}`, "iy"));

function digitsOf(numeral: Numeral): string {
  return exponentOf(numeral) === 0 ? (numeral.terms[0]?.digits ?? "") : "";
}

/** Whether the marks between two numerals, and the signs around them, make the second the first one's cents. */
function isMarkedAsCents(text: string, numeral: Numeral, next: Numeral, locale: Locale): boolean {
  const gap = text.slice(numeral.end, next.start);
  const isLast = matchAt(BLANK_TO_END, text, next.end) !== null;
  const suffix = signAfter(text, next.end, locale);
  const hasPrefix = signBefore(text, numeral.start, locale) !== undefined;
  if (/^(?:[.,] | [.,] ?)$/.test(gap)) return hasPrefix ? isLast : suffix !== undefined;
  const isNoTime = Number(digitsOf(numeral)) > 24 || Number(digitsOf(next)) >= 60;
  if (gap === ":" && isNoTime && text[next.end] === "/") return true;
  // In "until 18:30 €49" the sign is the next amount's.
  if (/^[:'·]$/.test(gap)) return hasPrefix || (suffix !== undefined && !matchAt(/ ?\d/y, text, suffix.end));
  if (gap === " ") return hasPrefix && isLast;
  return !hasPrefix && !suffix && (gap === "€" || (isLast && /^ ?€ $/.test(gap)));
}

/** The cents that follow a whole number, in raised digits or as the next numeral. */
export function centsAfter(
  text: string,
  numeral: Numeral,
  next: Numeral | undefined,
  locale: Locale,
): Cents | undefined {
  const whole = hasDecimals(numeral) ? "" : digitsOf(numeral);
  const raised = whole ? matchAt(RAISED, text, numeral.end) : null;
  if (raised) return { digits: `${whole}.${raised[1]?.normalize("NFKD")}`, end: numeral.end + raised[0].length };
  if (!whole || !next || !/^\d\d$/.test(digitsOf(next))) return undefined;
  const digits = `${whole}.${digitsOf(next)}`;
  if (isMarkedAsCents(text, numeral, next, locale)) return { digits, end: next.end };
  const infix = signAfter(text, numeral.end, locale);
  const word = infix && next.start - infix.end <= 2 ? matchAt(centsWord(lexiconIn(locale)), text, next.end) : null;
  return word ? { digits, end: next.end + word[0].length } : undefined;
}
