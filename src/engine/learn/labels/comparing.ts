import { cellsIn, chosenIn } from "../../extract/field-readings.ts";
import type { PageReading } from "../../extract/read-page.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import type { Json } from "../../values/json.ts";
import { agrees, labelsOf, MAX_TAUGHT, type Sample } from "../induce/label.ts";
import { namesIn } from "../induce/label-share.ts";
import { LEAST_CONFIDENCE } from "./page-opinion.ts";

/** A list must have this share of the expected items. It may have more, as a label often has only some. */
const LEAST_RECALL = 0.75;

export function itemsOf(value: Json | undefined): Scalar[] {
  return [value ?? null].flat().filter((item) => item !== null) as Scalar[];
}

/** A field's value in a reading, its list's items or its column's filled cells. */
export function itemsRead(reading: PageReading, { name }: ValueField): Scalar[] {
  return chosenIn(cellsIn(reading, name)).flatMap(({ value }) => itemsOf(value));
}

/** Whether a reading has the field with enough confidence to learn from. */
export function isSureOf(reading: PageReading, { name }: ValueField): boolean {
  return chosenIn(cellsIn(reading, name), LEAST_CONFIDENCE).length > 0;
}

/** The items of a sample's labels. Undefined if it has none for the field; empty if it is known to lack it. */
export function itemsLabelled(sample: Sample, field: ValueField): Scalar[] | undefined {
  const own = labelsOf(sample, field);
  return own.length > 0 ? own.flatMap(({ places }) => places.map(({ value }) => value)) : undefined;
}

/** Whether what was read is, near enough, what was expected. */
export function isExpected(field: ValueField, wanted: Scalar[], read: Scalar[]): boolean {
  if (wanted.length === 0 || read.length === 0) return wanted.length === read.length;
  if (field.form === "joined" && namesIn(wanted) === namesIn(read)) return true;
  const isSame = (a: Scalar, b: Scalar): boolean => agrees({ field, source: "EXAMPLE" }, a, b);
  const compared = wanted.slice(0, MAX_TAUGHT);
  // Two columns can have the same few values, in other rows.
  const isAligned = !field.form && wanted.length === read.length;
  const rivalsAt = (at: number): Scalar[] => (isAligned ? read.slice(at, at + 1) : read);
  const hits = compared.filter((item, at) => rivalsAt(at).some((other) => isSame(item, other)));
  return hits.length >= compared.length * LEAST_RECALL;
}
