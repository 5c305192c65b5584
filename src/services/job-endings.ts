import { now } from "../db/expressions.ts";
import { type JobChanges, releaseJobs } from "../db/job-queue.ts";
import type { Job } from "../db/jobs.ts";
import type { Transaction } from "../db/transaction.ts";
import type { JobFailureCode } from "../db/vocabulary.ts";
import { noteFailedJob } from "./healing/health.ts";

export interface JobFailure {
  code: JobFailureCode;
  message: string;
}

export const COMPLETED: JobChanges = { status: "COMPLETED" };

export function failed({ code, message }: JobFailure): JobChanges {
  // A message may quote a page, and Postgres text cannot hold NUL.
  return { status: "FAILED", failureCode: code, failureMessage: message.replaceAll("\0", "") };
}

/** Finishes those of the jobs whose lease still holds, and announces them. Returns these. */
export async function finishJobs(
  tx: Transaction,
  lease: string,
  ids: readonly string[],
  ending: JobChanges,
): Promise<Job[]> {
  const jobs = await releaseJobs(tx.db, lease, ids, { ...ending, finishedAt: now });
  for (const { id, organizationId, domain } of jobs) {
    tx.emit({ organizationId, body: { kind: "JOB_FINISHED", jobId: id, domain } });
  }
  for (const job of jobs) await noteFailedJob(tx, job);
  return jobs;
}
