import { findLessons } from "../../db/schemas.ts";
import type { Db } from "../../db/tables.ts";
import { withLessons } from "../../engine/page-types/custom/finding/lessons.ts";
import { nameOf, type TypeSpec } from "../../engine/page-types/index.ts";

/** Sites may each have been taught other fields, so there are more of them than one field has lessons. */
const MAX_SITES = 24;

/** A custom type with what its organization has taught on any of its sites. It is for finding fields, not for showing. */
export async function taughtSpec(db: Db, organizationId: string | null, spec: TypeSpec): Promise<TypeSpec> {
  if (typeof spec === "string" || !organizationId) return spec;
  return withLessons(spec, await findLessons(db, organizationId, nameOf(spec), MAX_SITES));
}
