import type { Selector } from "../attribute.ts";
import type { Json } from "../extraction.ts";
import type { Raw, ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { readField, readRaw } from "../fields/reading.ts";
import { contains, type Element, type Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { selectRows } from "../selectors.ts";
import { matcherFor } from "../sources.ts";
import { lineageOf } from "../visible/surroundings.ts";
import type { Label, Sample } from "./labels.ts";

/** How a selector that contradicts no label did. */
export interface Trial {
  /** The samples whose labels it read. */
  confirmed: Set<Sample>;
  /** The samples on which it gave a value, labelled or not. */
  filled: Set<Sample>;
  /** How many labelled values it read; a list or a column has many. */
  hits: number;
  /** Whether it also matched something that had to be vetted out, such as a struck-through price. */
  isLoose: boolean;
}

/** A list selector may miss some items, such as a picture that is only shown when zoomed. */
const LEAST_RECALL = 0.5;
/** Markup that lags behind its page makes an odd wrong label in a long table. */
const MAX_WRONG_CELLS = 0.1;

/** Nodes under the same tags are the same slot of a template. */
function slotOf(node: Node): string {
  return lineageOf(node)
    .map(({ name }) => name)
    .join(" ");
}

/** How many of a label's values the matches hold, or undefined if they contradict it. */
function hitsOn({ field, places }: Label, raws: Raw[], page: Page): number | undefined {
  const read = raws.flatMap((raw) => {
    const { value } = readRaw(field.kind, raw, page);
    return value === null ? [] : [{ value: value as Scalar, node: raw.node }];
  });
  const isLabelled = (value: Scalar): boolean => places.some((place) => field.kind.same(place.value, value));
  if (read.length === 0) return 0;
  // Markup often lists only some of a list's items; the others stand in the same slots.
  const slots = new Set(field.form ? places.map(({ node }) => slotOf(node)) : []);
  if (!read.every(({ value, node }) => (node && slots.has(slotOf(node))) || isLabelled(value))) return undefined;
  const hits = places.filter((place) => read.some(({ value }) => field.kind.same(place.value, value))).length;
  return hits >= places.length * LEAST_RECALL ? hits : undefined;
}

/** Whether a selector gave one value on pages that should differ, and that no labels say are the same. */
function isConstant(field: ValueField, values: Json[], trial: Trial, samples: Sample[]): boolean {
  const distinct = (list: unknown[]): number => new Set(list.map((value) => JSON.stringify(value))).size;
  if (values.length < 2 || distinct(values) > 1 || trial.confirmed.size === trial.filled.size) return false;
  const labelled = samples.flatMap(({ labels }) => labels.filter((label) => label.field === field));
  return field.distinctive === true || distinct(labelled.map(({ places }) => places[0]?.value)) > 1;
}

/** Runs a selector on every sample. It fails if it disagrees with a label or gives a constant where values vary. */
export function verify(field: ValueField, selector: Selector, samples: Sample[]): Trial | undefined {
  const trial: Trial = { confirmed: new Set(), filled: new Set(), hits: 0, isLoose: false };
  const values: Json[] = [];
  for (const sample of samples) {
    const { page, labels } = sample;
    const raws = matcherFor(field, selector, "DISCOVERED", page)();
    const label = labels.find((one) => one.field === field);
    const hits = label ? hitsOn(label, raws, page) : 0;
    if (hits === undefined) return undefined;
    const { value } = readField(field, raws, page);
    if (value === null) continue;
    values.push(value);
    trial.filled.add(sample);
    if (hits > 0) trial.confirmed.add(sample);
    trial.hits += hits;
    trial.isLoose ||= matcherFor(field, selector, "TAUGHT", page)().length > raws.length;
  }
  return trial.hits > 0 && !isConstant(field, values, trial, samples) ? trial : undefined;
}

export function rowsOf({ labels }: Sample): Element[] {
  return [...new Set(labels.flatMap(({ row }) => row ?? []))];
}

/** An XPath for rows must select labelled rows, and beside them only their like, none inside another. */
export function verifyRows(within: string, samples: Sample[]): Trial | undefined {
  const trial: Trial = { confirmed: new Set(), filled: new Set(), hits: 0, isLoose: false };
  for (const sample of samples) {
    const labelled = rowsOf(sample);
    const rows = selectRows(sample.page, within);
    if (rows.length === 0) continue;
    trial.filled.add(sample);
    if (labelled.length === 0) continue;
    const slots = new Set(labelled.map(slotOf));
    const hits = labelled.filter((row) => rows.includes(row)).length;
    const isNested = rows.some((row, at) => rows[at + 1] && contains(row, rows[at + 1] ?? row));
    if (isNested || hits < labelled.length * LEAST_RECALL || !rows.every((row) => slots.has(slotOf(row))))
      return undefined;
    trial.confirmed.add(sample);
    trial.hits += hits;
    trial.isLoose ||= rows.length > hits;
  }
  return trial.hits > 0 ? trial : undefined;
}

/** Runs a column's selector in each labelled row that its `within` selects. */
export function verifyColumn(column: ValueField, selector: Selector, samples: Sample[]): Trial | undefined {
  const trial: Trial = { confirmed: new Set(), filled: new Set(), hits: 0, isLoose: false };
  let wrong = 0;
  for (const sample of samples) {
    const { page, labels } = sample;
    const rows = new Set(selectRows(page, selector.within ?? "/*"));
    for (const label of labels.filter(({ field, row }) => field === column && row && rows.has(row))) {
      const hits = hitsOn(label, matcherFor(column, selector, "DISCOVERED", page)(label.row), page);
      if (hits === undefined) wrong++;
      if (!hits) continue;
      trial.hits += hits;
      trial.confirmed.add(sample);
      trial.filled.add(sample);
    }
  }
  return trial.hits > 0 && wrong <= trial.hits * MAX_WRONG_CELLS ? trial : undefined;
}
