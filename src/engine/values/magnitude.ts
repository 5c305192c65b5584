import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { LETTERS } from "../lexicon/phrases.ts";
import { intlTagOf, type Locale, languageOf, lexiconIn, perLocale } from "./conventions.ts";
import { matchAt } from "./patterns.ts";

/** A word or letter after digits that multiplies them by a power of ten. */
interface Magnitude {
  exponent: number;
  end: number;
}

const EXPONENTS = [
  ["thousand", 3],
  ["lakh", 5],
  ["million", 6],
  ["crore", 7],
  ["billion", 9],
  ["trillion", 12],
] as const;
/** The Han and Hangul numerals, which like digits are read on any page. Two together multiply: "千万". */
const NUMERALS: Record<string, number> = { 百: 2, 千: 3, 천: 3, 万: 4, 萬: 4, 만: 4, 億: 8, 亿: 8, 억: 8 };

const WORD = new RegExp(
  `( ?)(?:([${LETTERS}]{1,12})(?![${LETTERS}\\d²³])|([千百천]?[万萬만]|[千천億亿억]))(?:\\.(?= |$))?`,
  "y",
);
const CURRENCY_BEFORE = /(?<=[$€£¥₹] ?)/y;
const CURRENCY_AFTER = / ?(?:[$€£](?! ?\d)|\+)/y;

const listedWords = perLexicon(
  (lexicon: Lexicon): Map<string, number> =>
    new Map(EXPONENTS.flatMap(([meaning, exponent]) => lexicon.phrases(meaning).map((word) => [word, exponent]))),
);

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

/** Outside a count, a letter is as likely a unit or a size: "5 m", "2 t", "34B", "3000 K". */
function marksAnAmount(text: string, start: number, match: RegExpExecArray, locale: Locale): boolean {
  const [whole, gap, letter = ""] = match;
  if (!/^[kmb]$/i.test(letter)) return false;
  const [digits, end] = [text.slice(start, match.index), match.index + whole.length];
  if (matchAt(CURRENCY_AFTER, text, end) || lexiconIn(locale).starts("countedThings", text.slice(end, end + 40)))
    return true;
  if ((gap === "" || letter === "K") && matchAt(CURRENCY_BEFORE, text, start)) return true;
  if (letter === "K" && gap === "" && /^\d{1,3}(?:[.,]\d\d?)?$/.test(digits)) return true;
  return letter === letter.toUpperCase() && /^\d{1,3}[.,]\d$/.test(digits);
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
  if (match === null) return undefined;
  const [whole, , word, numerals = ""] = match;
  if (word === undefined) {
    return { exponent: [...numerals].reduce((sum, one) => sum + (NUMERALS[one] ?? 0), 0), end: end + whole.length };
  }
  // The language's own words come first: Turkish "B" is a thousand. English needs no Intl, save for India's "L".
  const own = languageOf(locale) === "en" && word !== "L" ? undefined : ownWords(locale).get(word);
  const exponent = own ?? listedWords(lexiconIn(locale)).get(word.toLowerCase());
  // In capitals it is "moneda nacional", or a state.
  if (exponent === undefined || word === "MN") return undefined;
  const isLetter = /^[a-zA-Z]$/.test(word) && word !== "k";
  const isCounted = isCount && (own !== undefined || word !== word.toLowerCase());
  const isMeant = !isLetter || isCounted || marksAnAmount(text, start, match, locale);
  return isMeant ? { exponent, end: end + whole.length } : undefined;
}
