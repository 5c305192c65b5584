import type { Job } from "../../db/jobs.ts";
import * as jobs from "../../db/jobs.ts";
import { sumPageSizes } from "../../db/pages.ts";
import type { Slice } from "../../db/paging.ts";
import { countOpenReextractions } from "../../db/reextractions.ts";
import { countOpenRuns } from "../../db/schema-runs.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { domainFilter } from "../runtime/domain-name.ts";
import { Refusal } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { decodePages } from "../runtime/visited-pages.ts";

export type { Slice } from "../../db/paging.ts";
export type { JobStep } from "../../db/workflow-tables.ts";
export type { Job };

export interface Backlog {
  jobs: number;
  schemaRuns: number;
}

export interface BackOff {
  until: Date;
  reason: string;
}

const MAX_HTML_BYTES = 50 * 1024 * 1024;
const MAX_POLL_SECONDS = 60;

export function getJobs({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Job[]> {
  return jobs.getJobs(db, permitted(caller, "JOBS_READ"), ids);
}

export type JobFilterInput = { [Key in Exclude<keyof jobs.JobFilter, "ids">]?: jobs.JobFilter[Key] | null };

export function jobFilterOf({ domain, search, pageType, status, workflowId, runId }: JobFilterInput): jobs.JobFilter {
  return {
    domain: domainFilter(domain),
    search: search?.replaceAll("\0", "\ufffd") || undefined,
    pageType: pageType ?? undefined,
    status: status ?? undefined,
    workflowId: workflowId ?? undefined,
    runId: runId ?? undefined,
  };
}

export function listJobs({ db }: Platform, caller: Caller, filter: JobFilterInput, slice: Slice): Promise<Job[]> {
  return jobs.listJobs(db, permitted(caller, "JOBS_READ"), jobFilterOf(filter), slice);
}

export function countJobs({ db }: Platform, caller: Caller, filter: JobFilterInput): Promise<number> {
  return jobs.countJobs(db, permitted(caller, "JOBS_READ"), jobFilterOf(filter));
}

/** Adds to the html of `reply`. A job that is asked for twice, as under two aliases, counts twice. */
export async function htmlOf(
  platform: Platform,
  caller: Caller,
  of: readonly Job[],
  reply: { htmlBytes: number },
): Promise<(string | null)[]> {
  permitted(caller, "JOBS_READ");
  const bytes = await sumPageSizes(platform.db, jobs.pageIdsOf(of));
  reply.htmlBytes += bytes;
  if (reply.htmlBytes > MAX_HTML_BYTES) {
    throw new Refusal("TOO_COSTLY", "A reply may hold at most 50 MB of html. Ask for fewer jobs at a time.");
  }
  return decodePages(platform, of);
}

export function backOffOf({ status, retries, dueAt, steps }: Job): BackOff | null {
  const reason = steps.at(-1)?.problem;
  return status === "QUEUED" && retries > 0 && reason ? { until: dueAt, reason } : null;
}

/** A job that backs off is worth asking for when it is due; any other, the less often the longer it has waited. */
export function retryAfterSeconds(job: Job): number | null {
  if (job.finishedAt) return null;
  const untilRetry = job.status === "QUEUED" ? job.dueAt.getTime() - Date.now() : 0;
  const byAge = Math.min((Date.now() - job.createdAt.getTime()) / 10, MAX_POLL_SECONDS * 1000);
  return Math.max(1, Math.ceil(Math.max(untilRetry, byAge) / 1000));
}

/** Both counts come from one snapshot, as a job that ends may start a run and a run may revise a job. */
export function backlogOf({ db }: Platform, caller: Caller): Promise<Backlog> {
  const organizationId = permitted(caller, "JOBS_READ");
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (snapshot) => ({
      jobs: await jobs.countUnfinishedJobs(snapshot, organizationId),
      schemaRuns:
        (await countOpenRuns(snapshot, organizationId)) + (await countOpenReextractions(snapshot, organizationId)),
    }));
}
