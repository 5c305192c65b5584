import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { lexiconFor } from "../../lexicon/lexicon.ts";
import type { Node } from "../../page/html/nodes.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { wordsOf } from "../../values/words.ts";
import { agrees, isWanted, type Label, strictnessOf } from "./label.ts";

export interface Read {
  value: Scalar;
  node?: Node;
}

/** For the right items in another order, which may be another list's. */
const SHUFFLED_SHARE = 0.5;
const MAX_COMPARISONS = 2500;

/** Nodes under the same tags are the same slot of a template. */
export function slotOf(node: Node): string {
  return lineageOf(node)
    .map(({ name }) => name)
    .join(" ");
}

/** The words of some names, however they are joined. */
export function namesIn(items: Scalar[]): string {
  const words = items.flatMap((item) => wordsOf(String(item))).filter((word) => !lexiconFor().is("and", word));
  return [...new Set(words)].sort().join(" ");
}

function valuesOf(items: Read[]): Scalar[] {
  return items.map(({ value }) => value);
}

function listed({ form }: ValueField, items: Read[]): string {
  const values = valuesOf(items);
  return JSON.stringify(form === "list" ? values : [...new Set(values)]);
}

/** The share of a label that the matches read, less what they read besides; 0 if they contradict it. */
export function shareOf(label: Label, read: Read[]): number {
  const { field, places } = label;
  const [first] = read;
  if (!field.form) return Number(places.some(({ value }) => first && agrees(label, value, first.value)));
  const { recall, isExhaustive } = strictnessOf(label);
  if (isExhaustive) return Number(listed(field, read) === listed(field, places));
  if (field.form === "joined" && namesIn(valuesOf(read)) === namesIn(valuesOf(places))) return 1;
  // Comparing every pair is dear, so the items that are plainly the same are set aside.
  const [wanted, got] = [new Set(places.map(({ value }) => value)), new Set(read.map(({ value }) => value))];
  const unread = places.filter(({ value }) => !got.has(value));
  const unwanted = read.filter(({ value }) => !wanted.has(value));
  if (unread.length * unwanted.length > MAX_COMPARISONS) return 0;
  const hasSameItems = unread.length + unwanted.length === 0 && read.length === places.length;
  if (field.form === "list" && hasSameItems && listed(field, read) !== listed(field, places)) return SHUFFLED_SHARE;
  const others = unwanted.filter((item) => !places.some(({ value }) => agrees(label, value, item.value)));
  // Markup often lists only some of a list's items; the others stand in the same slots.
  const isPartial = !isWanted(label) || field.form !== "joined";
  const slots = new Set(isPartial ? places.map(({ node }) => slotOf(node)) : []);
  if (!others.every(({ node }) => node && slots.has(slotOf(node)))) return 0;
  const hits =
    places.length - unread.filter(({ value }) => !unwanted.some((item) => agrees(label, value, item.value))).length;
  if (hits === 0 || hits < places.length * recall) return 0;
  return hits / (places.length + (isWanted(label) ? others.length : 0));
}
