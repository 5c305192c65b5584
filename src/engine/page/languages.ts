import { detectLanguage } from "../lexicon/detect-language.ts";
import { hasLexicon, type Lexicon, lexiconFor } from "../lexicon/lexicon.ts";
import { type Page, perPage } from "./html/page.ts";
import { runsOf } from "./visible/runs.ts";

/** How many runs of text, spread over the page, are read to tell its language. */
const SAMPLED_RUNS = 120;
/** In characters. */
const SAMPLED_LENGTH = 120;

function sampleOf(page: Page): string {
  const runs = runsOf(page);
  const step = Math.ceil(runs.length / SAMPLED_RUNS);
  return runs
    .filter(({ at }) => at % step === 0)
    .map(({ text }) => text.slice(0, SAMPLED_LENGTH))
    .join(" ");
}

/** The language of a tag, as the lexicons name it. ICU knows that "no" is "nb" in Norway's likely tag, and that "iw" is "he". */
export function codeOf(tag = ""): string | undefined {
  const code = /^(?!und)[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0].toLowerCase();
  const canonical = code && (hasLexicon(code) ? code : new Intl.Locale(code).language);
  return canonical === "no" || canonical === "nn" ? "nb" : canonical;
}

/**
 * The language that a page's words are in, then the one that it declares: themes often keep the tag that they came
 * with. Undefined where neither is known.
 */
export const languagesOf: (page: Page) => string[] | undefined = perPage((page: Page): string[] | undefined => {
  const languages = [detectLanguage(sampleOf(page)), codeOf(page.language)].filter((code) => code !== undefined);
  return languages.length > 0 ? [...new Set(languages)] : undefined;
});

export const lexiconOf: (page: Page) => Lexicon = perPage((page: Page): Lexicon => lexiconFor(languagesOf(page)));

/** Whether the page is in a language that has no lexicon, so that its captions go unread. */
export function isInUnknownLanguage(page: Page): boolean {
  return languagesOf(page)?.some((code) => !hasLexicon(code)) ?? false;
}
