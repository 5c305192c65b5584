import { lexiconFor } from "../../../lexicon/lexicon.ts";
import { wordsOf } from "../../../values/words.ts";

/** One way to call a field, with how surely it means that field, from 0 to 1. */
export interface Name {
  words: string[];
  degree: number;
}

/** The words by which pages may call a field. */
export interface Terms {
  names: Name[];
  /** The words of its description. */
  described: string[];
  /** Words that add nothing to a name: small words, and those for the type's own item. */
  neutral: ReadonlySet<string>;
}

const WORD_START = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const ENDINGS = new Set(lexiconFor([]).phrases("wordEnding"));
const KINDS = new Set(lexiconFor([]).phrases("kindWord"));
const OTHERS = new Set(lexiconFor([]).phrases("otherOne"));
/** A longer text is a sentence. */
const MAX_WORDS = 6;
/** What is left of a match beside one unexplained word. One before the name narrows it, and one after makes it another thing. */
const EXTRA_WORD = { before: 0.65, after: 0.35 };

/** The words of a caption, a class or a key, without accents: "numberOfBeds" has three. */
export function tokensOf(text: string): string[] {
  return wordsOf(
    text
      .replace(WORD_START, " ")
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, ""),
  );
}

/** Without the neutral words, unless there are no others. */
export function contentOf(words: string[], neutral: ReadonlySet<string>): string[] {
  const content = words.filter((word) => !neutral.has(word));
  return content.length > 0 ? content : words;
}

/** As "wt" is of "weight". */
function isContraction(short: string, long: string): boolean {
  if (!/^[b-df-hj-np-tv-z]{2,4}$/.test(short) || long.length < 6 || long.length > 3 * short.length) return false;
  return new RegExp(`^${[...short].join(".*")}$`).test(long);
}

/** From 0 to 1: how likely a page's word is a form of a field's. */
export function likenessOf(word: string, term: string): number {
  if (word === term) return 1;
  if (UNSPACED.test(term)) return term.length > 1 && word.includes(term) ? 0.8 : 0;
  if (word[0] !== term[0]) return term.length > 4 && word.endsWith(term) ? 0.6 : 0;
  let shared = 0;
  while (shared < word.length && word[shared] === term[shared]) shared++;
  const [wordEnd, termEnd] = [word.length - shared, term.length - shared];
  if (shared < 3 || /\d/.test(term)) return isContraction(word, term) ? 0.85 : 0;
  if (Math.min(wordEnd, termEnd) === 0 && wordEnd + termEnd <= (shared > 3 ? 2 : 1)) return 0.95;
  // "Bed" and "beds" are both short for "bedrooms".
  if (wordEnd === 0 || word.slice(shared) === "s") return 0.85;
  if (ENDINGS.has(word.slice(shared)) && ENDINGS.has(term.slice(shared))) return 0.85;
  if (shared < 5) return 0;
  return termEnd > 0 && Math.max(wordEnd, termEnd) <= 3 ? 0.85 : termEnd > 0 ? 0.7 : 0.55;
}

function bestLikeness(word: string, terms: string[]): number {
  return terms.reduce((best, term) => Math.max(best, likenessOf(word, term)), 0);
}

function fitOfName(words: string[], { words: name, degree }: Name, described: string[]): number {
  // A description has words by the way, and some word of a page is like nearly each.
  const matchOf = (word: string, term: string): number =>
    degree === 1 || word === term ? likenessOf(word, term) : Number(word.length > 2) * likenessOf(word, term) ** 2;
  const matches = name.map((term) => Math.max(...words.map((word) => matchOf(word, term))));
  const coverage = matches.reduce((sum, match) => sum + match, 0) / name.length;
  if (coverage === 0) return words.length === 1 && words[0] === name.join("") ? degree : 0;
  const last = words.findLastIndex((word) => bestLikeness(word, name) > 0);
  const remainder = words.reduce((rest, word, at) => {
    if (bestLikeness(word, name) > 0) return rest;
    if (bestLikeness(word, described) > 0.8) return rest * 0.95;
    if (OTHERS.has(word)) return 0;
    return rest * EXTRA_WORD[at < last || KINDS.has(word) ? "before" : "after"];
  }, 1);
  if (matches.every(Boolean)) return degree * coverage * remainder;
  // "Date" may stand for "date posted", but "Date closed" does not, and no number stands for a name.
  const isShortened = remainder > 0.9 && words.some((word) => !/\d/.test(word));
  return isShortened ? degree * (0.4 + 0.6 * coverage) * remainder : 0;
}

/** From 0 to 1: how well the words of a caption, a class or a key name the field. */
export function fitOf(tokens: string[], { names, described, neutral }: Terms): number {
  if (tokens.length === 0 || tokens.length > MAX_WORDS) return 0;
  const words = contentOf(tokens, neutral);
  const named = names.reduce((best, name) => Math.max(best, fitOfName(words, name, described)), 0);
  const isDescribed = words.every((word) => !neutral.has(word) && bestLikeness(word, described) > 0.9);
  return Math.max(named, isDescribed ? 0.55 : 0);
}
