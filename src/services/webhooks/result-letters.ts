import { isDeepStrictEqual } from "node:util";
import type { Job } from "../../db/jobs.ts";
import { findLastValidValue, type StoredResult } from "../../db/results.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Json, Values } from "../../engine/extract/extraction.ts";
import { publicId } from "../public-ids.ts";
import { aboutJob, covers, type Letter, post, webhooksFor } from "./outbox.ts";

export interface News {
  job: Job;
  result: StoredResult;
  /** For a revision, the values that it replaces. */
  replaced?: Values | undefined;
}

interface Change {
  field: string;
  old: Json;
  new: Json;
}

const fieldOf = (values: Values, field: string): Json => (Object.hasOwn(values, field) ? values[field] : null) ?? null;

/** Tells of new results and revisions: all of them, or to a webhook that names fields, those in which one has changed. */
export async function reportResults(tx: Transaction, organizationId: string, news: readonly News[]): Promise<void> {
  if (news.length === 0) return;
  const letters: Letter[] = [];
  for (const to of await webhooksFor(tx, organizationId, "RESULT")) {
    for (const { job, result, replaced } of news.filter((one) => covers(to, one.job))) {
      const { id, revision, fieldValues: values, qualityScore, warnings } = result;
      const changes = await changesIn(tx, result, to.changedFields);
      const isRevised = (field: string): boolean =>
        !replaced || !isDeepStrictEqual(fieldOf(replaced, field), fieldOf(values, field));
      // A value that was told of may have been wrong, so its withdrawal is news even if nothing has changed after all.
      const withdraws = to.changedFields.some(
        (field) => replaced && fieldOf(replaced, field) !== null && isRevised(field),
      );
      if (to.changedFields.length > 0 && !changes.some(({ field }) => isRevised(field)) && !withdraws) continue;

      const type = replaced ? "result.corrected" : changes.length > 0 ? "result.changed" : "result.created";
      const about = { ...aboutJob(job), resultId: publicId("Result", id), revision, isCorrection: Boolean(replaced) };
      letters.push({ to, type, data: { ...about, values, qualityScore, warnings, changes, replacedValues: replaced } });
    }
  }
  await post(tx, letters);
}

/** A null is never a change, and neither is a URL's first value. */
async function changesIn(tx: Transaction, result: StoredResult, fields: readonly string[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const field of fields) {
    const value = fieldOf(result.fieldValues, field);
    const old = value === null ? undefined : await findLastValidValue(tx.db, result, field);
    if (old !== undefined && !isDeepStrictEqual(old, value)) changes.push({ field, old, new: value });
  }
  return changes;
}
