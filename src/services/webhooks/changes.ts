import { isDeepStrictEqual } from "node:util";
import { findLastValidValue, type NewResult, type Result } from "../../db/results.ts";
import type { Db } from "../../db/tables.ts";
import type { StoredEvidence } from "../../db/vocabulary.ts";
import type { Json } from "../../engine/extract/extraction.ts";

export interface Change {
  field: string;
  old: Json;
  new: Json;
}

type Stored = Pick<Result, "fieldValues" | "evidence" | "warnings">;

/** A field's value, and where it is null only for being unsure: in these rows, or with a row of null as a whole. */
interface Seen {
  value: Json;
  unsure: Set<number | null>;
}

/** How many fetches back a cell that was unsure is looked for. */
const MAX_LOOKS_BACK = 10;

function isOfOtherType({ warnings }: Stored): boolean {
  return warnings.some(({ code }) => code === "OTHER_PAGE_TYPE");
}

function seen(value: Json, evidence: readonly StoredEvidence[], field: string): Seen {
  const unsure = evidence.filter((one) => one.field === field && one.status === "UNSURE");
  return { value, unsure: new Set(unsure.map(({ row }) => row)) };
}

/** A page of another type says nothing of any field. */
function seenIn(result: Stored, field: string): Seen {
  const { fieldValues, evidence } = result;
  if (isOfOtherType(result)) return { value: null, unsure: new Set([null]) };
  return seen((Object.hasOwn(fieldValues, field) ? fieldValues[field] : null) ?? null, evidence, field);
}

/** What is unsure on either side is left out of the comparison. */
function differ(a: Seen, b: Seen): boolean {
  const isUnsure = (row: number | null): boolean => a.unsure.has(row) || b.unsure.has(row);
  const [first, second] = [a.value, b.value];
  if (!Array.isArray(first) || !Array.isArray(second)) return !isUnsure(null) && !isDeepStrictEqual(first, second);
  return (
    first.length !== second.length || first.some((cell, row) => !isUnsure(row) && !isDeepStrictEqual(cell, second[row]))
  );
}

/** The field's last value before this result. A column's unsure cells have the values of the fetches before that. */
async function lastSeen(db: Db, result: NewResult, field: string): Promise<Seen | undefined> {
  let earlier = await findLastValidValue(db, result, field);
  if (!earlier) return undefined;
  const { value, unsure } = seen(earlier.value, earlier.evidence, field);
  unsure.delete(null);
  for (let looks = 0; looks < MAX_LOOKS_BACK && Array.isArray(value) && unsure.size > 0; looks++) {
    earlier = await findLastValidValue(db, { ...result, fetchId: earlier.fetchId }, field);
    if (!earlier || !Array.isArray(earlier.value) || earlier.value.length !== value.length) break;
    const older = seen(earlier.value, earlier.evidence, field);
    for (const row of unsure) {
      if (row === null || older.unsure.has(row)) continue;
      value[row] = earlier.value[row] ?? null;
      unsure.delete(row);
    }
  }
  return { value, unsure };
}

/** A null is never a change, and neither is a URL's first value. */
export async function changesIn(db: Db, result: NewResult, fields: readonly string[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const field of fields) {
    const now = seenIn(result, field);
    const before = now.value === null ? undefined : await lastSeen(db, result, field);
    if (before && differ(before, now)) changes.push({ field, old: before.value, new: now.value });
  }
  return changes;
}

/** Whether a webhook that names this field is to hear of a result, or of a revision in place of `replaced`. */
export function shouldNotify(field: string, changes: readonly Change[], result: Stored, replaced?: Stored): boolean {
  const isChanged = changes.some((change) => change.field === field);
  const [told, now] = [replaced && seenIn(replaced, field), seenIn(result, field)];
  if (!told || told.value === null) return isChanged;
  // A value that was told of may have been wrong, so its correction is news even if nothing has changed after all.
  return differ(told, now) || (isChanged && !isDeepStrictEqual(told.value, now.value));
}
