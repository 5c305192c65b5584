import type { Job } from "../../db/jobs.ts";
import type { Result, StoredResult } from "../../db/results.ts";
import type { Transaction } from "../../db/transaction.ts";
import { confidenceByField } from "../runtime/confidence.ts";
import { publicId } from "../runtime/public-ids.ts";
import { changesIn, shouldNotify } from "./changes.ts";
import { aboutJob, covers, type OutgoingMessage, queueMessages, webhooksFor } from "./outbox.ts";

export interface ReportedResult {
  job: Job;
  result: StoredResult;
  /** For a revision, the one before it. */
  replaced?: Result | undefined;
}

/** Tells of new results and revisions: all of them, or to a webhook that names fields, those in which one has changed. */
export async function reportResults(
  tx: Transaction,
  organizationId: string,
  reported: readonly ReportedResult[],
): Promise<void> {
  if (reported.length === 0) return;
  const messages: OutgoingMessage[] = [];
  for (const to of await webhooksFor(tx, organizationId, "RESULT")) {
    for (const { job, result, replaced } of reported.filter((one) => covers(to, one.job))) {
      const changes = await changesIn(tx.db, result, to.changedFields);
      if (
        to.changedFields.length > 0 &&
        !to.changedFields.some((field) => shouldNotify(field, changes, result, replaced))
      )
        continue;

      const { id, revision, fieldValues: values, qualityScore, pageTypeConfidence, warnings } = result;
      const confidence = Object.fromEntries(confidenceByField(result.evidence));
      const type = replaced ? "result.corrected" : changes.length > 0 ? "result.changed" : "result.created";
      const about = { ...aboutJob(job), resultId: publicId("Result", id), revision, isCorrection: Boolean(replaced) };
      const data = {
        ...about,
        values,
        confidence,
        pageTypeConfidence,
        qualityScore,
        warnings,
        changes,
        replacedValues: replaced?.fieldValues,
      };
      messages.push({ to, type, data });
    }
  }
  await queueMessages(tx, messages);
}
