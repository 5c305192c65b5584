import type { ValueField } from "../../fields/field.ts";
import type { Attribute, Selector } from "../../schema/attribute.ts";
import type { Path } from "./anchors.ts";
import { cover, isConfirmed, isContradicted, type TriedPath } from "./choosing.ts";
import {
  attributeOf,
  chooseSelectors,
  type Induction,
  pageCases,
  pathInForce,
  selectorsIn,
  shortlist,
  spread,
  triedPathOf,
} from "./field-selectors.ts";
import { induceRows } from "./inducer.ts";
import { labelsOf, rowsOf, type Sample, strictnessOf } from "./label.ts";
import { type Case, rowsBy, type Trial, verify, verifyRows } from "./verifier.ts";

/** How many XPaths for rows have their columns learnt, for each page. That is the dear part. */
const MAX_ATTEMPTS = 2;

/** The labelled rows that `within` selects. A teacher that names every cell also says which are empty. */
function cellCases(column: ValueField, within: string, samples: Sample[]): Case[] {
  return samples.flatMap((sample) => {
    const cells = new Map(labelsOf(sample, column).map((label) => [label.row, label]));
    const [first] = cells.values();
    const empty = first && strictnessOf(first).isExhaustive ? { ...first, places: [] } : undefined;
    const labelled = new Set(rowsOf(sample));
    return rowsBy(within, sample.page)
      .filter((row) => labelled.has(row))
      .map((row) => ({ sample, row, label: cells.get(row) ?? empty }));
  });
}

/** How a field's selector, or a column's, does on the samples. Undefined if it cannot be run. */
export function trialOf(
  field: ValueField,
  selector: Selector,
  samples: Sample[],
  origin: Induction["origin"],
): Trial | undefined {
  const cases = selector.within ? cellCases(field, selector.within, samples) : pageCases(field, samples);
  return verify(field, selector, cases, origin);
}

/** Each column's selectors for these rows, or undefined if none has any. */
function columnsWithin(within: string, columns: ValueField[], induction: Induction): Selector[][] | undefined {
  const learnt = columns.map((column) =>
    chooseSelectors(column, cellCases(column, within, induction.samples), induction, within),
  );
  return learnt.some((selectors) => selectors.length > 0) ? learnt : undefined;
}

/** Turns the labels of a table's cells into one attribute for each column, with rows for each layout. */
export function learnTable(columns: ValueField[], induction: Induction): Attribute[] {
  const { samples, origin } = induction;
  const cases = samples.map((sample): Case => ({ sample, label: sample.labels.find(({ row }) => row) }));
  const pathsOf = ({ sample, label }: Case): Path[][] =>
    spread(sample.labels.filter(({ field, row }) => row && field === label?.field)).map((cell) =>
      induceRows(cell, sample.page, origin === "TAUGHT"),
    );
  const paths = shortlist(cases.flatMap(pathsOf), induction);
  const candidates = paths
    .map((path) => triedPathOf(path, verifyRows(path.xpath, cases)))
    .filter((one) => origin === "TAUGHT" || (!isContradicted(one) && isConfirmed(one, cases)));

  const learnt = new Map<string, Selector[][] | undefined>();
  const hasColumns = ({ xpath }: TriedPath): boolean => {
    if (!learnt.has(xpath)) learnt.set(xpath, columnsWithin(xpath, columns, induction));
    return learnt.get(xpath) !== undefined;
  };
  const withins = columns
    .flatMap((column) => selectorsIn(induction.inForce, column))
    .flatMap(({ within }) => within ?? []);
  const kept = [...new Set(withins)]
    .map((within) => pathInForce(within, verifyRows(within, cases), paths))
    .filter((one) => !isContradicted(one) && hasColumns(one));

  const pages = cases.filter(({ label }) => label).length;
  let taken = kept;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const untried = candidates.filter((one) => !learnt.has(one.xpath));
    taken = cover(untried, taken, pages, pages).filter(hasColumns);
  }
  return columns.flatMap((column, at) => {
    const selectors = taken.flatMap(({ xpath }) => learnt.get(xpath)?.[at] ?? []);
    return attributeOf(column, selectors, induction);
  });
}
