import { WORD_EDGE } from "../lexicon/phrases.ts";
import { intlTagOf, type Locale, languageOf, perLocale } from "./conventions.ts";

/** Month numbers by name. 0 marks a name that could be more than one month. */
type Months = Map<string, number>;

const COMMON_LANGUAGES = "de fr es pt it nl sv da nb fi pl cs sk hr ro hu tr el ru uk bg id ar he hi th".split(" ");
/** Countries with month names of their own, which pages that state no country use too. */
const REGIONAL_NAMES: Record<string, string[]> = { de: ["de-AT"], ar: ["ar-SY", "ar-MA", "ar-DZ"], sr: ["sr-Latn"] };
const SHORTEST_ABBREVIATION = 3;

function keyOf(name: string): string {
  // Bengali spells its months with either of two signs for "i".
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f.'׳]/g, "")
    .replaceAll("ী", "ি");
}

function add(months: Months, key: string, month: number): void {
  months.set(key, (months.get(key) ?? month) === month ? month : 0);
}

function namesIn(tags: string[], styles: Intl.DateTimeFormatOptions[]): Months {
  const months: Months = new Map();
  for (const tag of tags) {
    for (const style of styles) {
      const format = new Intl.DateTimeFormat(tag, { ...style, timeZone: "UTC", calendar: "gregory" });
      for (let month = 1; month <= 12; month++) {
        const part = format.formatToParts(Date.UTC(2001, month - 1, 15)).find(({ type }) => type === "month");
        // Catalan's names come with their preposition: "de març", "d’abril".
        if (part !== undefined) add(months, keyOf(part.value.replace(/^d(?:e |’)/, "")), month);
      }
    }
  }
  return months;
}

/** Many languages inflect a month's name beside a day: "marzec", but "4 marca". */
const IN_DATE: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" };

/** A language's names, its own abbreviations, and any other shortening that fits one month: "Sept", "Mär". */
const monthsOf = perLocale((locale: Locale): Months => {
  const tag = intlTagOf(locale);
  if (tag === undefined) return new Map();
  const tags = [tag, ...(REGIONAL_NAMES[languageOf(locale) ?? ""] ?? [])];
  const names = namesIn(tags, [IN_DATE, { month: "long" }, { day: "numeric", month: "short" }, { month: "short" }]);
  const shortenings: Months = new Map();
  for (const [name, month] of names) {
    for (let length = SHORTEST_ABBREVIATION; length < name.length; length++)
      add(shortenings, name.slice(0, length), month);
  }
  return new Map([...shortenings, ...names]);
});

/** English is spelt out, as it is needed on most pages and Intl's first formatter takes tens of milliseconds. */
const ENGLISH = "january february march april may june july august september october november december".split(" ");

function englishMonth(key: string): number {
  const isAbbreviation = key.length === SHORTEST_ABBREVIATION || key === "sept";
  return ENGLISH.findIndex((name) => name === key || (isAbbreviation && name.startsWith(key))) + 1;
}

let commonMonths: Months | undefined;

/**
 * The month, from 1, that a word names: in the language that the page declares, in English, in the language that its
 * words are in, or alike in all common languages.
 */
export function monthNamed(word: string, locale: Locale): number | undefined {
  // Hebrew joins "in" to the name, and an umlaut that cannot be typed is spelt out.
  const key = keyOf(word)
    .replace(/^ב/, "")
    .replace(/ae(?=[a-z]{2})/, "a");
  const monthIn = (one: Locale): number | undefined => (languageOf(one) === "en" ? undefined : monthsOf(one).get(key));
  const month = monthIn(locale) || englishMonth(key) || monthIn({ language: locale.languages?.[0] });
  if (month) return month;
  commonMonths ??= namesIn(COMMON_LANGUAGES, [IN_DATE]);
  return commonMonths.get(key) || undefined;
}

const ENGLISH_WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";

const weekdaysOf = perLocale((locale: Locale): RegExp => {
  const tag = languageOf(locale) === "en" ? undefined : intlTagOf(locale);
  const format = tag === undefined ? undefined : new Intl.DateTimeFormat(tag, { weekday: "long", timeZone: "UTC" });
  const names = format ? [1, 2, 3, 4, 5, 6, 7].map((day) => format.format(Date.UTC(2001, 0, day))) : [];
  return new RegExp(`${WORD_EDGE}(?:${[ENGLISH_WEEKDAY, ...names].join("|")})${WORD_EDGE}[.,]{0,2} ?`, "gi");
});

/** Drops the names of weekdays, which add nothing to a date and can stand anywhere in it. */
export function withoutWeekdays(line: string, locale: Locale): string {
  return line.replace(weekdaysOf(locale), "");
}
