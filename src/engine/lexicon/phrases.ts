/**
 * How a lexicon writes its phrases. Bars part them, and case does not matter.
 *
 * | Written | Matches |
 * |---|---|
 * | a space | spaces, a hyphen or a Persian half-space |
 * | `.` | a full stop, or nothing |
 * | `versand*` | the word with any ending |
 * | `(in/on) stock` | either word |
 * | `add to [my/your] cart` | either word, or neither |
 * | `{number}`, `{words}` | a number; one to three words |
 * | `{name}` | any text, which the pattern captures |
 */
export type Phrases = string;

/**
 * The letters of the scripts that put spaces between words, as the inside of a character class. `\b` knows only
 * ASCII, and `\p{L}` would deny Chinese, Japanese, Korean and Thai words their neighbours.
 */
export const LETTERS = "a-zA-ZÀ-ÖØ-öø-ɏ\u0300-ԯא-תء-يٮ-ۓ\u0900-\u09ffḀ-ỿ";

/** A place that is not inside a word. */
export const WORD_EDGE = `(?!(?<=[${LETTERS}])[${LETTERS}])`;

/** V8 unrolls a repeat of up to three more, and patterns then take five times as long to compile. */
const GAP = "[\\s\u200c-]{1,5}";
const OPTIONAL_GAP = "[\\s-]{0,4}";
const SINGLE_GAP = "[ \\n\\xa0-]";
/** In characters. In a shorter phrase an accent may be all that tells two words apart. */
const LEAST_UNACCENTED = 5;
/** An optional word takes one space with it: the one after it, or at the end of a phrase the one before. */
const TOKEN = /\{\w+\}|(?<=^| )\[[^\]]*\] | \[[^\]]*\](?=(?: \[[^\]]*\])*$)|\[[^\]]*\]|\([^)]*\)|\. (?=\S)|[^a-z\d]/gu;

const MARKS: Record<string, string> = {
  " ": GAP,
  ".": "\\.?",
  ". ": `\\.?${OPTIONAL_GAP}`,
  "'": "['’]",
  // Bounded, so that no pattern rescans a long run of letters.
  "*": `[${LETTERS}]{0,10}`,
  "{number}": "\\d(?:[\\d.,]{0,9}\\d)?",
  "{words}": "\\S{1,16}(?: \\S{1,16}){0,2}",
  "{name}": "(.{2,60}?)",
};

export function phrasesIn(phrases: Phrases): string[] {
  return phrases
    .split("|")
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** Letters that sites write in several ways. */
const SPELLINGS: Record<string, string> = {
  // The flag `i` knows neither Turkish capital, and `toLowerCase` leaves İ its dot.
  ı: "[ıi]",
  İ: "[iİ]\u0307?",
  // Older Romanian keyboards have cedillas.
  ș: "[șşs]",
  ț: "[țţt]",
  // Persian is typed on Arabic keyboards too, and Arabic often without its hamzas and final dots.
  ی: "[یيى]",
  ک: "[کك]",
  ي: "[يى]",
  أ: "[أا]",
  إ: "[إا]",
};

/** Writes each i of Turkish as its own capital, which `SPELLINGS` knows. */
export function withOwnCapitals(phrases: Phrases, language: string): Phrases {
  return language === "tr" ? phrases.replaceAll("i", "İ") : phrases;
}

/** Sites leave accents out, above all in capitals, or write them as combining marks. */
function letterSource(letter: string, isLong: boolean): string {
  const spellings = SPELLINGS[letter];
  if (spellings) return spellings;
  const [base, ...accents] = letter.normalize("NFD");
  if (!/[\u0300-\u036f]/.test(accents[0] ?? "")) return letter.replace(/[\\^$+?()[\]{}/]/, "\\$&");
  return isLong ? `[${letter}${base}]${accents.join("?")}?` : `(?:${letter}|${base}${accents.join("")})`;
}

/** The source of a pattern for one phrase. */
export function phraseSource(phrase: string, isLong: boolean = phrase.length >= LEAST_UNACCENTED): string {
  return phrase.replace(TOKEN, (token) => {
    const [, before, bracket, choices, after] = /^( ?)([[(])(.*)[\])]( ?)$/.exec(token) ?? [];
    if (choices === undefined) return MARKS[token] ?? letterSource(token, isLong);
    const either = choices.split("/").map((choice) => phraseSource(`${before}${choice}${after}`, isLong));
    return `(?:${either.join("|")})${bracket === "[" ? "?" : ""}`;
  });
}

/** The source with one character between words. With more, V8 takes over a second to compile a thousand phrases. */
export function withSingleGaps(source: string): string {
  return source.replaceAll(GAP, SINGLE_GAP).replaceAll(OPTIONAL_GAP, `${SINGLE_GAP}?`);
}
