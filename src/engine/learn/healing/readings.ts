import type { Json } from "../../extract/extraction.ts";
import { selectedGrid } from "../../extract/rows/grids.ts";
import { matcherFor, trySelectors } from "../../extract/selector-candidates.ts";
import type { Subject } from "../../extract/subjects.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readField, sameValue } from "../../fields/reading.ts";
import type { Page } from "../../page/html/page.ts";
import type { Attribute, Selector } from "../../schema/attribute.ts";
import { agrees } from "../induce/label.ts";

/** How many items of a list or cells of a column are compared. */
const MAX_COMPARED = 60;
/** A list must have this share of the expected items. It may have more, as a teacher often knows only some. */
const LEAST_RECALL = 0.75;
const LEAST_PRECISION = 0.4;
const BY_CAPTION = /(?:normalize-space\(\)[=,]|contains\(\.,)"[^"]*"\)?\]\/following|^substring-after\(.*[:：]\s*"\)$/;

export function itemsOf(value: Json | undefined): Scalar[] {
  return [value ?? null].flat().filter((item) => item !== null) as Scalar[];
}

/** What an attribute's selectors alone read on a page; null for a column with no filled cell. */
export function readBy({ field, isColumn }: Subject, attribute: Attribute, page: Page): Json {
  if (!isColumn) {
    return trySelectors(attribute, (one) => readField(field, matcherFor(field, one, attribute.origin, page)(), page))
      .value;
  }
  const cells = selectedGrid(field, attribute, page).rows.map((row) => row.cells.get(field.name)?.value ?? null);
  return cells.some((cell) => cell !== null) ? cells : null;
}

/** Whether what was read is, near enough, what was expected. */
export function isExpected({ field, isColumn }: Subject, expected: Json, read: Json | undefined): boolean {
  if (expected === null || read === null || read === undefined) return false;
  const isSame = (a: Scalar, b: Scalar): boolean => agrees({ field, source: "EXAMPLE" }, a, b);
  if (!Array.isArray(expected)) return sameValue(field, expected, read) || isSame(expected as Scalar, read as Scalar);
  const [wanted, got] = [itemsOf(expected), itemsOf(read)];
  const [compared, first] = [wanted.slice(0, MAX_COMPARED), got.slice(0, MAX_COMPARED * 3)];
  // Two columns can have the same few values, in other rows.
  const isAligned = isColumn && wanted.length === got.length;
  const isAmong = (item: Scalar, others: Scalar[]): boolean =>
    others.includes(item) || others.some((other) => isSame(item, other));
  const hits = compared.filter((item, at) => isAmong(item, isAligned ? got.slice(at, at + 1) : first)).length;
  return hits >= compared.length * LEAST_RECALL && wanted.length >= got.length * LEAST_PRECISION;
}

export function goesByCaption({ expression }: Selector): boolean {
  return BY_CAPTION.test(expression);
}

/** Whether one of a field's selectors finds another value behind the caption that it was learnt with. */
export function isOutvoted(subject: Subject, value: Json, page: Page): boolean {
  const { attribute } = subject;
  return !!attribute?.selectors.filter(goesByCaption).some((spare) => {
    const read = readBy(subject, { ...attribute, selectors: [spare] }, page);
    return read !== null && !isExpected(subject, value, read);
  });
}
