import type { Place } from "../discovery/labels.ts";
import { mentions } from "../discovery/locating.ts";
import { shapeOf } from "../drift/signs.ts";
import type { ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { readRaw, textIn } from "../fields/reading.ts";
import { contains, type Node } from "../html/nodes.ts";
import { lineageOf } from "../visible/surroundings.ts";
import { type Passage, templateOf } from "./phrases.ts";
import { isInTitle, type Portrait, patternOf, REACH } from "./portrait.ts";

/** What speaks for a place being the field's. */
const WEIGHTS = {
  caption: 4,
  /** A caption that is new to the site, where the old one has gone. */
  reworded: 1.5,
  /** The new caption names the field. */
  named: 2,
  /** Each phrase between the caption and the value. */
  between: -0.6,
  /** Each old neighbour, up to two on a side. */
  neighbour: 0.8,
  pattern: 1.5,
  knownValue: 1.5,
  inTitle: 2,
  depth: 1,
};
const LEAST_SCORE = 3.5;
/** By how much the best place must beat any with another value. */
const LEAST_LEAD = 0.5;
/** In phrases: what a redesign may put between a caption and its value. */
const MAX_BETWEEN = 3;

export interface Likeness extends Place {
  score: number;
  /** It stands behind the very caption that the field had. */
  hasCaption: boolean;
}

interface Search {
  field: ValueField;
  portrait: Portrait;
  passage: Passage;
  /** Whether a phrase is in the new template and was not in the old. */
  isNovel(key: string): boolean;
  keepsCaption: boolean;
}

/** Undefined where the value stands behind some other field's caption. */
function captionScore(at: number, { field, portrait, passage, isNovel, keepsCaption }: Search): number | undefined {
  if (portrait.captions.size === 0) return 0;
  let reworded: number | undefined;
  for (let between = 0; between <= MAX_BETWEEN; between++) {
    const phrase = passage.phrases[at - 1 - between];
    if (!phrase) break;
    if (portrait.captions.has(phrase.key)) return WEIGHTS.caption + between * WEIGHTS.between;
    if (isNovel(phrase.key)) {
      const score = WEIGHTS.reworded + Number(mentions(field, phrase.text)) * WEIGHTS.named + between * WEIGHTS.between;
      if (!keepsCaption) reworded = Math.max(reworded ?? 0, score);
    } else if (/\p{L}/u.test(phrase.key)) {
      break;
    }
  }
  // What came before a heading is no caption, and may go.
  return reworded ?? (portrait.isInTitle || portrait.pattern ? 0 : undefined);
}

function neighbourScore(first: number, last: number, { portrait, passage: { phrases } }: Search): number {
  const among = (known: Set<string>, from: number, to: number): number =>
    Math.min(2, new Set(phrases.slice(Math.max(0, from), to).flatMap(({ key }) => (known.has(key) ? key : []))).size);
  const found = among(portrait.before, first - REACH, first) + among(portrait.after, last + 1, last + 1 + REACH);
  return found * WEIGHTS.neighbour + WEIGHTS.depth * (1 - Math.abs(first / phrases.length - portrait.depth));
}

function valueScore(value: Scalar, { portrait, passage }: Search): number {
  const inTitle = portrait.isInTitle ? (isInTitle(value, passage.page) ? 1 : -1) : 0;
  return (
    Number(patternOf(value) === portrait.pattern) * WEIGHTS.pattern +
    Number(typeof value === "string" && portrait.values.includes(value)) * WEIGHTS.knownValue +
    inTitle * WEIGHTS.inTitle
  );
}

/** The texts that begin at a phrase: itself, its whole run, and where values had several, the elements that it opens. */
function offersAt(at: number, { field, portrait, passage }: Search): { node: Node; text: string; last: number }[] {
  const { phrases, row } = passage;
  const [previous, phrase, next] = [phrases[at - 1], phrases[at], phrases[at + 1]];
  if (!phrase) return [];
  if (next?.isRest) return [{ node: phrase.node, text: phrase.node.data.trim(), last: at + 1 }];
  const own = { node: phrase.node, text: phrase.text, last: at };
  if (phrase.isRest || !(portrait.spansPhrases || field.kind.shape === "Decimal")) return [own];
  const boxes = lineageOf(phrase.node).filter((box) => box !== row && !(previous && contains(box, previous.node)));
  const wholes = boxes.slice(0, 3).map((node) => {
    let last = at;
    while (phrases[last + 1] && contains(node, phrases[last + 1]?.node ?? node)) last++;
    return { node, text: textIn(node, field.kind), last };
  });
  return [...wholes.filter(({ last }) => portrait.spansPhrases || last <= at + 1).reverse(), own];
}

function likenessesAt(at: number, search: Search): Likeness[] {
  const { field, portrait, passage, isNovel } = search;
  const key = passage.phrases[at]?.key ?? "";
  const caption = captionScore(at, search);
  if (caption === undefined || portrait.captions.has(key)) return [];
  const [least, most] = portrait.lengths;
  return offersAt(at, search).flatMap(({ node, text, last }) => {
    if (text.length < least / 4 || text.length > most * 3 + 20 || !portrait.shapes.has(shapeOf(text))) return [];
    const value = readRaw(field.kind, { text }, passage.page).value as Scalar | null;
    if (value === null) return [];
    // The template's own words are no value, unless the field used to have them.
    if (
      (portrait.template.has(key) || isNovel(key)) &&
      last === at &&
      !portrait.values.includes(value) &&
      caption < WEIGHTS.caption
    )
      return [];
    const score = caption + neighbourScore(at, last, search) + valueScore(value, search);
    if (score < LEAST_SCORE - LEAST_LEAD) return [];
    const isRefused = portrait.isAdmitted && field.admits?.(node, passage.page) === false;
    return isRefused ? [] : [{ node, value, score, hasCaption: caption >= WEIGHTS.caption }];
  });
}

/** In each passage, the place that looks like the field's old one, if one does and no other comes close. */
export function lookalikesIn(field: ValueField, portrait: Portrait, passages: Passage[]): (Likeness | undefined)[] {
  const template = templateOf(passages);
  const isNovel = (key: string): boolean => passages.length > 1 && template.has(key) && !portrait.template.has(key);
  return passages.map((passage) => {
    const keepsCaption = passage.phrases.some(({ key }) => portrait.captions.has(key));
    const search = { field, portrait, passage, isNovel, keepsCaption };
    const [best, ...others] = passage.phrases
      .flatMap((_phrase, at) => likenessesAt(at, search))
      .sort((a, b) => b.score - a.score);
    if (!best || best.score < LEAST_SCORE) return undefined;
    const isRival = ({ node, value, score }: Likeness): boolean =>
      score > best.score - LEAST_LEAD &&
      !field.kind.same(value, best.value) &&
      !contains(best.node, node) &&
      !contains(node, best.node);
    return others.some(isRival) ? undefined : best;
  });
}
