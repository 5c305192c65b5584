import { CURRENCY_CODES } from "./currency-codes.ts";

/** A way to write a currency: a symbol, an abbreviation, a name or a code. */
export interface Sign {
  /** The currencies that it can stand for. */
  codes: string[];
  /** Also an ordinary letter or word, so it is money only where the page's locale uses one of its currencies. */
  weak: boolean;
}

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD BBD BMD BND BSD BZD FJD GYD JMD KYD LRD NAD SBD SRD TTD XCD";
const PESOS = "MXN ARS CLP COP UYU DOP CUP";

/** Currencies, and the signs they share. Signs match in either case; "_" stands for a space. */
const SIGNS: Record<string, string> = {
  [`${DOLLARS} ${PESOS} MOP`]: "$",
  [DOLLARS]: "dollar dollars dólares",
  [`${PESOS} PHP`]: "pesos",
  "GBP EGP LBP SYP GIP FKP SHP": "£ ₤",
  "JPY CNY": "¥",
  "CNY TWD HKD MOP": "元 圓",
  "SEK NOK DKK ISK": "kr kr. kronor kroner",
  "INR PKR LKR NPR MUR SCR": "rs rs. ₨ rupees रु रु. रू",
  BYN: "б.р. бел.руб.",
  "RUB BYN": "руб руб. рублей рубля рубль",
  "RON MDL": "lei",
  "AED MAD": "dhs dirham dirhams درهم",
  "SAR QAR OMR YER IRR": "﷼ ريال ریال",
  "KWD BHD JOD IQD DZD TND LYD RSD": "دينار dinar dinars",
  "XOF XAF": "cfa fcfa f_cfa",
  "CAD NIO": "c$",
  AED: "د.إ د.إ.",
  AMD: "֏ դր.",
  ARS: "ar$",
  AUD: "a$ au$ au_$ $au $_au",
  AZN: "₼",
  BDT: "৳",
  BGN: "лв лв.",
  BHD: "د.ب د.ب.",
  BRL: "r$ reais",
  BZD: "bz$",
  CAD: "ca$ ca_$ can$ cdn$ cdn_$ $ca $_ca",
  CHF: "sfr sfr.",
  CLP: "cl$",
  CNY: "rmb cn¥ 人民币",
  COP: "col$",
  CRC: "₡",
  CZK: "kč",
  DKK: "dkr dkr.",
  DOP: "rd$",
  DZD: "د.ج د.ج. دج",
  EGP: "e£ ج.م ج.م. جنيه",
  EUR: "€ eur euro euros евро 欧元 ユーロ",
  GBP: "gbp £gb",
  GEL: "₾",
  GHS: "₵ gh₵",
  HKD: "hk$ hk_$ 港元",
  HUF: "forint",
  IDR: "rp rp.",
  ILS: '₪ ש"ח ש״ח',
  INR: "₹",
  IQD: "د.ع د.ع.",
  JMD: "j$",
  JOD: "د.أ د.أ. د.ا",
  JPY: "円 yen jp¥ 日元",
  KES: "ksh kshs ksh.",
  KHR: "៛",
  KRW: "₩ 원",
  KWD: "د.ك د.ك.",
  KZT: "₸ тг тг. тенге",
  LAK: "₭",
  MAD: "د.م د.م.",
  MKD: "ден ден.",
  MNT: "₮",
  MOP: "mop$",
  MXN: "mx$ mex$",
  NGN: "₦",
  NOK: "nkr",
  NZD: "nz$ nz_$",
  OMR: "ر.ع ر.ع.",
  PEN: "s/ s/.",
  PHP: "₱",
  PLN: "zł zl pln złotych",
  PYG: "₲",
  QAR: "ر.ق ر.ق.",
  RSD: "дин дин. dinara",
  RUB: "₽ rur",
  SAR: "ر.س ر.س.",
  SEK: "skr",
  SGD: "s$ sg$",
  THB: "฿ บาท baht",
  TND: "د.ت د.ت.",
  TRY: "₺ tl",
  TTD: "tt$",
  TWD: "nt$ nt_$ ntd",
  TZS: "tsh",
  UAH: "₴ грн грн. гривень",
  USD: "us$ us_$ u$s $us $_us usd 美元",
  UYU: "$u",
  UZS: "so'm сум",
  VND: "₫ đ vnđ đồng",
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
export const WORDLIKE_CODES = new Set("ALL AMD ANG AWG BAM BOB BSD CUP GEL MAD MOP PEN PHP SOS TOP TRY".split(" "));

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

/** Every sign's spelling, the longest first. */
export function signSpellings(): string[] {
  return [...ANY_CASE.keys(), ...AS_WRITTEN.keys()].sort((a, b) => b.length - a.length);
}

export function signNamed(written: string): Sign | undefined {
  return AS_WRITTEN.get(written) ?? ANY_CASE.get(written.toLowerCase());
}
