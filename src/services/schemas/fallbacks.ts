import { isDeepStrictEqual } from "node:util";
import type { Override } from "../../db/overrides.ts";
import type { Fallback } from "../../db/vocabulary.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";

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
