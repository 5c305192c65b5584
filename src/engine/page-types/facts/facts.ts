import type { Raw } from "../../fields/field.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import type { Context } from "../../scoring/model.ts";
import type { Captioned } from "../common/caption-values.ts";
import { keyOf } from "./document-title.ts";
import { type Phrase, phrasesOf } from "./phrases.ts";

/** One text, with all the places that show it. */
export interface Fact {
  key: string;
  text: string;
  /** The most telling first. */
  phrases: Phrase[];
  /** Where the caption of the field that is sought stands before it. */
  captions: Captioned[];
}

/** What a field's candidate was read from. */
export type FactRaw = Raw & { fact: Fact };

/** So many places of one text are looked at. */
const MAX_PLACES = 6;
/** In lines after the title. Those before it count thrice. */
const NEAR = 9;

export function grouped(phrases: Phrase[]): Map<string, Fact> {
  const facts = new Map<string, Fact>();
  for (const phrase of phrases) {
    const key = keyOf(phrase.text);
    const fact = facts.get(key) ?? { key, text: phrase.text, phrases: [], captions: [] };
    if (fact.phrases.length < MAX_PLACES) fact.phrases.push(phrase);
    facts.set(key, fact);
  }
  return facts;
}

export const factsOf: (page: Page) => Map<string, Fact> = perPage((page: Page) => grouped(phrasesOf(page)));

/** What the visible page gives for an earlier field, such as the title that the other facts stand near. */
export function shownFact(field: string, { valuesOf }: Context): Fact | undefined {
  for (const { score, candidates } of valuesOf(field)) {
    const raw = candidates.find(({ origin }) => origin === "PAGE")?.found?.[0];
    if (raw && "fact" in raw && score > 0) return (raw as FactRaw).fact;
  }
  return undefined;
}

/** From 1 on the other fact's line or the next, down to 0. */
export function nearness(phrases: Phrase[], other: Fact | undefined): number {
  let best = 0;
  for (const { line: from } of other?.phrases.slice(0, 2) ?? []) {
    for (const { line } of phrases) {
      const gap = from && line ? line.index - from.index : NEAR + 1;
      best = Math.max(best, 1 - (gap < 0 ? -3 * gap : Math.max(0, gap - 1)) / NEAR);
    }
  }
  return best;
}
