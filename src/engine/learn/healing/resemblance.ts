import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw, textIn } from "../../fields/reading.ts";
import { shapeOf } from "../../monitor/signs.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import type { Place } from "../induce/label.ts";
import { mentions } from "../induce/locating.ts";
import { otherRoleOf, type Passage, type Spot, templateOf } from "./phrases.ts";
import { neighboursOf, type Portrait, patternOf, titleShareOf, wordingOf } from "./portrait.ts";

/** What speaks for a place being the field's. */
const WEIGHTS = {
  caption: 4,
  /** A caption that is new to the site, where the old one has gone. */
  reworded: 1.5,
  /** The new caption names the field. */
  named: 2,
  /** Each phrase between the caption and the value. */
  between: -0.3,
  /** Each amount among them that could be the value itself. */
  passedOver: -0.5,
  /** An old neighbour, up to two on a side; twice as much at its old distance. */
  neighbour: 0.4,
  /** Neighbours at their old distance on both sides. Where a field has gone, what moves into its place has one side. */
  bracketed: 1.2,
  pattern: 1.5,
  /** For a number that comes with its old words; as much against one that does not. */
  wording: 3,
  knownValue: 1.5,
  /** For a value that used to be in the page's title; as much against one that is not. */
  inTitle: 3,
  depth: 1,
  /** The field's own rules go by class names too, which a redesign may have moved. */
  refused: -1.5,
};
const LEAST_SCORE = 3.5;
/** By how much the best place must beat any with another value. */
const LEAST_LEAD = 0.5;
/** Of the usual score on the other pages. A place that falls short of it stands in for a value that the page lacks. */
const LEAST_SHARE = 0.6;
/** In phrases: what a redesign may put between a caption and its value. */
const MAX_BETWEEN = 3;
/** Words that go on from an amount, as "a month, or" does, head nothing. */
const CONNECTIVE = /^\p{Ll}[^:：]*$/u;

interface Likeness extends Place {
  score: number;
  /** It stands behind the very caption that the field had. */
  hasCaption: boolean;
}

interface Search {
  field: ValueField;
  portrait: Portrait;
  passage: Passage;
  /** The phrases that the failing pages have in common. */
  template: Set<string>;
  keepsCaption: boolean;
}

type Offer = Spot & { node: Node; text: string };

function isCaption(key: string, { captions }: Portrait): boolean {
  return captions.has(key) || captions.has(key.replace(/s$/, ""));
}

function hasOtherRole(spot: Spot, { roles }: Portrait): boolean {
  return roles !== undefined && !roles.has(otherRoleOf(spot));
}

/** Undefined where the value stands behind some other field's caption. */
function captionScore(at: number, search: Search): { score: number; isOld: boolean } | undefined {
  const { field, portrait, passage, template, keepsCaption } = search;
  if (portrait.captions.size === 0) return { score: 0, isOld: false };
  let distance = 0;
  for (let before = at - 1; before >= Math.max(0, at - 1 - MAX_BETWEEN); before--) {
    const { key = "", text = "", node } = passage.phrases[before] ?? {};
    if (isCaption(key, portrait)) return { score: WEIGHTS.caption + distance, isOld: true };
    const isNovel = template.has(key) && !portrait.template.has(key);
    if (isNovel && !keepsCaption && !CONNECTIVE.test(node?.data.trim() ?? "")) {
      return { score: WEIGHTS.reworded + Number(mentions(field, text)) * WEIGHTS.named + distance, isOld: false };
    }
    if (!isNovel && /\p{L}/u.test(key)) break;
    const isPassedOver = !isNovel && !hasOtherRole({ passage, first: before, last: before }, portrait);
    distance += WEIGHTS.between + Number(isPassedOver) * WEIGHTS.passedOver;
  }
  // What came before a heading was no caption, and may go. A code is known by its pattern, a number by its words.
  return portrait.titleShare > 0 || portrait.pattern || portrait.wording ? { score: 0, isOld: false } : undefined;
}

function placeScore(spot: Spot, { neighbours, depth }: Portrait): number {
  const around = neighboursOf(spot);
  const [before = [], after = []] = [-1, 1].map((side) =>
    around
      .filter(([key, offset]) => offset * side > 0 && [...(neighbours.get(key) ?? [])].some((old) => old * side > 0))
      .map(([key, offset]) => (neighbours.get(key)?.has(offset) ? 2 : 1))
      .sort((a, b) => b - a)
      .slice(0, 2),
  );
  return (
    [...before, ...after].reduce((sum: number, worth) => sum + worth, 0) * WEIGHTS.neighbour +
    Number(before[0] === 2 && after[0] === 2) * WEIGHTS.bracketed +
    (1 - Math.abs(spot.first / spot.passage.phrases.length - depth)) * WEIGHTS.depth
  );
}

function valueScore(value: Scalar, text: string, { portrait, passage }: Search): number {
  // A colour or a brand is in the title too, but is far less of it than the item's name.
  const share = titleShareOf(value, passage);
  const inTitle =
    portrait.titleShare > 0 ? (share === 0 ? -1 : Math.min(1, (2 * share) / portrait.titleShare) ** 2) : 0;
  const worded = portrait.wording ? (wordingOf(text) === portrait.wording ? 1 : -1) : 0;
  return (
    worded * WEIGHTS.wording +
    Number(patternOf(value) === portrait.pattern) * WEIGHTS.pattern +
    Number(typeof value === "string" && portrait.values.includes(value)) * WEIGHTS.knownValue +
    inTitle * WEIGHTS.inTitle
  );
}

/** The texts that begin at a phrase: itself or its whole run, and the elements that it opens if a value may be in parts. */
function offersAt(first: number, { field, portrait, passage, template }: Search): Offer[] {
  const { phrases, row } = passage;
  const [previous, phrase, next] = [phrases[first - 1], phrases[first], phrases[first + 1]];
  // A colon ends a caption only if other pages have those words too. Otherwise it is the value's own.
  const isHeading = (key = ""): boolean => template.has(key) || isCaption(key, portrait);
  if (!phrase || (phrase.isRest && !isHeading(previous?.key)) || (next?.isRest && isHeading(phrase.key))) return [];
  const { node } = phrase;
  const own = {
    passage,
    first,
    node,
    ...(next?.isRest ? { text: node.data.trim(), last: first + 1 } : { text: phrase.text, last: first }),
  };
  if (phrase.isRest || !(portrait.spansPhrases || field.kind.shape === "Decimal")) return [own];
  const boxes = lineageOf(node).filter((box) => box !== row && !(previous && contains(box, previous.node)));
  const wholes = boxes.slice(0, 3).flatMap((box) => {
    let last = first;
    while (last + 1 < phrases.length && contains(box, phrases[last + 1]?.node ?? box)) last++;
    const isCents = last === first + 1 && /^\d\d$/.test(next?.key ?? "");
    const isWorthIt = last === first || portrait.spansPhrases || isCents;
    return isWorthIt ? [{ passage, first, last, node: box, text: textIn(box, field.kind) }] : [];
  });
  return [...wholes.reverse(), own];
}

function likenessesAt(at: number, search: Search): Likeness[] {
  const { field, portrait, passage, template } = search;
  const key = passage.phrases[at]?.key ?? "";
  const caption = captionScore(at, search);
  if (!caption || isCaption(key, portrait)) return [];
  const [least, most] = portrait.lengths;
  const isCommon = portrait.template.has(key) || (template.has(key) && portrait.titleShare === 0);
  const isBoilerplate = isCommon && !portrait.wording && (!caption.isOld || field.distinctive);
  return offersAt(at, search).flatMap((offer) => {
    const { node, text } = offer;
    if (text.length < least / 4 || text.length > most * 4 + 60 || !portrait.shapes.has(shapeOf(text))) return [];
    const value = readRaw(field.kind, { text }, passage.page).value as Scalar | null;
    if (value === null || (isBoilerplate && offer.last === at && !portrait.values.includes(value))) return [];
    const likeness = caption.score + placeScore(offer, portrait) + valueScore(value, text, search);
    if (likeness < LEAST_SCORE - LEAST_LEAD || hasOtherRole(offer, portrait)) return [];
    const isRefused = portrait.isAdmitted && field.admits?.(node, passage.page) === false;
    return [{ node, value, score: likeness + Number(isRefused) * WEIGHTS.refused, hasCaption: caption.isOld }];
  });
}

/** In each passage, the place that looks like the field's old one, if one does and no other comes close. */
export function likenessesIn(field: ValueField, portrait: Portrait, passages: Passage[]): (Likeness | undefined)[] {
  const template = passages.length > 1 ? templateOf(passages) : new Set<string>();
  const found = passages.map((passage) => {
    const keepsCaption = passage.phrases.some(({ key }) => isCaption(key, portrait));
    const search = { field, portrait, passage, template, keepsCaption };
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
  const scores = found.flatMap((place) => place?.score ?? []).sort((a, b) => a - b);
  const usual = scores[Math.floor(scores.length / 2)] ?? 0;
  return found.map((place) => (place && place.score >= usual * LEAST_SHARE ? place : undefined));
}
