import { LANGUAGES } from "./generated/languages.ts";
import { LETTERS, phrasesIn } from "./phrases.ts";

/** A word, or one letter of a script without spaces. */
const TOKEN = new RegExp(`[${LETTERS}]+|\\p{L}`, "gu");
/** Fewer different words than this could be chance. */
const LEAST_WORDS = 3;

const LANGUAGES_BY_WORD = new Map<string, string[]>();
for (const [code, { commonWords = "" }] of Object.entries(LANGUAGES)) {
  for (const word of phrasesIn(commonWords))
    LANGUAGES_BY_WORD.set(word, [...(LANGUAGES_BY_WORD.get(word) ?? []), code]);
}

/** For each language, how many of its common words the text has. A word that several languages share scores less. */
function tallyOf(text: string): Map<string, { words: number; score: number }> {
  const found = new Map<string, { words: number; score: number }>();
  for (const word of new Set(text.toLowerCase().match(TOKEN))) {
    const codes = LANGUAGES_BY_WORD.get(word) ?? [];
    for (const code of codes) {
      const { words, score } = found.get(code) ?? { words: 0, score: 0 };
      found.set(code, { words: words + 1, score: score + 1 / codes.length });
    }
  }
  return found;
}

/** The language with most of its common words in the text. */
export function detectLanguage(text: string): string | undefined {
  const [best] = [...tallyOf(text)].sort(([, a], [, b]) => b.score - a.score);
  return best && best[1].words >= LEAST_WORDS ? best[0] : undefined;
}

/** From 0 to 1: a language's common words in the text, as a share of the most that any has. Undefined if those are few. */
export function shareOfLanguage(code: string, text: string): number | undefined {
  const tally = tallyOf(text);
  const most = Math.max(0, ...[...tally.values()].map(({ words }) => words));
  return most >= LEAST_WORDS ? (tally.get(code)?.words ?? 0) / most : undefined;
}
