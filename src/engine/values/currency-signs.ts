import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { CURRENCY_CODES } from "./currency-codes.ts";

/** A way to write a currency: a symbol, an abbreviation, a name or a code. */
export interface Sign {
  /** The currencies that it can stand for. */
  codes: string[];
  /** Also an ordinary letter or word, so it is money only where the page's locale uses one of its currencies. */
  weak: boolean;
  /** A word of the lexicon. */
  isName?: boolean;
}

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD BBD BMD BND BSD BZD FJD GYD JMD KYD LRD NAD SBD SRD TTD XCD";
const PESOS = "MXN ARS CLP COP UYU DOP CUP";

/** The currencies that share a name, by the key under which lexicons list it. */
const FAMILIES: Record<string, string> = {
  dollar: DOLLARS,
  peso: `${PESOS} PHP`,
  crown: "SEK NOK DKK ISK",
  rupee: "INR PKR LKR NPR MUR SCR",
  rouble: "RUB BYN",
  dirham: "AED MAD",
  dinar: "KWD BHD JOD IQD DZD TND LYD RSD",
};

/** Currencies, and the symbols and abbreviations that they share. These match in either case; "_" stands for a space. */
const SIGNS: Record<string, string> = {
  [`${DOLLARS} ${PESOS} MOP`]: "$",
  "GBP EGP LBP SYP GIP FKP SHP": "£ ₤",
  "JPY CNY": "¥",
  "CNY TWD HKD MOP": "元 圓",
  "SEK NOK DKK ISK": "kr kr.",
  "INR PKR LKR NPR MUR SCR": "rs rs. ₨ रु रु. रू",
  BYN: "б.р. бел.руб.",
  "RUB BYN": "руб руб.",
  "RON MDL": "lei",
  "AED MAD": "dhs درهم",
  "SAR QAR OMR YER IRR": "﷼ ريال ریال",
  "KWD BHD JOD IQD DZD TND LYD RSD": "دينار",
  "XOF XAF": "cfa fcfa f_cfa",
  "CAD NIO": "c$ c_$",
  AED: "د.إ د.إ.",
  AMD: "֏ դր.",
  ARS: "ar$",
  AUD: "a$ au$ au_$ $au $_au",
  AZN: "₼",
  BDT: "৳",
  BGN: "лв лв.",
  BHD: "د.ب د.ب.",
  BRL: "r$",
  BZD: "bz$",
  CAD: "ca$ ca_$ can$ cdn$ cdn_$ $ca $_ca",
  CHF: "sfr sfr.",
  CLP: "cl$",
  CNY: "rmb cn¥",
  COP: "col$",
  CRC: "₡",
  CZK: "kč",
  DKK: "dkr dkr.",
  DOP: "rd$",
  DZD: "د.ج د.ج. دج",
  EGP: "e£ ج.م ج.م. جنيه",
  EUR: "€ eur",
  FJD: "fj$",
  GBP: "gbp £gb",
  GEL: "₾",
  GHS: "₵ gh₵",
  HKD: "hk$ hk_$",
  IDR: "rp rp.",
  ILS: '₪ ש"ח ש״ח',
  INR: "₹",
  IQD: "د.ع د.ع.",
  JMD: "j$",
  JOD: "د.أ د.أ. د.ا",
  JPY: "円 jp¥",
  KES: "ksh kshs ksh.",
  KHR: "៛",
  KRW: "₩ 원",
  KWD: "د.ك د.ك.",
  KZT: "₸ тг тг.",
  LAK: "₭",
  MAD: "د.م د.م.",
  MKD: "ден ден.",
  MNT: "₮",
  MOP: "mop$",
  MXN: "mx$ mx_$ mex$",
  NAD: "n$",
  NGN: "₦",
  NOK: "nkr",
  NZD: "nz$ nz_$",
  OMR: "ر.ع ر.ع.",
  PEN: "s/ s/.",
  PHP: "₱",
  PLN: "zł zl pln",
  PYG: "₲",
  QAR: "ر.ق ر.ق.",
  RSD: "дин дин.",
  RUB: "₽ rur",
  SAR: "ر.س ر.س.",
  SEK: "skr",
  SGD: "s$ sg$ sg_$",
  THB: "฿ บาท",
  TND: "د.ت د.ت.",
  TRY: "₺ tl",
  TTD: "tt$",
  TWD: "nt$ nt_$ ntd",
  TZS: "tsh",
  UAH: "₴ грн грн.",
  USD: "us$ us_$ u$d u$s $us $_us usd",
  UYU: "$u",
  UZS: "so'm сум",
  VND: "₫ đ vnđ",
  XCD: "ec$",
  // Iran's everyday unit is ten rials and has no code of its own.
  "": "تومان",
};

/** Signs that match only as written here. */
const CASED_SIGNS: Record<string, string> = { HUF: "Ft", MYR: "RM", CHF: "Fr.", KWD: "KD", "RUB BYN": "р." };

const WEAK_SIGNS: Record<string, string> = {
  "RUB BYN": "р Р Р. p.",
  "BYN ETB": "Br",
  "AED MAD": "DH Dh dh",
  "BOB VES": "Bs Bs.",
  "ALL HNL MDL": "L Lek Lekë",
  "SEK NOK DKK": ":-",
  "PHP BWP": "P",
  BAM: "KM",
  BDT: "Tk Tk.",
  BHD: "BD",
  CAD: "CDN",
  CHF: "Fr fr.",
  DZD: "DA",
  EGP: "LE L.E.",
  GTQ: "Q",
  JOD: "JD",
  NGN: "N",
  PYG: "Gs Gs.",
  QAR: "QR",
  RSD: "din din.",
  SAR: "SR",
  TND: "DT",
  ZAR: "R",
};

/** Codes that are also words, names or acronyms: "TOP 10", "AMD 5600", "1 CUP", "PHP 8". */
export const WORDLIKE_CODES = new Set("ALL AMD ANG AWG BAM BOB BSD CDN CUP GEL MAD MOP PEN PHP SOS TOP TRY".split(" "));

function entriesOf(table: Record<string, string>, weak: boolean): [string, Sign][] {
  return Object.entries(table).flatMap(([codes, signs]) => {
    const sign = { codes: codes.match(/\w+/g) ?? [], weak };
    return signs.split(" ").map((written): [string, Sign] => [written.replaceAll("_", " "), sign]);
  });
}

const ANY_CASE = new Map(entriesOf(SIGNS, false));
const AS_WRITTEN = new Map([
  ...entriesOf(CASED_SIGNS, false),
  ...entriesOf(WEAK_SIGNS, true),
  ...CURRENCY_CODES.map((code): [string, Sign] => [code, { codes: [code], weak: WORDLIKE_CODES.has(code) }]),
]);

/** The lengths of the spellings that have each character at one end, the longest first. */
function lengthsByCharacter(spellings: string[], end: 0 | -1): Map<string, Set<number>> {
  const lengths = new Map<string, Set<number>>();
  for (const spelling of spellings.toSorted((a, b) => b.length - a.length)) {
    const character = spelling.toLowerCase().at(end) ?? "";
    lengths.set(character, (lengths.get(character) ?? new Set<number>()).add(spelling.length));
  }
  return lengths;
}

/** The signs above, which are read on any page, with the names of currencies in a lexicon's languages. */
export const signsOf = perLexicon((lexicon: Lexicon) => {
  const anyCase = new Map(ANY_CASE);
  for (const entry of lexicon.phrases("currencyNames")) {
    const [key = "", ...words] = entry.split(" ");
    const name = words.join(" ").toLowerCase();
    const codes = (FAMILIES[key] ?? key).split(" ");
    if (!anyCase.has(name)) anyCase.set(name, { codes, weak: false, isName: true });
  }
  const spellings = [...anyCase.keys(), ...AS_WRITTEN.keys()];
  return {
    named: (written: string): Sign | undefined => AS_WRITTEN.get(written) ?? anyCase.get(written.toLowerCase()),
    lengthsByFirst: lengthsByCharacter(spellings, 0),
    lengthsByLast: lengthsByCharacter(spellings, -1),
  };
});
