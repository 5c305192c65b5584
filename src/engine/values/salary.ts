import { type Lexicon, type Meaning, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import { exponentOf, numeralsIn } from "./numeral.ts";
import { isRangeGap, rangeSource } from "./patterns.ts";
import { type FoundPrice, findPrices } from "./price.ts";

/** The values of schema.org's `unitText` for pay. */
type SalaryPeriod = "HOUR" | "DAY" | "WEEK" | "MONTH" | "YEAR";

export interface Salary {
  min?: number;
  max?: number;
  currency?: string;
  period?: SalaryPeriod;
}

const PERIODS: [SalaryPeriod, Meaning][] = [
  ["HOUR", "perHour"],
  ["DAY", "perDay"],
  ["WEEK", "perWeek"],
  ["MONTH", "perMonth"],
  ["YEAR", "perYear"],
];
/** Currencies whose units are worth about the same, so that one range of pay holds for them all. */
const LIKE_DOLLARS = /^(?:USD|EUR|GBP|CHF|CAD|AUD|NZD|SGD)$/;
const USUAL_PAY: Record<SalaryPeriod, [least: number, most: number]> = {
  HOUR: [0, 2000],
  DAY: [0, 10_000],
  WEEK: [50, 15_000],
  MONTH: [100, 30_000],
  YEAR: [1000, Number.POSITIVE_INFINITY],
};
/** The most that the high end of a range is, in times its low end. "$45-$55,000" leaves something out. */
const WIDEST_RANGE = 20;
/** The name of an American pension plan, which looks like pay. */
const PENSION_PLAN = /(?<![$\d])401 ?\(?k\)?/gi;
/** In pay, the dash of "6 - 12 LPA" makes a range whose ends share their magnitude. */
const SPACED_RANGE = /(?<=(?<![\d.,])\d{1,3}(?:[.,]\d\d?)?) - (?=\d)/g;
/** How far from the amounts their qualifiers are looked for, in characters. */
const REACH = 40;

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const period = `(?: ?/?(?:[^\\d ]{1,4} )?${lexicon.source(...PERIODS.map(([, meaning]) => meaning))}\\.?)?`;
  const plus = lexicon.source("onTopOfPay");
  return {
    /** The low end may have its own period: "$20/hr - $25/hr". */
    rangeGap: new RegExp(`^${period} ?(?:${rangeSource(lexicon)}|${lexicon.source("and")}) ?$`, "i"),
    /** "Competitive + £2,000 bonus" */
    beforeExtra: new RegExp(`\\S ?(?:\\+|${plus}) ?(?:[a-z]{1,2} ){0,2}$`, "i"),
    extra: new RegExp(`^ (?:[a-z-]+ ){0,2}${lexicon.source("payExtra")}`, "i"),
    /** Another number or clause starts another fact: "£30,000, 4 days a week", "$90k plus annual bonus". */
    nextFact: new RegExp(`[\\d;|]|.\\+| ${plus} `, "i"),
  };
});

/** The pay period that a text names first: "per hour", "brutto/Monat". */
export function parsePeriod(text: string, lexicon: Lexicon): SalaryPeriod | undefined {
  const named = [[undefined, "perOtherPeriod"] as const, ...PERIODS].map(([name, meaning]) => ({
    name,
    index: text.search(lexicon.pattern(meaning)),
  }));
  return named.filter(({ index }) => index >= 0).sort((a, b) => a.index - b.index)[0]?.name;
}

function hasMagnitude(line: string, { start, end }: FoundPrice, locale: Locale): boolean {
  return numeralsIn(line.slice(start, end), locale).some((numeral) => exponentOf(numeral) > 0);
}

function boundsOf(amount: number, before: string, after: string, lexicon: Lexicon): Salary {
  // "No more than" ends in "more than", so the phrase that starts first counts.
  const [least = -1, most = -1] = (["rangeFrom", "upTo"] as const).map((meaning) =>
    before.search(lexicon.pattern(meaning, "ends")),
  );
  if (/^ ?~ ?$|[<≤]=? ?$/.test(before) || (most >= 0 && (least < 0 || most < least))) return { max: amount };
  if (least >= 0 || /[>≥]=? ?$/.test(before) || /^(?:\+(?! ?[a-z]{4})|~)/i.test(after)) return { min: amount };
  if (lexicon.is("upTo", after)) return { max: amount };
  return lexicon.starts("orMore", after) || lexicon.is("rangeFrom", after)
    ? { min: amount }
    : { min: amount, max: amount };
}

/** Forms preselect a period, and a text may name that of paydays or of the contract: "$52,000, paid monthly". */
export function isPlausiblePeriod(period: string, amount: number, currency: string | undefined): boolean {
  const range = Object.entries(USUAL_PAY).find(([name]) => period.toUpperCase().startsWith(name))?.[1];
  // No currency's unit is worth much more than a dollar, so the least holds for all.
  return !range || !(amount < range[0] || (amount >= range[1] && LIKE_DOLLARS.test(currency ?? "")));
}

/** A form that demands figures gets 1, 1 to 999,999 or its ends swapped from those who would name none. */
export function isPlausibleRange({ min, max }: Salary): boolean {
  return (max ?? min ?? 0) > 1 && (!min || !max || (min <= max && max <= WIDEST_RANGE * min));
}

/** Pay as a job posting states it: "$50-60k a year", "ab 14,50 € pro Stunde". One figure is both `min` and `max`. */
export function parseSalary(text: string, locale: Locale): Salary | undefined {
  const lexicon = lexiconIn(locale);
  const { rangeGap, beforeExtra, extra, nextFact } = patternsOf(lexicon);
  const line = foldLine(text).replace(PENSION_PLAN, "").replace(SPACED_RANGE, "-");
  // The 40 of "£12.50 - 40 hours" has the sign of the range that it seems to end, but none of its own.
  const prices = findPrices(line, locale).filter(
    ({ start, end }) =>
      /[^\d.,]/.test(line.slice(start, end)) || !lexicon.starts("workingTime", line.slice(end, end + REACH)),
  );
  let index = Math.max(
    0,
    prices.findIndex(({ marked }) => marked),
  );
  const gapAfter = (at: number): string => line.slice(prices[at]?.end, prices[at + 1]?.start);
  // In "entre 30 et 35 k€" the first marked amount is the high end.
  if (index > 0 && rangeGap.test(gapAfter(index - 1)) && /\d/.test(line.charAt(prices[index]?.start ?? 0))) index--;
  const [low, next] = [prices[index], prices[index + 1]];
  if (low === undefined) return undefined;
  // A range that goes down is a slip, unless the lower amount is an extra: "£45,000 - £5k car allowance".
  const isSlip = next?.marked && isRangeGap(gapAfter(index), lexicon) && !extra.test(line.slice(next.end));
  if (next && next.amount < low.amount && isSlip) return undefined;
  const high = next && next.amount >= low.amount && rangeGap.test(gapAfter(index)) ? next : undefined;
  const { end } = high ?? low;
  const before = line.slice(Math.max(0, low.start - REACH), low.start);
  const after = line.slice(end, end + REACH);
  if (beforeExtra.test(before) && extra.test(after)) return undefined;
  // The code that settles a "$" usually closes the range: "$50,000 - $60,000 CAD".
  const closesWithCode = high !== undefined && /[A-Z]{3}$/.test(line.slice(high.start, end));
  const currency = closesWithCode ? high.currency : (low.currency ?? high?.currency);
  // A magnitude may name the period too, as India's "LPA" (lakhs per annum) does.
  const qualifier = line.slice(low.start, end) + after.split(nextFact, 1)[0];
  const named = parsePeriod(qualifier, lexicon) ?? (/\d/.test(before) ? undefined : parsePeriod(before, lexicon));
  const period = named && isPlausiblePeriod(named, (high ?? low).amount, currency) ? named : undefined;
  const isBare = low.start === 0 && after === "";
  const isMoney = low.marked || high?.marked || period || isBare || hasMagnitude(line, high ?? low, locale);
  const bounds = high ? { min: low.amount, max: high.amount } : boundsOf(low.amount, before, after, lexicon);
  return isMoney && isPlausibleRange(bounds)
    ? { ...bounds, ...(currency && { currency }), ...(period && { period }) }
    : undefined;
}
