import type { Matcher } from "../../extract/selector-candidates.ts";
import { attempt, matcherFor } from "../../extract/selector-candidates.ts";
import type { Raw, ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import type { Selector } from "../../schema/attribute.ts";
import { selectRows } from "../../selectors/selectors.ts";
import { SelectorError, selectNodes } from "../../selectors/xpath/index.ts";
import { COSTS } from "./costs.ts";
import { isWanted, type Label, rowsOf, type Sample, strictnessOf } from "./label.ts";
import { type Read, shareOf, slotOf } from "./label-share.ts";

/** A page, or one of its rows, on which a selector is run, with the label to hold it to if there is one. */
export interface Case {
  sample: Sample;
  row?: Element;
  label?: Label;
}

/** How a selector did. */
export interface Trial {
  /** The cases whose labels it read, each with the share of the label that it read. */
  right: Map<Case, number>;
  wrong: Set<Case>;
  /** The cases in which it gave a value, labelled or not, with the first that it gave. */
  filled: Map<Case, Scalar>;
  /** What its matches add to the cost of its path. */
  cost: number;
}

/** Of the records like an example's. With less, the one record that was given could stand for every other row. */
const LEAST_OF_LIKE_ROWS = 0.8;
/** More matches than this are not one field's. */
const MAX_MATCHES = 1000;
/** Of the matches for one value, how many are read. */
const MAX_ALTERNATIVES = 20;
/** Many selectors reach the same node, and a long text is dear to read. */
const readingsOf = perPage((): Map<ValueField, Map<Node | string, Scalar | null>> => new Map());

function readAll(field: ValueField, raws: Raw[], page: Page): Read[] {
  const known = readingsOf(page).get(field) ?? new Map<Node | string, Scalar | null>();
  readingsOf(page).set(field, known);
  return raws.slice(0, field.form ? MAX_MATCHES : MAX_ALTERNATIVES).flatMap((raw) => {
    const key = raw.node ?? raw.text ?? "";
    if (!known.has(key)) known.set(key, readRaw(field.kind, raw, page).value as Scalar | null);
    const value = known.get(key) ?? null;
    return value === null ? [] : [{ value, node: raw.node }];
  });
}

function run(field: ValueField, selector: Selector, cases: Case[], origin: "TAUGHT" | "DISCOVERED"): Trial {
  const trial: Trial = { right: new Map(), wrong: new Set(), filled: new Map(), cost: 0 };
  const matchers = new Map<Page, Matcher>();
  let isLoose = false;
  let isInexact = false;
  for (const one of cases) {
    const { sample, row, label } = one;
    const { page } = sample;
    const matcher = matchers.get(page) ?? matcherFor(field, selector, origin, page);
    matchers.set(page, matcher);
    const raws = matcher(row);
    const read = readAll(field, raws, page);
    const [first] = read;
    if (!first) continue;
    trial.filled.set(one, first.value);
    const share = label ? shareOf(label, read) : undefined;
    if (share) trial.right.set(one, share);
    if (share === 0) trial.wrong.add(one);
    if (share) isInexact ||= !label?.places.some(({ value }) => value === first.value);
    const alike = read.filter(({ value }) => field.kind.same(value, first.value));
    if (origin === "TAUGHT") isLoose ||= !field.form && alike.length < Math.min(raws.length, MAX_ALTERNATIVES);
    else if (!row) isLoose ||= matcherFor(field, selector, "TAUGHT", page)().length > raws.length;
  }
  return { ...trial, cost: Number(isLoose) * COSTS.loose + Number(isInexact) * COSTS.inexact };
}

/** Runs a selector in every case, as extraction would for that origin. Undefined if it cannot be run. */
export function verify(
  field: ValueField,
  selector: Selector,
  cases: Case[],
  origin: "TAUGHT" | "DISCOVERED",
): Trial | undefined {
  const trial = attempt(() => run(field, selector, cases, origin));
  return trial instanceof SelectorError ? undefined : trial;
}

/** A cut sees only the first match of its path, which hides that there are others. */
export function hasOtherMatches(uncut: string, { filled }: Trial): boolean {
  return [...filled.keys()].some(({ sample, row }) => {
    const nodes = attempt(() => selectNodes(sample.page, uncut, row));
    return nodes instanceof SelectorError || new Set(nodes.slice(0, MAX_ALTERNATIVES).map(stringValue)).size > 1;
  });
}

/** Whether a selector gave one value on pages that should differ, and that no labels say are the same. */
export function isConstant(field: ValueField, { filled, right }: Trial, cases: Case[]): boolean {
  if (filled.size < 2 || new Set(filled.values()).size > 1 || right.size === filled.size) return false;
  return field.distinctive === true || new Set(cases.flatMap(({ label }) => label?.places[0]?.value ?? [])).size > 1;
}

/** The rows that an XPath selects, or none if it cannot be run. */
export function rowsBy(within: string, page: Page): Element[] {
  const rows = attempt(() => selectRows(page, within));
  return rows instanceof SelectorError ? [] : rows;
}

function rowShare(rows: Element[], sample: Sample): number {
  const labelled = new Set(rowsOf(sample));
  const label = sample.labels.find(({ row }) => row);
  const { recall: least, isExhaustive } = strictnessOf(label ?? {});
  const recall = label?.otherRows?.length ? LEAST_OF_LIKE_ROWS : least;
  const others = rows.filter((row) => !labelled.has(row));
  const hits = rows.length - others.length;
  const isNested = rows.some((row, at) => at > 0 && contains(rows[at - 1] ?? row, row));
  if (hits === 0 || hits < labelled.size * recall || (isNested && others.length > 0)) return 0;
  const slots = new Set(isExhaustive ? [] : [...labelled].map(slotOf));
  const isExample = isWanted(label);
  // A person's rows must be learnt even if a few others cannot be told from them.
  const allowed = isExample ? hits / 4 : 0;
  if (others.filter((row) => !slots.has(slotOf(row))).length > allowed) return 0;
  return hits / (labelled.size + (isExample ? others.length : 0));
}

/** An XPath for rows must select labelled rows, and beside them only their like. Each case is a page. */
export function verifyRows(within: string, cases: Case[]): Trial {
  const trial: Trial = { right: new Map(), wrong: new Set(), filled: new Map(), cost: 0 };
  for (const one of cases) {
    const rows = rowsBy(within, one.sample.page);
    if (rows.length === 0) continue;
    trial.filled.set(one, rows.length);
    if (!one.label) continue;
    const share = rowShare(rows, one.sample);
    if (share > 0) trial.right.set(one, share);
    else trial.wrong.add(one);
  }
  return trial;
}
