import { LRUCache } from "lru-cache";
import { LANGUAGES } from "./generated/languages.ts";
import type { Meaning } from "./meanings.ts";
import { phraseSource, phrasesIn, WORD_EDGE, withOwnCapitals, withSingleGaps } from "./phrases.ts";

export type { Meaning } from "./meanings.ts";

/** Punctuation, such as a caption's colon, and symbols, such as a tick. */
const TRIMMING = "[\\s!-#%-/:-@[-`{-~·»«¡¿\\u2010-\\u2027\\u2190-\\u2bff\\u3001-\\u3011\\uff01-\\uff0f\\uff1a]{0,6}";

const FRAMES = {
  has: (source: string): string => source,
  is: (source: string): string => `^${TRIMMING}${source}${TRIMMING}$`,
  starts: (source: string): string => `^${TRIMMING}${source}`,
  ends: (source: string): string => `${source}${TRIMMING}$`,
};
type Frame = keyof typeof FRAMES;

/** The words of some languages, by meaning. */
export class Lexicon {
  readonly languages: readonly string[];
  private readonly patterns: Record<Frame, Map<Meaning, RegExp>> = {
    has: new Map(),
    is: new Map(),
    starts: new Map(),
    ends: new Map(),
  };

  constructor(languages: readonly string[]) {
    this.languages = languages;
  }

  /** As the files write them, the first language's first. */
  phrases(meaning: Meaning): string[] {
    return [...new Set(this.languages.flatMap((code) => phrasesIn(LANGUAGES[code]?.[meaning] ?? "")))];
  }

  /** The source of a pattern for any phrase of these meanings, as whole words. It needs the flag `i`. */
  source(...meanings: Meaning[]): string {
    const written = (code: string): string[] =>
      meanings.flatMap((meaning) => phrasesIn(withOwnCapitals(LANGUAGES[code]?.[meaning] ?? "", code)));
    const phrases = [...new Set(this.languages.flatMap(written))].sort((a, b) => b.length - a.length);
    const either = phrases.map((phrase) => phraseSource(phrase)).join("|");
    const source = `(?:${WORD_EDGE}(?:${either || "(?!)"})${WORD_EDGE})`;
    return this === OF_ALL_LANGUAGES ? withSingleGaps(source) : source;
  }

  pattern(meaning: Meaning, frame: Frame = "has"): RegExp {
    const known = this.patterns[frame].get(meaning);
    if (known) return known;
    const pattern = new RegExp(FRAMES[frame](this.source(meaning)), "i");
    this.patterns[frame].set(meaning, pattern);
    return pattern;
  }

  /** Whether the text has such a phrase anywhere. */
  has(meaning: Meaning, text: string): boolean {
    return this.pattern(meaning).test(text);
  }

  /** Whether the text is such a phrase and no more, but for punctuation. */
  is(meaning: Meaning, text: string): boolean {
    return this.pattern(meaning, "is").test(text);
  }

  starts(meaning: Meaning, text: string): boolean {
    return this.pattern(meaning, "starts").test(text);
  }

  ends(meaning: Meaning, text: string): boolean {
    return this.pattern(meaning, "ends").test(text);
  }
}

/** Bounded, as pages choose the keys. */
const lexicons = new LRUCache<string, Lexicon>({ max: 100, memoMethod: (key) => new Lexicon(key.split(" ")) });

export function hasLexicon(language: string): boolean {
  return Object.hasOwn(LANGUAGES, language);
}

const OF_ALL_LANGUAGES = new Lexicon(Object.keys(LANGUAGES));

/** The words of these languages and of English. Where the language is not known, those of all. */
export function lexiconFor(languages?: readonly string[]): Lexicon {
  return languages ? lexicons.memo([...new Set([...languages.filter(hasLexicon), "en"])].join(" ")) : OF_ALL_LANGUAGES;
}

/** Remembers what is built from a lexicon, such as a pattern that joins several meanings. */
export function perLexicon<T>(build: (lexicon: Lexicon) => T): (lexicon: Lexicon) => T {
  const known = new WeakMap<Lexicon, T>();
  return (lexicon: Lexicon): T => {
    if (!known.has(lexicon)) known.set(lexicon, build(lexicon));
    return known.get(lexicon) as T;
  };
}
