import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import type { Definition } from "../../page-types/definition.ts";
import { LONG_TEXT } from "../../schema/text-shape.ts";
import { tallied } from "../../values/lists.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";

/** Of the items or rows that are sought in a page. More would teach nothing new. */
export const MAX_TAUGHT = 30;
/** What fewer pages have in common, such as a value or a generated name, may be chance. */
export const LEAST_PAGES = 3;
/** In elements: how far above a cell its row is sought. */
export const MAX_CELL_DEPTH = 12;

/** A value, and the node that shows it. Where no one node does, that is the document. */
export interface Place {
  value: Scalar;
  node: Node;
  /** Where the page's data holds the value. */
  dataPath?: string;
  /** What speaks against reading the value here and not at its other places. */
  cost?: number;
}

export type LabelSource = "STRUCTURED_DATA" | "PAGE_CUES" | "MODEL" | "MEMORY" | "EXAMPLE";

/**
 * All that a teacher says: this field has this value, at this node. A list has a place for each item, and a field
 * that the page is known to lack has none.
 */
export interface Label {
  field: ValueField;
  places: Place[];
  /** For a cell of a record, the record's element. */
  row?: Element;
  /** The page's other records, where a teacher gave only some. */
  otherRows?: Element[];
  /** Other places of the value, or of a list's first item. The verifier finds out which holds on other pages. */
  repeats?: Place[];
  source?: LabelSource;
  /** The markup states the value that the page shows. */
  isStated?: boolean;
  /** Of a label that the page gives by itself. */
  confidence?: number;
}

export type Teacher = (page: Page, definition: Definition, siblings: Siblings) => Label[];

/** A page, with what the teachers know of it. */
export interface Sample {
  page: Page;
  labels: Label[];
  /** The same number for the samples of one layout. */
  layout: number;
}

interface Strictness {
  /** The share of a list's items or a table's rows that a selector must read. */
  recall: number;
  /** Whether the teacher names every item and cell to the letter, so that any other is wrong. */
  isExhaustive: boolean;
  /** The share of its words that a long text must have in common with the label. */
  likeness?: number;
}

/** Markup and a model may name only some items, and in other words. */
const STATED: Strictness = { recall: 0.5, isExhaustive: false };
const WANTED: Strictness = { ...STATED, likeness: 0.9 };
/** A discovered selector must read all that the page's finder does, and no more. */
const FOUND: Strictness = { recall: 0.97, isExhaustive: true, likeness: 0.995 };

export function strictnessOf({ source }: Pick<Label, "source">): Strictness {
  return source === "PAGE_CUES" ? FOUND : isWanted({ source }) ? WANTED : STATED;
}

/** Dice's coefficient of two texts' words, from 0 to 1. */
export function likenessOf(a: string, b: string): number {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  const left = tallied(ours);
  const common = theirs.filter((word) => {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    return count > 0;
  });
  return (2 * common.length) / (ours.length + theirs.length || 1);
}

/** Whether a value that was read is the labelled one, as strictly as the label's teacher asks. */
export function agrees(label: Pick<Label, "field" | "source">, labelled: Scalar, read: Scalar): boolean {
  const { kind } = label.field;
  const { likeness, isExhaustive } = strictnessOf(label);
  if (labelled === read) return true;
  if (!likeness || !kind.verbatim) return kind.same(labelled, read);
  const [a, b] = [String(labelled), String(read)];
  if (a.length < LONG_TEXT) return !isExhaustive && lettersOf(a) !== "" && lettersOf(a) === lettersOf(b);
  return b.length < a.length * 2 && likenessOf(a, b) >= likeness;
}

/** Whether a label gives a person's values, from an example or found again, and not just some that a page states. */
export function isWanted(label: Pick<Label, "source"> | undefined): boolean {
  return label?.source === "EXAMPLE" || label?.source === "MEMORY";
}

/** A sample's label of a field, or those of a column's cells. */
export function labelsOf({ labels }: Sample, { name }: { name: string }): Label[] {
  return labels.filter(({ field }) => field.name === name);
}

export function isExample({ labels }: Sample): boolean {
  return labels.some(({ source }) => source === "EXAMPLE");
}

export function rowsOf({ labels }: Sample): Element[] {
  return [...new Set(labels.flatMap(({ row, otherRows = [] }) => (row ? [row, ...otherRows] : [])))];
}

/** A landmark's row is the outermost element around it that holds no other of the `landmarks`. */
export function rowAround(own: Node, landmarks: (Node | undefined)[]): Element | undefined {
  return lineageOf(own).findLast((box) => !landmarks.some((node) => node && node !== own && contains(box, node)));
}
