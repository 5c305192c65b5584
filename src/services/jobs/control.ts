import { lockJobs, markCancelled, requeue, rewind } from "../../db/job-control.ts";
import { idsOf, type Job, pageIdsOf } from "../../db/jobs.ts";
import { deleteUnusedPages } from "../../db/pages.ts";
import { deleteJobs as deleteLocked } from "../../db/retention.ts";
import { forgetRobotsRules } from "../../db/robots.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import type { JobStatus } from "../../db/vocabulary.ts";
import { forgetDeleted } from "../results/items/forgetting.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { domainOf } from "../runtime/domain-name.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { giveTurns } from "./creating.ts";
import { announceEndings } from "./endings.ts";
import { type JobFilterInput, jobFilterOf } from "./reading.ts";
import { stopCrawl } from "./run-endings.ts";

export interface Selection {
  ids?: string[] | null;
  filter?: JobFilterInput | null;
  /** Lets it apply with no id and no criterion. */
  all?: boolean | null;
}

export interface ControlOutcome {
  count: number;
  errors: UserError[];
}

const BATCH = 500;

export function cancelJobs(platform: Platform, caller: Caller, selection: Selection): Promise<ControlOutcome> {
  return inBatches(
    platform,
    permitted(caller, "JOBS_SUBMIT"),
    selection,
    ["QUEUED", "FETCHING", "EXTRACTING"],
    async (tx, jobs) => {
      // Unless single jobs are meant, a crawl must not put new ones in their place.
      for (const { workflowRunId } of selection.ids ? [] : jobs) if (workflowRunId) await stopCrawl(tx, workflowRunId);
      await announceEndings(tx, await markCancelled(tx.db, idsOf(jobs)));
      return jobs.length;
    },
  );
}

/**
 * A cancelled job goes on from where it stood. A failed one starts again: with a new fetch, or from its upload. A
 * robots.txt that refused it is read again.
 */
export function retryJobs(platform: Platform, caller: Caller, selection: Selection): Promise<ControlOutcome> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  return inBatches(platform, organizationId, selection, ["FAILED", "CANCELLED"], async (tx, jobs) => {
    const isUpload = (job: Job): boolean => job.lineage.kind === "UPLOAD";
    const possible = jobs.filter((job) => job.pageId || !isUpload(job));
    const afresh = possible.filter((job) => job.status === "FAILED" && !isUpload(job));
    const refused = afresh.filter(({ failureCode }) => failureCode === "ROBOTS_DISALLOWED");
    await forgetRobotsRules(
      tx.db,
      refused.map(({ targetUrl }) => new URL(targetUrl).origin),
    );
    await rewind(
      tx.db,
      afresh.map(({ id, url }) => ({ id, url: new URL(url).href, domain: domainOf(url) })),
    );
    await deleteUnusedPages(tx.db, pageIdsOf(afresh));
    await giveTurns(tx, organizationId, await requeue(tx.db, idsOf(possible)));
    return possible.length;
  });
}

/** Only finished jobs, so that nothing is deleted from under a worker. */
export function deleteJobs(platform: Platform, caller: Caller, selection: Selection): Promise<ControlOutcome> {
  return inBatches(
    platform,
    permitted(caller, "ORG_MANAGE"),
    selection,
    ["COMPLETED", "FAILED", "CANCELLED"],
    async (tx, jobs) => {
      const released = jobs.filter((job) => !job.lease);
      await forgetDeleted(tx, caller.organizationId, await deleteLocked(tx.db, idsOf(released)));
      return released.length;
    },
  );
}

async function inBatches(
  { db }: Platform,
  organizationId: string,
  { ids, filter, all }: Selection,
  statuses: JobStatus[],
  change: (tx: Transaction, jobs: Job[]) => Promise<number>,
): Promise<ControlOutcome> {
  const wanted = { ...jobFilterOf(filter ?? {}), ids: ids ?? undefined };
  if (!all && Object.values(wanted).every((criterion) => criterion === undefined)) {
    return {
      count: 0,
      errors: [userError("INVALID_INPUT", ["filter"], "Give ids, a filter with at least one criterion, or all: true.")],
    };
  }
  let count = 0;
  let after: string | undefined;
  do {
    const batch = await transact(db, async (tx) => {
      const jobs = await lockJobs(tx.db, organizationId, wanted, { statuses, after, limit: BATCH });
      return { lastId: jobs.at(-1)?.id, changed: jobs.length > 0 ? await change(tx, jobs) : 0 };
    });
    count += batch.changed;
    after = batch.lastId;
  } while (after);
  return { count, errors: [] };
}
