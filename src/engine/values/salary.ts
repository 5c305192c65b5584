import type { Locale } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import { exponentOf, numeralsIn } from "./numeral.ts";
import { ENDING, RANGE_WORD, words } from "./patterns.ts";
import { type FoundPrice, findPrices } from "./price.ts";

/** The values of schema.org's `unitText` for pay. */
type SalaryPeriod = "HOUR" | "DAY" | "WEEK" | "MONTH" | "YEAR";

export interface Salary {
  min?: number;
  max?: number;
  currency?: string;
  period?: SalaryPeriod;
}

function period(spaced: string, unspaced: string): RegExp {
  return new RegExp(`${words(spaced.replaceAll("*", ENDING))}|${unspaced}`, "i");
}

/** "*" stands for a word's ending. */
const PERIODS: [SalaryPeriod, RegExp][] = [
  [
    "HOUR",
    period(
      "hour|hourly|hr|h|p/?h|stunde|stundenlohn|std|stündlich|heure|horaire|hora|ora|orari[ao]|uur|timme|godz*|час|saatlik",
      "時給|时薪|時薪|小时|시급",
    ),
  ],
  [
    "DAY",
    period(
      "day|daily|diem|p/?d|tag|tagessatz|jour|journalier|día|dia|diarios?|giorno|dag|dzień|день|смену|günlük",
      "日給|日薪|일급",
    ),
  ],
  [
    "WEEK",
    period(
      "week|weekly|wk|p/?w|woche|wöchentlich|semaine|hebdomadaire|semana*|settiman*|vecka|tydzień|неделю|haftalık",
      "週給|周薪|주급",
    ),
  ],
  [
    "MONTH",
    period(
      "month|monthly|mo|mth|pcm|p\\.?m|monat*|mtl|mois|mensuel*|mes|mês|mensual*|mensa[il]s?|mese|mensil[ei]|maand*|månad*|måned*|mies*|měsíc*|měsíčně|мес*|місяць|aylık|bulan|tháng",
      "月給|月収|月薪|[/每]月|월급",
    ),
  ],
  [
    "YEAR",
    period(
      "year|yearly|yr|annum|annual*|p\\.? ?a|lpa|jahr|jahres*|jährlich|(?<=/ ?|par |l')an|année|annuel*|año|anual*|ano|anno|annu[ei]|jaar*|år|rok|rocznie|год|рік|yıllık",
      "年収|年俸|年薪|[/每]年|연봉",
    ),
  ],
];
/** Periods that schema.org has no value for, although they contain the name of one. */
const OTHER_PERIOD = /bi-?(?:week|month)|semi-?month|fortnight|every (?:two|other)/i;

const RANGE_GAP = new RegExp(`^(?: ?(?:/|per |an? )[^\\d ]{1,8})? ?(?:${RANGE_WORD}|and|und|et|y|e|en) ?$`, "i");
const UP_TO = new RegExp(
  `(?:${words("up to|max|maximum|bis(?: zu)?|jusqu'à|hasta|até|fino a|tot|do|до")}|最大|最高|^~)[.: ]{0,2}$`,
  "i",
);
const FROM = new RegExp(
  `${words("from|min|minimum|starting at|at least|ab|partir de|dès|desde|da|vanaf|od|от|від")}[.: ]{0,2}$`,
  "i",
);
const AND_MORE = /^(?:\+(?! ?[a-z]{4})|~|以上|起| or more| and up)/i;
/** What leads up to a sum that comes on top of the pay: "Competitive + £2,000 bonus". */
const ON_TOP = /\S ?(?:\+|\bplus) ?(?:an? |up to )?$/i;
const EXTRA = /^ (?:[a-z-]+ ){0,2}(?:bonus|allowance|commission)/i;
const NOT_PAY = /^(?:\(k\)| ?(?:\+ ?)?(?:hours|hrs|years|days|weeks|months|stunden|heures|horas)\b)/i;
/** How far from the amounts their qualifiers are looked for, in characters. */
const REACH = 40;

/** The pay period that a text names first: "per hour", "brutto/Monat". */
function parsePeriod(text: string): SalaryPeriod | undefined {
  if (OTHER_PERIOD.test(text)) return undefined;
  const named = PERIODS.map(([name, pattern]) => ({ name, index: text.search(pattern) }));
  return named.filter(({ index }) => index >= 0).sort((a, b) => a.index - b.index)[0]?.name;
}

function exponentIn(line: string, price: FoundPrice, locale: Locale): number {
  const [numeral] = numeralsIn(line.slice(price.start, price.end), locale);
  return numeral === undefined ? 0 : exponentOf(numeral);
}

/** The low end of a range, which in "50-60k" takes its magnitude from the high end. */
function lowEnd(line: string, low: FoundPrice, high: FoundPrice, locale: Locale): number {
  const scaled = Number(`${low.amount}e${exponentIn(line, high, locale)}`);
  return exponentIn(line, low, locale) === 0 && scaled <= high.amount ? scaled : low.amount;
}

function boundsOf(amount: number, before: string, after: string): Salary {
  if (UP_TO.test(before)) return { max: amount };
  return FROM.test(before) || AND_MORE.test(after) ? { min: amount } : { min: amount, max: amount };
}

/** Pay as a job posting states it: "$50-60k a year", "ab 14,50 € pro Stunde". One figure is both `min` and `max`. */
export function parseSalary(text: string, locale: Locale): Salary | undefined {
  // Indian postings write "lakhs per annum" as one word; American ones name a pension plan that looks like pay.
  const line = foldLine(text)
    .replace(/(?<=\d) ?LPA\b/gi, " lakh p.a.")
    .replace(/(?<![$\d])401 ?\(?k\)?/gi, "");
  const prices = findPrices(line, locale).filter(
    ({ marked, end }) => marked || !NOT_PAY.test(line.slice(end, end + REACH)),
  );
  let index = Math.max(
    0,
    prices.findIndex(({ marked }) => marked),
  );
  const gapAfter = (at: number): string => line.slice(prices[at]?.end, prices[at + 1]?.start);
  // In "entre 30 et 35 k€" the first marked amount is the high end.
  if (index > 0 && RANGE_GAP.test(gapAfter(index - 1)) && /\d/.test(line.charAt(prices[index]?.start ?? 0))) index--;
  const [low, next] = [prices[index], prices[index + 1]];
  if (low === undefined) return undefined;
  const high = next !== undefined && RANGE_GAP.test(gapAfter(index)) && next.amount >= low.amount ? next : undefined;
  const { end } = high ?? low;
  const before = line.slice(Math.max(0, low.start - REACH), low.start);
  const after = line.slice(end, end + REACH);
  if (ON_TOP.test(before) && EXTRA.test(after)) return undefined;
  // Another number or clause starts another fact: "£30,000, 4 days a week", "$90k plus annual bonus".
  const qualifier = after.split(/[\d;|]|.\+| plus | with /)[0] ?? "";
  const period =
    parsePeriod(line.slice(low.end, end) + qualifier) ?? (/\d/.test(before) ? undefined : parsePeriod(before));
  const isBare = low.start === 0 && after === "";
  if (!low.marked && !high?.marked && period === undefined && !isBare && exponentIn(line, high ?? low, locale) === 0) {
    return undefined;
  }
  const bounds = high
    ? { min: lowEnd(line, low, high, locale), max: high.amount }
    : boundsOf(low.amount, before, after);
  // The code that settles a "$" usually closes the range: "$50,000 - $60,000 CAD".
  const closesWithCode = high !== undefined && /[A-Z]{3}$/.test(line.slice(high.start, end));
  const currency = closesWithCode ? high.currency : (low.currency ?? high?.currency);
  return { ...bounds, ...(currency && { currency }), ...(period && { period }) };
}

/** Currencies whose units are worth about the same, so that one range of pay holds for them all. */
const LIKE_DOLLARS = /^(?:USD|EUR|GBP|CHF|CAD|AUD|NZD|SGD)$/;

/** Forms preselect a period, so markup pairs a year's pay with an hour, and an hour's with a year. */
export function isPlausiblePay(amount: number, currency: string, period: string): boolean {
  if (!LIKE_DOLLARS.test(currency)) return true;
  return !(/^hour/i.test(period) && amount >= 2000) && !(/^year/i.test(period) && amount < 1000);
}
