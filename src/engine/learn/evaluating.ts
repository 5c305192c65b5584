import type { PageReading } from "../extract/read-page.ts";
import type { SelectorReading } from "../extract/selector-readings.ts";
import { isUndoubted } from "../extract/selector-signals.ts";
import type { ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import type { Sample } from "./induce/label.ts";
import { isExpected, isSureOf, itemsLabelled, itemsOf, itemsRead } from "./labels/comparing.ts";
import { isReadBySelector } from "./labels/remembering.ts";

/** Reads a page as a job would, with one schema. */
export type Reader = (page: Page) => PageReading;

/** How a schema does on one field's labels, in pages. */
export interface Tally {
  labels: number;
  /** The result has the labelled value, from whichever source. */
  filled: number;
  /** A selector of the page's layout gave it. */
  right: number;
  /** The result has another value, or a selector gave one with nothing to warn of it. */
  wrong: number;
}

/** The selectors that gave a value for the field with nothing against them. */
export function trustedIn({ attributes }: PageReading, { name }: ValueField): SelectorReading[] {
  return attributes.flatMap(({ attribute, best }) =>
    attribute.name === name && best && isUndoubted(best.candidate) ? best : [],
  );
}

/** Those of them whose value is not the sample's. */
export function misreadersOn(sample: Sample, field: ValueField, read: Reader): SelectorReading[] {
  const wanted = itemsLabelled(sample, field);
  if (!wanted) return [];
  const reading = read(sample.page);
  const isColumn = !reading.fields.some((one) => one.field.name === field.name);
  const isWrong = ({ candidate }: SelectorReading): boolean =>
    !isExpected(field, wanted, isColumn ? itemsRead(reading, field) : itemsOf(candidate.value));
  return trustedIn(reading, field).filter(isWrong);
}

export function tallyOf(field: ValueField, samples: Sample[], read: Reader): Tally {
  const tally = { labels: 0, filled: 0, right: 0, wrong: 0 };
  for (const sample of samples) {
    const wanted = itemsLabelled(sample, field);
    if (!wanted) continue;
    const items = itemsRead(read(sample.page), field);
    const isFilled = isExpected(field, wanted, items);
    tally.labels++;
    if (isFilled) tally.filled++;
    if (isFilled && (wanted.length === 0 || isReadBySelector(read(sample.page), field))) tally.right++;
    else if ((!isFilled && items.length > 0) || misreadersOn(sample, field, read).length > 0) tally.wrong++;
  }
  return tally;
}

/** A wrong value is worse than none. */
export function scoreOf({ right, wrong }: Tally): number {
  return right - 2 * wrong;
}

/** Whether each good page keeps the value that it had, where that was sure. */
export function losesNothing(field: ValueField, good: Page[], before: Reader, after: Reader): boolean {
  return good.every((page) => {
    if (!isSureOf(before(page), field)) return true;
    const [old, now] = [itemsRead(before(page), field), itemsRead(after(page), field)];
    return isExpected(field, old, now) && now.length >= old.length;
  });
}
