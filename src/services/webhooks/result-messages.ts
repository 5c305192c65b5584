import { isDeepStrictEqual } from "node:util";
import type { Job } from "../../db/jobs.ts";
import { findLastValidValue, type Result, type StoredResult } from "../../db/results.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Json, Values } from "../../engine/extract/extraction.ts";
import { publicId } from "../public-ids.ts";
import { aboutJob, covers, type Letter, post, webhooksFor } from "./outbox.ts";

export interface ReportedResult {
  job: Job;
  result: StoredResult;
  /** For a revision, the one before it. */
  replaced?: Result | undefined;
}

interface Change {
  field: string;
  old: Json;
  new: Json;
}

const fieldOf = (values: Values, field: string): Json => (Object.hasOwn(values, field) ? values[field] : null) ?? null;

const isOfOtherType = ({ warnings }: Pick<Result, "warnings">): boolean =>
  warnings.some(({ code }) => code === "OTHER_PAGE_TYPE");

/** Tells of new results and revisions: all of them, or to a webhook that names fields, those in which one has changed. */
export async function reportResults(
  tx: Transaction,
  organizationId: string,
  reported: readonly ReportedResult[],
): Promise<void> {
  if (reported.length === 0) return;
  const letters: Letter[] = [];
  for (const to of await webhooksFor(tx, organizationId, "RESULT")) {
    for (const one of reported.filter(({ job }) => covers(to, job))) {
      const { job, result, replaced } = one;
      const changes = isOfOtherType(result) ? [] : await changesIn(tx, result, to.changedFields);
      if (to.changedFields.length > 0 && !to.changedFields.some((field) => isNews(one, field, changes))) continue;

      const { id, revision, fieldValues: values, qualityScore, warnings } = result;
      const type = replaced ? "result.corrected" : changes.length > 0 ? "result.changed" : "result.created";
      const about = { ...aboutJob(job), resultId: publicId("Result", id), revision, isCorrection: Boolean(replaced) };
      const data = { ...about, values, qualityScore, warnings, changes, replacedValues: replaced?.fieldValues };
      letters.push({ to, type, data });
    }
  }
  await post(tx, letters);
}

/** Whether a webhook that names this field is to hear of the result. */
function isNews({ result, replaced }: ReportedResult, field: string, changes: readonly Change[]): boolean {
  if (isOfOtherType(result)) return false;
  const before = replaced && !isOfOtherType(replaced) ? fieldOf(replaced.fieldValues, field) : null;
  if (before === null) return changes.some((change) => change.field === field);
  // A value that was told of may have been wrong, so its correction is news even if nothing has changed after all.
  return !isDeepStrictEqual(before, fieldOf(result.fieldValues, field));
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
