/**
 * How a lexicon writes its phrases. Bars part them, and case does not matter.
 *
 * | Written | Matches |
 * |---|---|
 * | a space | spaces or a hyphen |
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
export const LETTERS = "a-zA-ZÀ-ÖØ-öø-ɏͰ-ԯא-תء-يٮ-ۓ\u0900-\u09ffḀ-ỿ";

/** A place that is not inside a word. */
export const WORD_EDGE = `(?!(?<=[${LETTERS}])[${LETTERS}])`;

/** V8 unrolls a repeat of up to three more, and patterns then take five times as long to compile. */
const GAP = "[\\s-]{1,5}";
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

/** Turkish capitals lose the difference of ı and i, and Romanian is often written with cedillas. */
const SPELLINGS: Record<string, string> = { ı: "[ıi]", ș: "[șşs]", ț: "[țţt]" };

/** Sites leave accents out, above all in capitals. */
function letterSource(letter: string, isLong: boolean): string {
  const spellings = isLong ? SPELLINGS[letter] : undefined;
  if (spellings) return spellings;
  const [base = letter, accent = ""] = letter.normalize("NFD");
  return isLong && /[\u0300-\u036f]/.test(accent) ? `[${letter}${base}]` : letter.replace(/[\\^$+?()[\]{}/]/, "\\$&");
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
