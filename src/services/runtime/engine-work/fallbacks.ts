import type { Fallback } from "../../../db/vocabulary.ts";
import type { Json } from "../../../engine/extract/extraction.ts";
import { valueAtPath } from "../../../engine/fields/records.ts";
import type { ObservedReading } from "../../../engine/monitor/observe.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";

/** An override as it applies to one page: with the fallbacks that held when the page was fetched. */
export interface PageOverride {
  attributes: Attribute[];
  fallbacks: Fallback[];
}

/** Null, or a list or column that holds nothing else. */
export function isEmpty(value: Json | undefined): boolean {
  return [value].flat().every((item) => item === null || item === undefined);
}

/** Where an override finds nothing for a field on a page from before it, the field is read as it was until then. */
export function readWithFallbacks(
  override: PageOverride,
  read: (attributes: readonly Attribute[]) => ObservedReading,
): ObservedReading {
  let { attributes } = override;
  let reading = read(attributes);
  const lacks = ({ extraction }: ObservedReading, field: string): boolean =>
    isEmpty(valueAtPath(extraction.values, field));

  for (const { field, attributes: earlier } of override.fallbacks) {
    if (!lacks(reading, field)) continue;
    const tried = [...attributes.filter(({ name }) => name !== field), ...earlier];
    const again = read(tried);
    if (!lacks(again, field)) [attributes, reading] = [tried, again];
  }
  return reading;
}
