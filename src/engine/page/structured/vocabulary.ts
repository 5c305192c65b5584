import { SUBTYPES } from "./subtypes.ts";

export const OPEN_GRAPH_TYPE = "OpenGraph";

function familyOf(type: string): string[] {
  return [type, ...(SUBTYPES[type]?.split(/\s+/).flatMap(familyOf) ?? [])];
}

// Keyed in lower case, because pages write "product" and "NEWSARTICLE" too.
const FAMILIES = new Map(
  Object.keys(SUBTYPES).map((type) => [type.toLowerCase(), new Set(familyOf(type).map((name) => name.toLowerCase()))]),
);
const SPELLINGS = new Map(
  Object.keys(SUBTYPES)
    .flatMap(familyOf)
    .map((type) => [type.toLowerCase(), type]),
);

/** data-vocabulary.org is schema.org's forerunner, and uses the same names for the same things. */
const VOCABULARY = /^(?:(?:https?:)?\/\/)?(?:\w+\.)?(?:schema|data-vocabulary)\.org[/#]+(?=[^/#])|^schema:(?=.)/i;

/** "Product" for "https://schema.org/Product". A name from another vocabulary stays whole, so it is never mistaken. */
export function shortName(name: string): string {
  return name.includes("/") || name.includes(":") ? name.replace(VOCABULARY, "") : name;
}

/** A type's short name in schema.org's own spelling. */
export function typeName(written: string): string {
  const name = shortName(written.trim());
  return SPELLINGS.get(name.toLowerCase().replace(/\/$/, "")) ?? name;
}

/** Whether `type` is `ancestor` or one of its subtypes. Both are short names. */
export function isKindOf(type: string, ancestor: string): boolean {
  const name = type.toLowerCase();
  const family = ancestor.toLowerCase();
  if (family === "thing") return type !== OPEN_GRAPH_TYPE;
  return name === family || (FAMILIES.get(family)?.has(name) ?? false);
}
