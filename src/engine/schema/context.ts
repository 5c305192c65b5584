import { contains, type Element, type Node } from "../page/html/nodes.ts";
import { type Page, perPageAnd } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { childElementsOf } from "../page/html/walking.ts";
import { lineageOf } from "../page/visible/lineage.ts";
import { digestOf } from "../values/digest.ts";
import { captionRun, looksLikeCaption, phraseDigest } from "./captions.ts";
import { isInPageName } from "./page-names.ts";

/** One level of a node's place, whatever the class names: a digest of the tags among which it stands, and its index. */
export type Position = [siblings: number, index: number];

/** Where a value stood on the pages that it was learnt from. Texts are kept as digests. */
export interface FieldContext {
  /** Empty if it had none. */
  captions: number[];
  positions: Position[];
  /** The tags of the elements inside its own. */
  parts?: string[];
  /** All its words were in the page's title, or in the name that the markup states. */
  isPageName?: boolean;
  /** The page's own signals that spoke against it, as some do against a list price that a person wants. */
  objections?: string[];
  /** From 0.1.0: sets of marks, each of a design on which the selector must not be used. */
  keptOff?: number[][];
}

/** What a field looked like to a visitor, which a redesign changes far less than it does the markup. */
export interface Memory extends FieldContext {
  /** For some URLs, the value or its first items. */
  values: [url: number, ...items: number[]][];
  /** The template's phrases around it, each with how many phrases before (below 0) or after it they stood. */
  neighbours: [phrase: number, offset: number][];
  shapes: string[];
  /** Of its text, in characters. */
  lengths: [least: number, most: number];
  /** The most phrases that it was made of. */
  span: number;
  /** The marks that parted it from other words of its phrase, such as brackets. Empty on a side where none did. */
  frame?: [before: string, after: string];
  /** What all its texts had in common: the form of a code, or the words beside a number. */
  pattern?: number;
  /** The least share that it had of the page's title; 0 unless it was usually there. */
  titleShare: number;
  /** What the page's own sources gave: the same values, a longer text that holds them, or others. Undefined if nothing. */
  pageGave?: "SAME" | "LONGER" | "OTHER";
  /** Some of its pages were known to lack it. */
  isOptional?: boolean;
}

/** A node that held a field's value. */
export interface Occurrence {
  page: Page;
  row?: Element;
  node: Node;
  objections: string[];
}

/** How many of the elements around a node say where it is. */
const LEVELS = 5;
const MAX_POSITIONS = 40;
const MAX_CAPTIONS = 6;

const siblingsOf = perPageAnd((parent: Node): { digest: number; indexes: Map<Element, number> } => {
  const children = childElementsOf(parent);
  const tags = [...lineageOf(parent), ...children].map(({ name }) => name);
  return { digest: digestOf(tags.join(" ")), indexes: new Map(children.map((child, at) => [child, at])) };
});

/** From the inside out, as far as the row if there is one. */
export function positionsOf(node: Node, page: Page, row?: Element): Position[] {
  const boxes = lineageOf(node, LEVELS).filter((box) => !row || (box !== row && contains(row, box)));
  return boxes.flatMap((box): Position[] => {
    if (!box.parent || box.name === "body" || box.name === "html") return [];
    const { digest, indexes } = siblingsOf(box.parent, page);
    return [[digest, indexes.get(box) ?? 0]];
  });
}

export function isKnownPosition([siblings, index]: Position, { positions }: FieldContext): boolean {
  return positions.some((known) => known[0] === siblings && known[1] === index);
}

/** Whether the value always stood at one other place among just these siblings. */
export function isOtherPosition([siblings, index]: Position, { positions }: FieldContext): boolean {
  const known = positions.filter((one) => one[0] === siblings);
  return known.length === 1 && known[0]?.[1] !== index;
}

/** Those that were not raised where the field was learnt. */
export function newObjections(objections: string[], known: FieldContext): string[] {
  return objections.filter((name) => !known.objections?.includes(name));
}

/** Text that changes with the page is no caption, and one page does not show whether it does. */
function captionsIn(occurrences: Occurrence[]): number[] {
  const runs = occurrences.flatMap(({ node, page, row }) => captionRun(node, page, row) ?? []);
  const captions = [...new Set(runs.map(({ text }) => phraseDigest(text)))];
  const isSteady = runs.every(looksLikeCaption) || captions.length <= runs.length / 2;
  return runs.length === occurrences.length && isSteady ? captions : [];
}

/** The first so many that differ in their contents. */
export function distinct<Item>(items: Item[], most: number): Item[] {
  return [...new Map(items.map((item) => [String(item), item])).values()].slice(0, most);
}

/** What the occurrences have to say of a field's place, added to what was known. */
export function contextOf(occurrences: Occurrence[], known?: FieldContext): FieldContext {
  const captions = captionsIn(occurrences);
  const hasCaptions = captions.length > 0 && (!known?.positions.length || known.captions.length > 0);
  const positions = occurrences.flatMap(({ node, page, row }) => positionsOf(node, page, row));
  const parts = occurrences.flatMap(({ node }) => childElementsOf(node).map(({ name }) => name));
  const objections = [...new Set([known, ...occurrences].flatMap((one) => one?.objections ?? []))];
  return {
    captions: hasCaptions ? distinct([...captions, ...(known?.captions ?? [])], MAX_CAPTIONS) : [],
    positions: distinct([...positions, ...(known?.positions ?? [])], MAX_POSITIONS),
    parts: [...new Set([...parts, ...(known?.parts ?? [])])],
    isPageName:
      known?.isPageName !== false &&
      occurrences.every(({ node, page, row }) => !row && isInPageName(lineOf(node), page)),
    ...(objections.length > 0 && { objections }),
    ...(known?.keptOff && { keptOff: known.keptOff }),
  };
}
