import type { Mention } from "../../db/item-tables.ts";

/** Fields that by their names identify what they belong to. */
export const CODE = /^(?:sku|gtin|isbn|id|code|ref|reference)$|(?:_id|[a-z]Id)$/;

/** The code to show. Digests, whose names start with a space, are none. */
export function shownCodeOf(codes: Mention["codes"]): string | null {
  const names = Object.keys(codes);
  const name = [/^sku$/, CODE, /^options$/].map((form) => names.find((one) => form.test(one))).find(Boolean);
  return codes[name ?? ""] ?? null;
}
