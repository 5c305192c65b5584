import { wordsOf } from "../../../values/words.ts";

/** How a text compares with the values that a field has had, each from 0 to 1. */
export interface Likeness {
  /** It is one of them. */
  same: number;
  /** The share of its words that they have too. */
  words: number;
  /** Its digits, capitals and punctuation follow each other as in one of them. */
  shape: number;
  /** It has digits or letters where they have none or the reverse, or a far other length. */
  unlike: number;
}

const PART = /\p{Nd}+|\p{L}+|[^\s\p{L}\p{Nd}]/gu;

function partOf(part: string): string {
  if (/\p{Nd}/u.test(part)) return part.length > 4 ? `9x${part.length}` : part.length > 2 ? "999" : "9";
  if (!/\p{L}/u.test(part)) return part;
  return part === part.toLowerCase() ? "a" : part === part.toUpperCase() ? "A" : "Aa";
}

/** Each pair of parts that follow each other, as "9 -" and "- 9" in "6-5". */
function pairsOf(text: string): Set<string> {
  const parts = ["^", ...(text.match(PART) ?? []).map(partOf), "$"];
  return new Set(parts.slice(1).map((part, at) => `${parts[at]} ${part}`));
}

function overlapOf(one: Set<string>, other: Set<string>): number {
  return (2 * [...one].filter((pair) => other.has(pair)).length) / (one.size + other.size);
}

/** Compares texts with the values that were taught, and with those that a description quotes, which show less. */
export function likenessTo({ taught, quoted }: { taught: string[]; quoted: string[] }): (text: string) => Likeness {
  const examples = [...taught, ...quoted];
  const keys = new Set(examples.map((example) => wordsOf(example).join(" ")));
  const vocabulary = new Set(examples.flatMap(wordsOf).filter((word) => /\p{L}/u.test(word)));
  const shapes = examples.map(pairsOf);
  const lengths = examples.map(({ length }) => length);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const [allDigits, noDigits] = [examples.every((one) => /\d/.test(one)), !examples.some((one) => /\d/.test(one))];
  const allWords = examples.every((one) => /\p{L}/u.test(one) && !/\d/.test(one));
  return (text: string): Likeness => {
    if (examples.length === 0) return { same: 0, words: 0, shape: 0, unlike: 0 };
    const all = wordsOf(text);
    const words = all.filter((word) => /\p{L}/u.test(word));
    const pairs = pairsOf(text);
    const isOtherSort = /\d/.test(text) ? allWords && words.length < all.length / 2 : allDigits;
    const isOtherLength = text.length > 4 * most + 20 || text.length < least / 8;
    // A small number is the same by chance.
    if (keys.has(all.join(" ")) && text.length > 3) return { same: 1, words: 0, shape: 0, unlike: 0 };
    return {
      same: 0,
      words: words.filter((word) => vocabulary.has(word)).length / (words.length || 1),
      // Most short texts are a few capitalized words.
      shape: Math.max(...shapes.map((shape) => overlapOf(shape, pairs))) ** 2 * (noDigits ? 0.3 : 1),
      unlike: Number(isOtherSort || isOtherLength) * (taught.length > 0 ? 1 : 0.4),
    };
  };
}
