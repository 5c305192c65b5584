import type { Attribute, Selector } from "../attribute.ts";
import type { ValueField } from "../fields/field.ts";
import { detach } from "../html/text.ts";
import type { Definition } from "../page-types/definition.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { attempt } from "../sources.ts";
import { SelectorError } from "../xpath/index.ts";
import { induce, induceRows } from "./inducer.ts";
import type { Sample } from "./labels.ts";
import type { Path } from "./paths.ts";
import { rowsOf, type Trial, verify, verifyColumn, verifyRows } from "./verifier.ts";

export interface Lesson {
  samples: Sample[];
  /** Whether a path may be used at all. */
  allows(path: Path): boolean;
  /** On how many pages the text in a selector must have been seen. */
  leastPagesForText: number;
}

/** For one layout of a site. */
const MAX_SELECTORS = 3;
/** Rows of one page are alike, so a few are enough to induce from. */
const ROWS_TO_INDUCE_FROM = 3;

/** The paths that pass, the best first. Each runs on every sample, so on pages that it was not made from too. */
function passing(paths: Path[], lesson: Lesson, run: (xpath: string) => Trial | undefined): (Path & Trial)[] {
  const distinct = [...new Map(paths.map((path) => [path.xpath, path])).values()];
  const passed = distinct.filter(lesson.allows).flatMap((path) => {
    const trial = attempt(() => run(path.xpath));
    if (!trial || trial instanceof SelectorError) return [];
    return path.texts.length > 0 && trial.filled.size < lesson.leastPagesForText ? [] : [{ ...path, ...trial }];
  });
  return passed.sort((a, b) => b.hits - a.hits || Number(a.isLoose) - Number(b.isLoose));
}

/** Enough paths to read every layout, then spares on other anchors that read just the same pages. */
function pick(ranked: (Path & Trial)[], wanted: number): string[] {
  const covered = new Set<Sample>();
  const picked = ranked.filter(({ confirmed }) => {
    const before = covered.size;
    for (const sample of confirmed) covered.add(sample);
    return covered.size > before;
  });
  const [best] = picked;
  for (const spare of ranked) {
    // A spare runs only where the best finds nothing. If it finds something there unconfirmed, it has strayed.
    const isEqual = best && spare.hits === best.hits && [...spare.filled].every((sample) => best.filled.has(sample));
    const isNew = picked.every(({ anchor }) => anchor !== spare.anchor);
    if (isEqual && isNew && !spare.isLoose && picked.length < wanted) picked.push(spare);
  }
  return picked.map(({ xpath }) => detach(xpath));
}

function pathsFor(field: ValueField, { samples }: Lesson): Path[] {
  return samples.flatMap(({ page, labels }) => {
    const own = labels.filter((label) => label.field === field).slice(0, ROWS_TO_INDUCE_FROM);
    return own.flatMap((label) => induce(label, page));
  });
}

function selectorsFor(field: ValueField, lesson: Lesson, within?: string): Selector[] {
  const selector = (expression: string): Selector => ({ language: "XPATH", expression, ...(within && { within }) });
  const run = (xpath: string): Trial | undefined =>
    (within ? verifyColumn : verify)(field, selector(xpath), lesson.samples);
  // In a table an empty cell is common, and a spare would fill it with something else.
  return pick(passing(pathsFor(field, lesson), lesson, run), within ? 1 : MAX_SELECTORS).map(selector);
}

/** Turns labels into attributes, leaving out the fields for which no selector passes. */
export function learn({ fields, table }: Definition, lesson: Lesson): Omit<Attribute, "origin">[] {
  const rowPaths = lesson.samples.flatMap((sample) => rowsOf(sample).slice(0, ROWS_TO_INDUCE_FROM).flatMap(induceRows));
  const withins = pick(
    passing(rowPaths, lesson, (xpath) => verifyRows(xpath, lesson.samples)),
    2,
  );
  const learnt = [
    ...(table?.columns ?? []).map((field) => ({
      field,
      selectors: withins.flatMap((within) => selectorsFor(field, lesson, within)),
    })),
    ...fields.filter((field) => "kind" in field).map((field) => ({ field, selectors: selectorsFor(field, lesson) })),
  ];
  return learnt
    .filter(({ selectors }) => selectors.length > 0)
    .map(({ field, selectors }) => ({ name: field.name, type: valueTypeOf(field), selectors }));
}
