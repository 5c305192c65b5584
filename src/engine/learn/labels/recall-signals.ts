import { isLongerVariant } from "../../extract/site-signals.ts";
import type { Signals, ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { CAPTION_REACH, captionsOn, closesPair, columnHeading, phraseDigest } from "../../schema/captions.ts";
import { isKnownPosition, isOtherPosition, type Memory, positionsOf } from "../../schema/context.ts";
import type { Weights } from "../../scoring/scorer.ts";
import type { Json } from "../../values/json.ts";
import { isExpected, itemsOf } from "./comparing.ts";
import { neighboursOf, type Passage, patternOf, type Span, titleShareOf } from "./phrases.ts";
import type { PossibleValue } from "./possible-values.ts";
import { valueDigest } from "./remembering.ts";

/** In log-odds. Every signal has one of four grades: a strong one makes a label alone, and a fair one needs another. */
const [WEAK, FAIR, STRONG, DECISIVE] = [2, 4, 6, 8];

/** What speaks for a text being the value of a field that is sought again. */
export const RECALL_PRIORS: Weights = {
  base: -5,
  /** An earlier fetch of the URL had this value. Numbers and amounts change, and a page has many, so they count for half. */
  pastValue: DECISIVE,
  /** The page still shows the text that this URL had, and this is another. Of amounts a higher one: only a fall is shown off. */
  otherThanPast: -STRONG,
  /** A selector that is not in doubt reads it. */
  selected: DECISIVE,
  /** The page's own confidence in it, and in another value, where the page used to be right. */
  pageGives: DECISIVE,
  pageGivesOther: -FAIR,
  oldCaption: DECISIVE,
  /** What merely came before the value says far less than a caption does, and may well go. */
  oldPredecessor: WEAK,
  /** The old caption has gone, and words that are new to the site stand before it. */
  newCaption: WEAK,
  lostCaption: -WEAK,
  /** It follows a caption that used to head something else. */
  otherCaption: -STRONG,
  neighbours: FAIR,
  /** Among the same tags as before, at the same place or at another. */
  samePosition: FAIR,
  otherPosition: -WEAK,
  pattern: FAIR,
  otherPattern: -WEAK,
  inTitle: FAIR,
  notInTitle: -FAIR,
  /** The site's other pages have the same words. */
  template: -STRONG,
  /** For each of the page's objections that is new to the field. */
  refused: -DECISIVE,
  notOfType: -FAIR,
};

/** All that is known when a field is sought in one passage. */
export interface RecallInput {
  field: ValueField;
  memory: Memory;
  passage: Passage;
  /** The phrases that the pages in hand have in common. */
  template: Set<number>;
  /** Whether the passage has one of the phrases that the value used to follow. */
  keepsCaption: boolean;
  /** The digests of the values that other URLs had. */
  known: Set<number>;
  notOfType: boolean;
  pageValues: { value: Json; pageConfidence: number }[];
  selected?: Json;
}

/** Words that go on from an amount, as "a month, or" does, head nothing. */
const CONNECTIVE = /^\p{Ll}[^:：]*$/u;

/** Whether the value used to follow this phrase, as its caption or not. */
export function isOldCaption(digest: number, { captions, neighbours }: Memory): boolean {
  return captions.includes(digest) || neighbours.some((one) => one[0] === digest && one[1] === -1);
}

function isOldNeighbour(digest: number, { neighbours }: Memory): boolean {
  return neighbours.some((one) => one[0] === digest);
}

function captionSignals({ first, last }: Span, { memory, passage, template, keepsCaption }: RecallInput): Signals {
  const { page, row, phrases } = passage;
  const isCaptioned = memory.captions.length > 0;
  const [own, next] = [phrases[first], phrases[last + 1]];
  const heading = own && columnHeading(own.node, page, row);
  if (heading && isCaptioned) {
    const isGone = !memory.captions.some((known) => captionsOn(page).has(known));
    const isOld = memory.captions.includes(phraseDigest(heading.text));
    return { oldCaption: isOld, newCaption: isGone, lostCaption: !isOld && !isGone };
  }
  if (next && memory.captions.includes(next.digest) && closesPair(next.node, page) && next.node !== own?.node)
    return { oldCaption: true };
  const before = phrases.slice(Math.max(0, first - 1 - CAPTION_REACH), first).reverse();
  for (const { digest, node, hasLetters, isCaption } of before) {
    if (memory.captions.includes(digest) && (own?.isRest || !closesPair(node, page))) return { oldCaption: true };
    if (isOldCaption(digest, memory)) return { oldPredecessor: true };
    const isOld = isOldNeighbour(digest, memory);
    if (isOld && isCaption) return { otherCaption: true };
    const isNew = (template.has(digest) || isCaption) && !isOld;
    if (isNew && !keepsCaption && !CONNECTIVE.test(node.data.trim())) return { newCaption: isCaptioned };
    if (!isNew && hasLetters) break;
  }
  return { lostCaption: isCaptioned };
}

/** From 0 to 1: the two best old neighbours on each side, which count double at their old distance. */
function neighbourShare(span: Span, { memory, passage }: RecallInput): number {
  const around = neighboursOf(span, passage).filter(([digest]) => isOldNeighbour(digest, memory));
  if (around.length === 0) return 0;
  const worthOf = ([digest, offset]: Memory["neighbours"][number]): number => {
    const known = memory.neighbours.filter(([phrase, old]) => phrase === digest && old * offset > 0);
    return Number(known.length > 0) + Number(known.some(([, old]) => old === offset));
  };
  const sides = [around.filter(([, offset]) => offset < 0), around.filter(([, offset]) => offset > 0)];
  const worths = sides.flatMap((side) => side.map(worthOf).sort().slice(-2));
  return worths.reduce((sum, worth) => sum + worth, 0) / 8;
}

function placeSignals({ node, span, text, value }: PossibleValue, search: RecallInput): Signals {
  const { field, memory, passage, template, known } = search;
  if (!node || !span) return {};
  const caption = captionSignals(span, search);
  const positions = positionsOf(node, passage.page, passage.row);
  const kept = positions.findIndex((position) => !isKnownPosition(position, memory));
  const digest = passage.phrases[span.first]?.digest ?? 0;
  const isCommon = span.first === span.last && (isOldNeighbour(digest, memory) || template.has(digest));
  const mayRepeat = known.has(valueDigest(field, value as Scalar)) || (!field.distinctive && caption.oldCaption);
  const isPatterned = memory.pattern !== undefined && text !== undefined;
  return {
    ...caption,
    neighbours: neighbourShare(span, search),
    samePosition: (kept < 0 ? positions.length : kept) / (positions.length || 1),
    otherPosition:
      !caption.oldCaption && !caption.oldPredecessor && positions.some((position) => isOtherPosition(position, memory)),
    ...(isPatterned && { [patternOf(field, text) === memory.pattern ? "pattern" : "otherPattern"]: true }),
    template: isCommon && !mayRepeat,
  };
}

/** How a possible value compares with what its URL had: `past` are the digests, and `shown` the items that the page still has. */
export function pastSignals(
  { value }: PossibleValue,
  past: number[],
  shown: Scalar[],
  { field, memory }: RecallInput,
): Signals {
  const isPast = itemsOf(value).some((item) => past.includes(valueDigest(field, item)));
  const isSteady =
    ["URL", "DATE"].includes(field.kind.type) || (field.kind.verbatim && !memory.shapes.includes("amount"));
  const isHigher = field.kind.shape === "Decimal" && Number(value) > Number(shown[0]);
  return {
    pastValue: isPast && (isSteady ? 1 : 0.5),
    otherThanPast: shown.length > 0 && !isPast && (isSteady || isHigher),
  };
}

/** The signals of a possible value that are cheap to tell, and that hold for any URL. */
export function recallSignals(possible: PossibleValue, search: RecallInput): Signals {
  const { field, memory, passage, pageValues, selected } = search;
  const items = itemsOf(possible.value);
  const isSame = (other: Json | undefined): boolean => isExpected(field, itemsOf(other), items);
  const pageGives = pageValues.find(({ value }) => isSame(value))?.pageConfidence ?? 0;
  // A page that used to give the wanted text with more around it vouches for the parts of its value, and less.
  const pageHolds = pageValues.find(({ value }) => isLongerVariant(value, possible.value))?.pageConfidence ?? 0;
  const trustsPage = memory.pageGave !== "OTHER" && !memory.objections;
  const share = memory.titleShare > 0 ? titleShareOf(possible.value, passage) : undefined;
  return {
    base: true,
    notOfType: search.notOfType,
    ...placeSignals(possible, search),
    selected: selected !== undefined && isSame(selected),
    pageGives: trustsPage && (memory.pageGave === "LONGER" ? pageHolds / 2 : pageGives),
    pageGivesOther:
      trustsPage && memory.pageGave === "SAME" && Math.max(0, (pageValues[0]?.pageConfidence ?? 0) - pageGives),
    // A colour or a brand is in the title too, but is far less of it than the item's name.
    inTitle: share && Math.min(1, (2 * share) / memory.titleShare) ** 2,
    notInTitle: share === 0,
  };
}
