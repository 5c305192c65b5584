import { isLongerVariant } from "../../extract/site-signals.ts";
import type { Signals, ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { CAPTION_REACH, captionsOn, closesPair, columnHeading, phraseDigest } from "../../schema/captions.ts";
import { isKnownPosition, isOtherPosition, type Memory, positionsOf } from "../../schema/context.ts";
import type { Weights } from "../../scoring/scorer.ts";
import type { Json } from "../../values/json.ts";
import { mentions } from "../induce/locating.ts";
import { isExpected, itemsOf } from "./comparing.ts";
import type { PossibleValue } from "./offers.ts";
import { neighboursOf, type Passage, patternOf, type Span, titleShareOf } from "./phrases.ts";
import { valueDigest } from "./remembering.ts";

/** In log-odds. Every signal has one of four grades: a strong one makes a label alone, and a fair one needs another. */
const [WEAK, FAIR, STRONG, DECISIVE] = [2, 4, 6, 8];

/** What speaks for a text being the value of a field that is sought again. */
export const RECALL_PRIORS: Weights = {
  base: -5,
  /** An earlier fetch of the URL had this value. Numbers and amounts change, and a page has many, so they count for half. */
  pastValue: DECISIVE,
  /** The page still shows the text that this URL had, and this is another. */
  otherThanPast: -STRONG,
  /** Another URL had it, as with a colour. */
  knownValue: WEAK,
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
  captionNamesField: WEAK,
  lostCaption: -WEAK,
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
  refused: -DECISIVE,
  notOfType: -FAIR,
};

/** All that is known when a field is sought in one passage. */
export interface Search {
  field: ValueField;
  memory: Memory;
  passage: Passage;
  /** The phrases that the pages in hand have in common. */
  template: Set<number>;
  /** Whether the passage has one of the phrases that the value used to follow. */
  keepsCaption: boolean;
  /** The digests of what this URL had, and of what any had. */
  past?: number[];
  known: Set<number>;
  showsPast: boolean;
  pageValues: { value: Json; pageConfidence: number }[];
  selected?: Json;
}

/** Words that go on from an amount, as "a month, or" does, head nothing. */
const CONNECTIVE = /^\p{Ll}[^:：]*$/u;

/** Whether the value used to follow this phrase, as its caption or not. */
export function isOldCaption(digest: number, { captions, neighbours }: Memory): boolean {
  return captions.includes(digest) || neighbours.some(([phrase, offset]) => offset === -1 && phrase === digest);
}

function isOldNeighbour(digest: number, { neighbours }: Memory): boolean {
  return neighbours.some(([phrase]) => phrase === digest);
}

function captionSignals({ first, last }: Span, { field, memory, passage, template, keepsCaption }: Search): Signals {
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
  for (const { digest, text, node, hasLetters } of before) {
    if (memory.captions.includes(digest) && (own?.isRest || !closesPair(node, page))) return { oldCaption: true };
    if (isOldCaption(digest, memory)) return { oldPredecessor: true };
    const isNew = (template.has(digest) || /[:：]\s*$/.test(text)) && !isOldNeighbour(digest, memory);
    if (isNew && !keepsCaption && !CONNECTIVE.test(node.data.trim())) {
      return isCaptioned ? { newCaption: true, captionNamesField: mentions(field, text) } : {};
    }
    if (!isNew && hasLetters) break;
  }
  return { lostCaption: isCaptioned };
}

/** From 0 to 1: the two best old neighbours on each side, which count double at their old distance. */
function neighbourShare(span: Span, { memory, passage }: Search): number {
  const worthOf = ([digest, offset]: Memory["neighbours"][number]): number => {
    const known = memory.neighbours.filter(([phrase, old]) => phrase === digest && old * offset > 0);
    return Number(known.length > 0) + Number(known.some(([, old]) => old === offset));
  };
  const around = neighboursOf(span, passage);
  const sides = [around.filter(([, offset]) => offset < 0), around.filter(([, offset]) => offset > 0)];
  const worths = sides.flatMap((side) => side.map(worthOf).sort().slice(-2));
  return worths.reduce((sum, worth) => sum + worth, 0) / 8;
}

function placeSignals({ node, span, text, value }: PossibleValue, search: Search): Signals {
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

/** The signals of an offer that are cheap to tell. */
export function recallSignals(offer: PossibleValue, search: Search): Signals {
  const { field, memory, passage, past, known, pageValues, selected } = search;
  const items = itemsOf(offer.value);
  const isSame = (other: Json | undefined): boolean => isExpected(field, itemsOf(other), items);
  const digests = items.map((item) => valueDigest(field, item));
  const isPast = past?.some((digest) => digests.includes(digest));
  const isSteady =
    ["URL", "DATE"].includes(field.kind.type) || (field.kind.verbatim && !memory.shapes.includes("amount"));
  const pageGives = pageValues.find(({ value }) => isSame(value))?.pageConfidence ?? 0;
  // A page that used to give the wanted text with more around it is heard on the parts of its value, and less.
  const pageHolds = pageValues.find(({ value }) => isLongerVariant(value, offer.value))?.pageConfidence ?? 0;
  const isPageHeard = memory.pageGave !== "OTHER" && !memory.isRefused;
  const share = memory.titleShare > 0 ? titleShareOf(offer.value, passage) : undefined;
  return {
    base: true,
    ...placeSignals(offer, search),
    pastValue: isPast && (isSteady ? 1 : 0.5),
    otherThanPast: search.showsPast && !isPast && isSteady,
    knownValue:
      field.kind.type === "TEXT" &&
      !field.distinctive &&
      !(isPast && isSteady) &&
      digests.some((digest) => known.has(digest)),
    selected: selected !== undefined && isSame(selected),
    pageGives: isPageHeard && (memory.pageGave === "LONGER" ? pageHolds / 2 : pageGives),
    pageGivesOther:
      isPageHeard && memory.pageGave === "SAME" && Math.max(0, (pageValues[0]?.pageConfidence ?? 0) - pageGives),
    // A colour or a brand is in the title too, but is far less of it than the item's name.
    inTitle: share && Math.min(1, (2 * share) / memory.titleShare) ** 2,
    notInTitle: share === 0,
  };
}
