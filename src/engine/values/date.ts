import { monthNamed, withoutWeekdays } from "./calendar-names.ts";
import { dateOrderOf, type Locale, languageOf, regionOf } from "./conventions.ts";
import { dateForms } from "./date-forms.ts";
import { foldLine } from "./fold.ts";
import { timeBeside } from "./time-of-day.ts";

interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** The named groups of a form's pattern. */
type Fields = Record<string, string | undefined>;

const EPOCH = /^(?:\/Date\()?([12]\d{9})(?:\d{3}|\.\d{1,9})?(?:\)\/)?$/;
const BASIC_ISO = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{4})?)?$/;
/** C's asctime and the `date` command put the year last: "Mon Mar 4 10:30:00 UTC 2024". */
const YEAR_AFTER_TIME = /( \d\d:\d\d:\d\d(?: [A-Z]{3,4}| [+-]\d{4})?)( \d{4})$/;
/** Arabic and bilingual pages give a month two names: "4 آذار (مارس) 2024", "4 March/mars 2024". */
const TWO_NAMES = /(?<=\d )([^\d/(]{2,20}?) ?[/(] ?([^\d)]{2,20}?)\)?(?=,? \d{4})/;
/** How far before a date the start of its range is looked for, in characters. */
const RANGE_REACH = 40;
const BUDDHIST_ERA = 543;
/** POSIX's rule for two-digit years: from 69 they are of the twentieth century. */
const CENTURY_PIVOT = 69;

function fullYear(digits: string, locale: Locale): number {
  const year = Number(digits);
  if (digits.length === 2) return year + (year < CENTURY_PIVOT ? 2000 : 1900);
  return languageOf(locale) === "th" && year > 2400 ? year - BUDDHIST_ERA : year;
}

/** Reads "03/04/2024" in the one order that its numbers allow, or else the locale's. */
function orderedDate(
  { first = "", second = "", year = "", mark = "" }: Fields,
  locale: Locale,
): CalendarDate | undefined {
  const [a, b] = [Number(first), Number(second)];
  const dayFirst = { year: fullYear(year, locale), month: b, day: a };
  const monthFirst = { ...dayFirst, month: a, day: b };
  const isDotted = mark.includes(".");
  if (year.length === 2) {
    // "1.2.10" is a version, "25/12/24" may start with its year, and Thailand's "67" is 2024.
    if ((isDotted && second.length === 1) || languageOf(locale) === "th") return undefined;
    if (dateOrderOf(locale) === "YMD")
      return { year: fullYear(first.padStart(2, "0"), locale), month: b, day: Number(year) };
    if (dateOrderOf(locale) === undefined && b <= 12) return undefined;
  }
  if (a > 12 || a === b) return dayFirst;
  if (b > 12) return monthFirst;
  const order = dateOrderOf(locale);
  // An English tag on other words, with no country named, may be a theme's or an American site's.
  const mayBeAmerican = locale.languages?.[1] === "en" && regionOf(locale) === undefined && !isDotted;
  if (order === "DMY") return mayBeAmerican ? undefined : dayFirst;
  // Dots on an American page are as often a European author's as an American's.
  return order === "MDY" && !isDotted ? monthFirst : undefined;
}

function dateOf(fields: Fields, locale: Locale): CalendarDate | undefined {
  if (fields.first !== undefined) return orderedDate(fields, locale);
  const month = fields.name === undefined ? Number(fields.month) : monthNamed(fields.name, locale);
  return month === undefined
    ? undefined
    : { year: fullYear(fields.year ?? "", locale), month, day: Number(fields.day) };
}

/** The first day of the range that a date closes, given the text before it; the date itself if it closes none. */
function startOfRange(before: string, last: CalendarDate, locale: Locale): CalendarDate | undefined {
  if (!/\d/.test(before)) return last;
  const { rangeStarts, numberedTitle } = dateForms();
  for (const form of rangeStarts) {
    const match = form.exec(before);
    const fields: Fields | undefined = match?.groups;
    if (match === null || fields === undefined) continue;
    if (fields.name !== undefined && monthNamed(fields.name, locale) === undefined) continue;
    const first = dateOf({ ...fields, month: String(last.month), year: String(last.year) }, locale);
    if (first === undefined) return undefined;
    // The year of "30 December - 2 January 2025" is that of its end.
    if (first.month !== last.month) return { ...first, year: first.year - (first.month > last.month ? 1 : 0) };
    if (first.day >= last.day) return last;
    // Nothing tells "Episode 3 - 4 March 2024" from "Festival 3 - 4 March 2024".
    return fields.name === undefined && numberedTitle.test(before) ? undefined : first;
  }
  return last;
}

function isoDate({ year, month, day }: CalendarDate, locale: Locale): string | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  // Years from 1000 to 1499 are those of the Persian and Islamic calendars.
  const isOtherCalendar = year >= 1000 && year < 1500 && /^(?:fa|ar|ps)$/.test(languageOf(locale) ?? "");
  if (year === 0 || isOtherCalendar || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;
  return date.toISOString().slice(0, 10);
}

/** The first stretch of the line that is written as a date, whether or not it is a possible one. */
function firstDateIn(line: string, locale: Locale): RegExpExecArray | undefined {
  let first: RegExpExecArray | undefined;
  for (const form of dateForms().whole) {
    form.lastIndex = 0;
    for (let match = form.exec(line); match && match.index < (first?.index ?? line.length); match = form.exec(line)) {
      const name = match.groups?.name;
      if (name === undefined || monthNamed(name, locale) !== undefined) first = match;
      form.lastIndex = match.index + 1;
    }
    if (first?.index === 0) break;
  }
  return first;
}

/** Rewrites the machine forms that have no separators, or an order of their own, as ordinary ones. */
function spellOut(line: string): string {
  const seconds = EPOCH.exec(line)?.[1];
  if (seconds !== undefined) return new Date(Number(seconds) * 1000).toISOString();
  const [, year, month, day, hour, minute, second = "00", zone = ""] = BASIC_ISO.exec(line) ?? [];
  if (year === undefined) return /^[a-z]{3} [a-z]{3} /i.test(line) ? line.replace(YEAR_AFTER_TIME, "$2$1") : line;
  return `${year}-${month}-${day}${hour === undefined ? "" : `T${hour}:${minute}:${second}${zone}`}`;
}

function withOneMonthName(line: string, locale: Locale): string {
  return line.replace(TWO_NAMES, (both, first: string, second: string) => {
    const month = monthNamed(first, locale);
    return month && month === monthNamed(second, locale) ? first : both;
  });
}

/**
 * The first date in a text, in ISO 8601: "2024-03-04", "2024-03-04T19:30:00", or that with the zone the text states.
 * An impossible date gives undefined, and so does one whose day and month could be either way round.
 */
export function parseDate(text: string, locale: Locale): string | undefined {
  const folded = foldLine(text);
  // Every form has a year and a day, so most texts are turned away here.
  if (!/\d{4}|\d\D{1,12}\d\d/.test(folded)) return undefined;
  const line = withOneMonthName(withoutWeekdays(spellOut(folded), locale), locale);
  const match = firstDateIn(line, locale);
  if (match?.groups === undefined) return undefined;
  const written = dateOf(match.groups, locale);
  const date =
    written && startOfRange(line.slice(Math.max(0, match.index - RANGE_REACH), match.index), written, locale);
  const day = date && isoDate(date, locale);
  if (day === undefined) return undefined;
  const time = timeBeside(line, match.index, match.index + match[0].length, locale);
  return time === undefined ? undefined : day + time;
}
