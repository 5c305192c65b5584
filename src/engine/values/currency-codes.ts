import { type Locale, languageOf, regionOf } from "./conventions.ts";

/** ISO 4217's currencies in use. A national currency's code starts with that of its country. */
const CURRENT = `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF
CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR
ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP
MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG
SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD
XCG XOF XPF YER ZAR ZMW ZWG`.split(/\s/);

/** Withdrawn lately enough to stand on pages that are still online. */
const WITHDRAWN = "ANG BGN BYR HRK LTL LVL MRO SLL VEF ZWL".split(" ");

export const CURRENCY_CODES: readonly string[] = [...CURRENT, ...WITHDRAWN];
const CODES = new Set(CURRENCY_CODES);

/** Turns a table of each currency's users into a map from each user. */
function mapOf(table: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(table).flatMap(([code, keys]) => keys.split(" ").map((key) => [key, code] as const)));
}

const BY_REGION = new Map([
  ...CURRENT.map((code) => [code.slice(0, 2), code] as const),
  ...mapOf({
    EUR: "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT RE SI SK SM XK",
    USD: "AS EC GU PA PR SV TL VI",
    CHF: "LI",
    DKK: "FO GL",
    GBP: "GG IM JE",
    XAF: "CF CG CM GA GQ TD",
    XCD: "AG DM GD KN LC VC",
    XOF: "BF BJ CI GW ML NE SN TG",
    XPF: "NC PF WF",
  }),
]);

/** Languages whose readers nearly all pay in one currency. */
const BY_LANGUAGE = mapOf({
  BYN: "be",
  CNY: "zh",
  CZK: "cs",
  DKK: "da fo",
  HUF: "hu",
  INR: "hi mr gu kn ml te",
  ISK: "is",
  JPY: "ja",
  KRW: "ko",
  NOK: "no nb nn",
  NPR: "ne",
  PKR: "ur",
  RON: "ro",
  RUB: "ru",
  SEK: "sv",
  LKR: "si",
  IRR: "fa",
  RSD: "sr",
  PHP: "fil tl",
});

export function isCurrencyCode(text: string): boolean {
  return CODES.has(text);
}

/** The currencies that a page's readers would assume, the likeliest first. */
export function localCurrencies(locale: Locale): string[] {
  const byLanguage = /^zh-hant/i.test(locale.language ?? "") ? "TWD" : BY_LANGUAGE.get(languageOf(locale) ?? "");
  return [locale.currency, BY_REGION.get(regionOf(locale) ?? ""), byLanguage].filter((code) => code !== undefined);
}
