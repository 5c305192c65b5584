import { intlTagOf, type Locale, languageOf, perLocale } from "./conventions.ts";
import { LETTERS, matchAt } from "./patterns.ts";

/** A word or letter after digits that multiplies them by a power of ten. */
interface Magnitude {
  exponent: number;
  end: number;
}

/** Understood on any page. A language's own words, from Intl, come first: Turkish "B" is a thousand. */
const COMMON_WORDS: [exponent: number, words: string][] = [
  [3, "k thousand tsd tausend mil mila tys тыс 千 천"],
  [4, "万 萬 만"],
  [5, "lakh lakhs lac lacs"],
  [6, "m mn mio mln million millions millionen millones milhões млн juta triệu 百万"],
  [7, "crore crores cr 千万 천만"],
  [8, "億 亿 억"],
  [9, "b bn billion mrd mld млрд"],
  [12, "trillion"],
];
const COMMON = new Map(COMMON_WORDS.flatMap(([exponent, words]) => words.split(" ").map((word) => [word, exponent])));

const LETTER = `[${LETTERS}\u0900-\u09e5]`;
const WORD = new RegExp(
  `( ?)(${LETTER}{1,12}(?!${LETTER}|[\\d²³])|[千百천]?[万萬만]|[千천億亿억])(?:\\.(?= |$))?`,
  "y",
);
const CURRENCY_BEFORE = /(?<=[$€£¥₹] ?)/y;
const AMOUNT_AFTER = / ?(?:[$€£](?! ?\d)|\+|views|followers|results|reviews)/iy;

/** The words of a locale's compact numbers, as it writes them. */
const ownWords = perLocale((locale: Locale): Map<string, number> => {
  const exponents = new Map<string, number>();
  const tag = intlTagOf(locale);
  for (const compactDisplay of tag === undefined ? [] : (["short", "long"] as const)) {
    const format = new Intl.NumberFormat(tag, { notation: "compact", compactDisplay, numberingSystem: "latn" });
    for (let exponent = 3; exponent <= 9; exponent++) {
      // These digits bring out the plural forms.
      for (const digit of [1, 2, 5]) {
        const [, word] = /^\d\s?([^\d\s.,]+)\.?$/.exec(format.format(digit * 10 ** exponent)) ?? [];
        if (word !== undefined) exponents.set(word, exponent);
      }
    }
  }
  return exponents;
});

/** Outside a count, a letter is as likely a unit or a size: "5 m", "2 t", "34B". */
function marksAnAmount(text: string, start: number, letter: RegExpExecArray): boolean {
  const [whole, gap, written] = letter;
  if (!/^[mb]$/i.test(written ?? "")) return false;
  if (matchAt(AMOUNT_AFTER, text, letter.index + whole.length)) return true;
  if (gap === "" && matchAt(CURRENCY_BEFORE, text, start)) return true;
  return (written === "M" || written === "B") && /^\d{1,3}[.,]\d$/.test(text.slice(start, letter.index));
}

/** The magnitude after the digits at `start` to `end` of a folded text. */
export function magnitudeAfter(
  text: string,
  start: number,
  end: number,
  locale: Locale,
  isCount: boolean,
): Magnitude | undefined {
  const match = matchAt(WORD, text, end);
  const word = match?.[2];
  if (match === null || word === undefined) return undefined;
  const isEnglish = languageOf(locale) === "en";
  // English needs no Intl, save for India's "L" for lakh; its "mil" is a thickness.
  const own = isEnglish && word !== "L" ? undefined : ownWords(locale).get(word);
  const exponent = own ?? (isEnglish && word === "mil" ? undefined : COMMON.get(word.toLowerCase()));
  if (exponent === undefined) return undefined;
  const isLetter = /^[a-jl-z]$/i.test(word);
  const isMeant =
    !isLetter || (isCount && (own !== undefined || word !== word.toLowerCase())) || marksAnAmount(text, start, match);
  return isMeant ? { exponent, end: end + match[0].length } : undefined;
}
