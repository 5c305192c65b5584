import { now } from "../../db/expressions.ts";
import { insertGoneFetches } from "../../db/gone-fetches.ts";
import { type JobChanges, releaseJobs } from "../../db/job-queue.ts";
import type { Job } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import { forgetUrls } from "../../db/workflow-urls.ts";
import { noteFetches } from "../results/items/upkeep.ts";
import type { JobFailure } from "../runtime/job-failure.ts";
import { jobsFinished } from "../runtime/metrics.ts";
import { noteFailedJob } from "../schemas/health-records.ts";
import { reportJobs } from "../webhooks/outbox.ts";
import { noteCrawlFailure } from "./crawling.ts";
import { settleLater } from "./run-endings.ts";

export const COMPLETED: JobChanges = { status: "COMPLETED" };

/** What is stored of a job's end, and what only its consequences need. */
type Ending = JobChanges & Pick<JobFailure, "isSoft404">;

export function failed({ code, message, isSoft404 }: JobFailure): Ending {
  // A message may quote a page, and Postgres text cannot hold NUL.
  return {
    status: "FAILED",
    failureCode: code,
    failureMessage: message.replaceAll("\0", ""),
    ...(isSoft404 && { isSoft404 }),
  };
}

/** Finishes those of the jobs whose lease still holds, and announces them. Returns these. */
export async function finishJobs(
  tx: Transaction,
  lease: string,
  ids: readonly string[],
  { isSoft404, ...ending }: Ending,
): Promise<Job[]> {
  const jobs = await releaseJobs(tx.db, lease, ids, { ...ending, finishedAt: now });
  await announceEndings(tx, jobs, isSoft404);
  return jobs;
}

/** Everything that follows from jobs having finished, however they did. */
export async function announceEndings(tx: Transaction, jobs: readonly Job[], isSoft404 = false): Promise<void> {
  // A block, an outage or a sign-in says nothing of whether the page still exists.
  const foundPageGone = ({ status, httpStatus }: Job): boolean =>
    status === "FAILED" && (isSoft404 || httpStatus === 404 || httpStatus === 410);
  for (const job of jobs) {
    tx.emit({ organizationId: job.organizationId, body: { kind: "JOB_FINISHED", jobId: job.id, domain: job.domain } });
    jobsFinished.inc({ outcome: job.failureCode ?? job.status });
    if (job.workflowRunId) settleLater(tx, job.workflowRunId);
    await noteFailedJob(tx, job);
    if (job.status !== "COMPLETED") await noteCrawlFailure(tx, job, foundPageGone(job));
  }
  await forgetUrls(
    tx.db,
    jobs.filter(({ lineage, status }) => lineage.kind === "ROW" && status !== "COMPLETED"),
  );
  const gone = jobs
    .filter(foundPageGone)
    .map((job) => ({ ...job, jobId: job.id, fetchedAt: job.fetchedAt ?? new Date() }));
  await insertGoneFetches(tx.db, gone);
  for (const fetch of gone) noteFetches(tx, fetch.organizationId, { gone: [fetch] });
  await reportJobs(tx, jobs);
}
