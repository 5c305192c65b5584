import { type Locale, lexiconIn } from "./conventions.ts";
import { signBefore } from "./currency.ts";
import { foldLine, spellFractions } from "./fold.ts";
import { hasDecimals, MASK, machineNumber, type Numeral, numeralsIn, type Reading, valueIn } from "./numeral.ts";
import { matchAt } from "./patterns.ts";

export { parseCount } from "./count.ts";

/** A number's size, and where its text ends. */
interface Size {
  value: number | undefined;
  end: number;
}

/** A caption may have digits of its own: "CO2: 120 g". */
const CAPTION = /^\p{L}[^:]{0,60}: (?=.*\d)/u;
const POWER_OF_TEN = /e([-+]?\d{1,3})(?![\d\p{L}])| ?[x×*·] ?10(?:\^([-+]?\d{1,3})|([⁻⁺]?[⁰¹²³⁴-⁹]{1,3}))/iuy;
const FRACTION = /(?:(\d{1,9})[ -])?(\d\d?)\/(\d\d?)(?![./]?\d)/y;
/** The denominators of measures. With another, "4/5" is as likely a score, and "1/12" a page or a date. */
const MEASURE = /^(?:[2348]|16|32|64)$/;
/** A power that was not read, a mask, or a letter that may be a magnitude as well as a unit: "10²", "45,xxx", "5M". */
const DOUBTFUL = new RegExp(
  String.raw`[⁰¹²³⁴-⁹⁻^]|${MASK}|(?<=(?<![\d.,])\d{1,3}(?:[.,]\d\d?)?) ?[KMB](?![\p{L}\d])`,
  "uy",
);
/** What follows is a remark, whose numbers are its own: "12 kg (26 lb)". */
const REMARK = /[(;|]|[,.] /;
/** The digit of "m2" belongs to the unit. */
const DIGIT = /(?!(?<=m)[23]\b)\d/;
const MINUS = /(?<=(?:^|[ (:=~<>\p{Sc}])-)/uy;
/** A dash that may be a bullet, a minus sign at the end, as ledgers print it, or an arrow that may stand for one. */
const STRAY_DASH = /^- |\d-$|[▼▾↓]/;

function sizeAt(line: string, numeral: Numeral, locale: Locale): Size {
  const fraction = matchAt(FRACTION, line, numeral.start);
  if (fraction !== null) {
    const [written, whole, above, below = ""] = fraction;
    const isFraction = Number(above) < Number(below) && (whole !== undefined || MEASURE.test(below));
    const value = isFraction ? Number(whole ?? 0) + Number(above) / Number(below) : undefined;
    return { value, end: numeral.start + written.length };
  }
  const value = valueIn(locale, numeral);
  const [written, ...powers] = matchAt(POWER_OF_TEN, line, numeral.end) ?? [];
  if (written === undefined) return { value, end: numeral.end };
  const mantissa = line.slice(numeral.start, numeral.end).replace(",", ".");
  const exponent = foldLine(powers.join("").normalize("NFKD"));
  return { value: machineNumber(`${mantissa}e${exponent}`), end: numeral.end + written.length };
}

/** Whether the number goes on with another, as in "10-20", "12:30" or "5 ft 11". A score's scale does not change it. */
function goesOn(rest: string, locale: Locale): boolean {
  const [clause = ""] = rest.split(REMARK, 1);
  const next = clause.search(DIGIT);
  if (next === -1) return false;
  const gap = clause.slice(0, next).trim();
  const isScale = /^(?:5|10|100)(?![.,/]?[1-9]|\d)\D*0?$/.test(clause.slice(next));
  return !(isScale && (gap === "/" || lexiconIn(locale).ends("outOf", gap)));
}

/**
 * The number in a text, with its sign and its magnitude: "-$5.20", "1.2k", "3.1E-05", "2½", "Weight: 1,250 g".
 * Undefined where more belongs to it than is understood.
 */
export function parseNumber(text: string, locale: Locale, { exact }: Reading = {}): number | undefined {
  const machine = exact ? machineNumber(text) : undefined;
  if (machine !== undefined) return machine;
  const line = spellFractions(foldLine(text)).replace(CAPTION, "");
  const [numeral] = numeralsIn(line, locale);
  if (numeral === undefined || STRAY_DASH.test(line)) return undefined;
  const { value, end } = sizeAt(line, numeral, locale);
  if (value === undefined || matchAt(DOUBTFUL, line, end) || goesOn(line.slice(end), locale)) return undefined;
  const sign = signBefore(line, numeral.start, locale);
  if (matchAt(MINUS, line, numeral.start) || (sign && matchAt(MINUS, line, sign.start))) return -value || 0;
  // Accounts put a loss in brackets, and reviews a score. A whole number there is a count.
  return /^\([^()]*\)$/.test(line) && (sign || hasDecimals(numeral)) ? undefined : value;
}
