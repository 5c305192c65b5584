import { LRUCache } from "lru-cache";
import { type Lexicon, lexiconFor } from "../lexicon/lexicon.ts";

/** What a page says about how it is to be read. */
export interface Locale {
  /** A BCP 47 tag. */
  language?: string;
  /** The ISO 3166 code of the country that the page addresses. */
  region?: string;
  /** The ISO 4217 code of the currency that the page declares. */
  currency?: string;
  /** The languages whose lexicons apply besides English. By default that of `language`, or else all. */
  languages?: string[];
}

export type DecimalMark = "." | ",";
type DateOrder = "DMY" | "MDY" | "YMD";

const TAG = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?![a-z])/i;

/** Countries where day-first and month-first dates are both in daily use. */
const MIXED_DATE_REGIONS = new Set(["CA", "PH", "ZA", "KE", "PA", "PR", "BZ"]);

/** The language alone: "pt" for "pt-BR". */
export function languageOf(locale: Locale): string | undefined {
  return TAG.exec(locale.language ?? "")?.[1]?.toLowerCase();
}

export function regionOf(locale: Locale): string | undefined {
  return locale.region ?? TAG.exec(locale.language ?? "")?.[2]?.toUpperCase();
}

const lexicons = new WeakMap<Locale, Lexicon>();

export function lexiconIn(locale: Locale): Lexicon {
  const known = lexicons.get(locale);
  if (known !== undefined) return known;
  const language = languageOf(locale);
  const lexicon = lexiconFor(locale.languages ?? (language === undefined ? undefined : [language]));
  lexicons.set(locale, lexicon);
  return lexicon;
}

/** The locale as a tag that Intl has data for. Given any other, Intl would answer for the machine's own locale. */
export function intlTagOf(locale: Locale): string | undefined {
  const language = languageOf(locale);
  if (language === undefined) return undefined;
  const region = regionOf(locale) ?? "";
  return Intl.DateTimeFormat.supportedLocalesOf(/^[A-Z]{2}$/.test(region) ? `${language}-${region}` : language)[0];
}

/** Memoises what is learnt from Intl, whose formatters are slow to build. Bounded, as pages choose the keys. */
export function perLocale<T>(compute: (locale: Locale) => T): (locale: Locale) => T {
  const known = new LRUCache<string, { value: T }>({ max: 500 });
  return (locale: Locale): T => {
    const key = `${locale.language} ${locale.region}`;
    let entry = known.get(key);
    if (entry === undefined) {
      entry = { value: compute(locale) };
      known.set(key, entry);
    }
    return entry.value;
  };
}

export const decimalMarkOf = perLocale((locale: Locale): DecimalMark | undefined => {
  const tag = intlTagOf(locale);
  if (tag === undefined) return undefined;
  return new Intl.NumberFormat(tag, { numberingSystem: "latn" }).format(0.5).includes(",") ? "," : ".";
});

/** Whether the locale writes "€ 5" rather than "5 €". */
export const putsSignFirst = perLocale((locale: Locale): boolean => {
  const format = new Intl.NumberFormat(intlTagOf(locale) ?? "en", { style: "currency", currency: "EUR" });
  return format.format(5).startsWith("€");
});

/** The order of an all-numeric date, where the locale leaves no doubt about it. */
export const dateOrderOf = perLocale((locale: Locale): DateOrder | undefined => {
  const tag = intlTagOf(locale);
  const region = regionOf(locale);
  if (tag === undefined || MIXED_DATE_REGIONS.has(region ?? "")) return undefined;
  const format = new Intl.DateTimeFormat(tag, { timeZone: "UTC", calendar: "gregory" });
  const fields = format.formatToParts(0).filter((part) => /^(?:day|month|year)$/.test(part.type));
  const initials = fields.map((part) => part.type.charAt(0).toUpperCase()).join("");
  const order = (["DMY", "MDY", "YMD"] as const).find((known) => known === initials);
  if (languageOf(locale) !== "en") return region === "US" ? undefined : order;
  // Intl's English is American unless it knows better, and so is that of a theme left at "en-US" abroad.
  const taggedRegion = regionOf({ language: locale.language }) ?? region;
  const isAmerican = order === "MDY";
  return isAmerican === (region === "US") && isAmerican === (taggedRegion === "US") ? order : undefined;
});
