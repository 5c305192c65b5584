import { isDeepStrictEqual } from "node:util";
import type { Override } from "../../db/overrides.ts";
import type { Fallback } from "../../db/vocabulary.ts";
import type { Json } from "../../engine/extract/extraction.ts";
import { valueAtPath } from "../../engine/fields/records.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import type { Reading } from "../runtime/engine-work/reading.ts";

/** Null, or a list or column that holds nothing else. */
export function isEmpty(value: Json | undefined): boolean {
  return [value].flat().every((item) => item === null || item === undefined);
}

/** The fallbacks of the override that follows `before`, the newest first. */
export function fallbacksAfter(before: Override | undefined, attributes: Attribute[], keeps: boolean): Fallback[] {
  const ofField = (all: readonly Attribute[], field: string): Attribute[] => all.filter(({ name }) => name === field);
  // Compared as they will be stored, since JSON has no undefined.
  const stored: Attribute[] = JSON.parse(JSON.stringify(attributes));
  const until = new Date().toISOString();
  return [...new Set(attributes.map(({ name }) => name))].flatMap((field) => {
    const earlier = ofField(before?.attributes ?? [], field);
    const had = before?.fallbacks.filter((fallback) => fallback.field === field) ?? [];
    if (isDeepStrictEqual(earlier, ofField(stored, field))) return had;
    return keeps ? [{ field, attributes: earlier, until }, ...had] : [];
  });
}

/** Where an override finds nothing for a field on a page from before it, the field is read as it was until then. */
export async function readWithFallbacks(
  override: Override | undefined,
  fetchedAt: Date,
  read: (attributes: readonly Attribute[]) => Promise<Reading>,
): Promise<Reading> {
  let attributes = override?.attributes ?? [];
  let reading = await read(attributes);
  const lacks = ({ content }: Reading, field: string): boolean =>
    isEmpty(content && valueAtPath(content.extraction.values, field));

  for (const { field, attributes: earlier, until } of override?.fallbacks ?? []) {
    if (!reading.content || fetchedAt >= new Date(until) || !lacks(reading, field)) continue;
    const tried = [...attributes.filter(({ name }) => name !== field), ...earlier];
    const again = await read(tried);
    if (!lacks(again, field)) [attributes, reading] = [tried, again];
  }
  return reading;
}
