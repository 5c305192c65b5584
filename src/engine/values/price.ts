import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { type DecimalMark, decimalMarkOf, type Locale, languageOf, lexiconIn, putsSignFirst } from "./conventions.ts";
import { currencyOf, parseCurrency } from "./currency.ts";
import { localCurrencies } from "./currency-codes.ts";
import { fold } from "./fold.ts";
import { type IsDecimal, machineNumber, type Reading, valueOfNumeral } from "./numeral.ts";
import { matchAt } from "./patterns.ts";
import { signNumerals, signsOfRange } from "./signed-numeral.ts";

export interface Price {
  amount: number;
  /** ISO 4217, only when the text has a sign and its meaning is certain. */
  currency?: string;
}

export interface FoundPrice extends Price {
  /** Whether a currency sign goes with the amount, or a dash in place of its cents, as in "69,-". */
  marked: boolean;
  /** The span of the amount and its signs in the text. */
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

/** Currencies of so little worth that "169.000" is never 169, and whose shops group digits with dots. */
const DOT_GROUPED = new Set(["IDR", "VND", "CLP", "COP", "PYG"]);

/** A larger number counts no coins, as in "1080p". */
const MOST_CENTS = 200;
const CENT_SIGN = / ?¢/y;
/** Only in English: elsewhere it may be a rouble or a page. */
const PENCE = /p\b/y;

const coinPatterns = perLexicon((lexicon: Lexicon) => ({
  cents: new RegExp(` ?(?:¢|${lexicon.source("cents")})`, "iy"),
  /** What stands around the price of a whole thing in coins, unlike "4K 60p", "50p Coin" and "50p per portion". */
  before: new RegExp(String.raw`(?<=^|[\n(]|\d[.,]\d\d |\dp |${lexicon.source("besideCoins")}:? ?)`, "iy"),
  after: new RegExp(String.raw` ?(?:$|[\n()*£$\d]|${lexicon.source("besideCoins")})`, "iy"),
}));

/**
 * Three digits after a lone mark are a group, unless the currency and the language both say otherwise. A price with
 * its sign in front, where the language puts it behind, is written the English way: "€1,106" on a German page.
 */
function decimalRule(currency: string | undefined, isSignFirst: boolean, locale: Locale): IsDecimal {
  return (mark: DecimalMark, fraction: string): boolean => {
    const code = currency ?? localCurrencies(locale)[0];
    const marks = THOUSANDTHS.get(code ?? "");
    if (marks !== undefined) return marks.includes(mark) || mark === decimalMarkOf(locale);
    if (fraction === "000" || (code !== undefined && FINELY_PRICED.get(code) !== mark)) return false;
    const isEnglish = locale.languages?.[0] === "en" || (isSignFirst && !putsSignFirst(locale));
    return mark === decimalMarkOf(locale) && !(mark === "," && isEnglish);
  };
}

function hundredthsOf(amount: number): number {
  return Number(`${amount}e-2`);
}

/** "99¢", or "85p" where the pound is at home, as a price in whole units. */
function inCoins(text: string, { amount, start, end }: FoundPrice, locale: Locale): FoundPrice | undefined {
  const pence = matchAt(PENCE, text, end);
  const coin = (pence ?? matchAt(CENT_SIGN, text, end))?.[0];
  if (coin === undefined || amount >= MOST_CENTS) return undefined;
  if (pence && !localCurrencies(locale).includes("GBP")) return undefined;
  const { before, after } = coinPatterns(lexiconIn(locale));
  if (!matchAt(before, text, start) || !matchAt(after, text, end + coin.length)) return undefined;
  const [local] = localCurrencies(locale);
  const whole = parseCurrency(pence ? "£" : "$", locale);
  // Many currencies have cents.
  const currency = pence || !local || local === whole ? whole : undefined;
  return { amount: hundredthsOf(amount), ...(currency && { currency }), marked: true, start, end: end + coin.length };
}

/** Every amount in a text, in order. Percentages, dates and version numbers are left out. */
export function findPrices(text: string, locale: Locale): FoundPrice[] {
  const folded = fold(text);
  if (!/\d/.test(folded)) return [];
  const signed = signNumerals(folded, locale);
  const prices: FoundPrice[] = [];
  for (const [index, { numeral, signs: own, start, end }] of signed.entries()) {
    const signs = own.length > 0 ? own : signsOfRange(folded, signed, index, locale);
    const currency = currencyOf(signs, locale);
    const amount = valueOfNumeral(numeral, decimalRule(currency, start < numeral.start, locale));
    if (amount === undefined) continue;
    const marked = signs.length > 0 || end > numeral.end;
    const price = currency ? { amount, currency, marked, start, end } : { amount, marked, start, end };
    prices.push(marked ? price : (inCoins(folded, price, locale) ?? price));
  }
  return prices;
}

/** Markup should have a decimal point and no groups, but templates often fill it with the amount as displayed. */
function machineAmount(text: string, { currency = "" }: Locale): number | undefined {
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  const isGrouped = mark === "," ? !THOUSANDTHS.has(currency) : mark === "." && DOT_GROUPED.has(currency);
  return machineNumber(isGrouped ? text.replace(/[.,]/, "") : text);
}

/** Whether an amount with no sign counts hundredths. Only a text that is known to be a price is read so freely. */
function isInCents(text: string, { amount, marked, end }: FoundPrice, locale: Locale): boolean {
  if (marked || amount >= MOST_CENTS) return false;
  return (
    matchAt(coinPatterns(lexiconIn(locale)).cents, text, end) !== null ||
    (languageOf(locale) === "en" && matchAt(PENCE, text, end) !== null)
  );
}

/** The price in a text: the first amount with a currency sign, or else the first amount. */
export function parsePrice(text: string, locale: Locale, { exact }: Reading = {}): Price | undefined {
  const machine = exact ? machineAmount(text.trim(), locale) : undefined;
  if (machine !== undefined) return { amount: machine };
  const prices = findPrices(text, locale);
  // In "85p (£1.70/kg)" the amount with a sign is not the price.
  const opensInCents = (one: FoundPrice): boolean => one.start === text.search(/\S/) && isInCents(text, one, locale);
  const price = prices.find((one, at) => one.marked || (at === 0 && opensInCents(one))) ?? prices[0];
  if (price === undefined) return lexiconIn(locale).is("freeOfCharge", text) ? { amount: 0 } : undefined;
  const { amount, currency } = price;
  if (isInCents(text, price, locale)) return { amount: hundredthsOf(amount) };
  return currency === undefined ? { amount } : { amount, currency };
}

const MONEY_LIKE = /\p{Sc}|\d[.,]\d\d(?![\d.,%])|\d ?(?:kr(?!\p{L})|zł|kč|руб|грн|円|元|원)/iu;

/** A quick guess, for telling parts of a page apart. A sign may stand in a text of its own. */
export function looksLikeMoney(text: string): boolean {
  return MONEY_LIKE.test(text);
}
