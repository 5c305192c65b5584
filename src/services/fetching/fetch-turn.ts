import { v7 as newId } from "uuid";
import { recordDomains } from "../../db/domains.ts";
import { fromNow } from "../../db/expressions.ts";
import { joinLines, lockReadyHost, moveToBackOfLine, nextReadyTime, occupyHost, vacateHost } from "../../db/hosts.ts";
import { claimJobToFetch, type JobChanges, releaseJobs, withSteps } from "../../db/job-queue.ts";
import type { Job } from "../../db/jobs.ts";
import { deleteUnusedPages, insertPages, type StoredPage } from "../../db/pages.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { getWorkflowVersions } from "../../db/workflows.ts";
import { MAX_REDIRECTS } from "../../net/http-client.ts";
import { retryDelayMs } from "../../net/retry.ts";
import { domainOf } from "../domain-name.ts";
import { COMPLETED, failed, finishJobs, type JobFailure } from "../jobs/endings.ts";
import { underLease } from "../leases.ts";
import { checkPageUrl } from "../page-input.ts";
import type { Platform } from "../platform.ts";
import { lackOfRoom } from "../room.ts";
import { packPage } from "../stored-page.ts";
import { followFeed } from "../workflows/following.ts";
import { type Answer, visit } from "./visit.ts";

/** What becomes of a job after one request. */
interface Step {
  next: "fetch" | "extract" | "finish";
  changes: JobChanges;
  page?: StoredPage | undefined;
}

/**
 * One request for an organization, to the free host that it has waited for longest. Redirects and retries go back in
 * line, so each of them meets robots.txt and the host's pace, and none waits in a worker.
 */
export function takeFetchTurn(platform: Platform, organizationId: string): Promise<void> {
  return underLease(platform, "jobs", async (lease) => {
    if (await lackOfRoom(platform)) return;
    const job = await transact(platform.db, (tx) => claim(tx, organizationId, lease));
    if (!job) return;
    const [version] = await getWorkflowVersions(platform.db, [job.workflowVersionId]);
    const { answer, restMs, steps } = await visit(platform, job, version);
    const step = await stepAfter(job, answer);
    await transact(platform.db, async (tx) => {
      const isHeld = await takeStep(tx, job, lease, {
        ...step,
        changes: { ...step.changes, ...withSteps({ [job.id]: steps }) },
      });
      if (isHeld && version && answer.kind === "feed") await followFeed(tx, job, version, answer);
      await leaveHost(tx, job.host, lease, restMs);
    });
  });
}

async function claim(tx: Transaction, organizationId: string, lease: string): Promise<Job | undefined> {
  const host = await lockReadyHost(tx.db, organizationId);
  if (!host) {
    const at = await nextReadyTime(tx.db, organizationId);
    if (at) tx.enqueue({ task: "fetch", payload: { organizationId }, at });
    return undefined;
  }
  const job = await claimJobToFetch(tx.db, organizationId, host, lease);
  if (job) await occupyHost(tx.db, host, lease);
  await moveToBackOfLine(tx.db, organizationId, host);
  tx.enqueue({ task: "fetch", payload: { organizationId } });
  return job;
}

async function stepAfter(job: Job, answer: Answer): Promise<Step> {
  const failure = (reason: JobFailure, changes?: JobChanges): Step => ({
    next: "finish",
    changes: { ...failed(reason), ...changes },
  });
  const arrival = { finalUrl: job.targetUrl, domain: job.host, fetchId: newId(), fetchedAt: new Date() };

  switch (answer.kind) {
    case "robots read":
      return { next: "fetch", changes: {} };
    case "feed":
      return { next: "finish", changes: { ...COMPLETED, ...arrival, httpStatus: answer.status } };
    case "same page": {
      const { httpStatus, pageId, validators } = answer.earlier;
      return { next: "extract", changes: { ...arrival, httpStatus, pageId, validators: JSON.stringify(validators) } };
    }
    case "redirect": {
      const problem = redirectProblem(job, answer.location);
      if (problem) return failure({ code: "HTTP_ERROR", message: problem }, { httpStatus: answer.status });
      return {
        next: "fetch",
        changes: { targetUrl: answer.location, host: domainOf(answer.location), redirects: job.redirects + 1 },
      };
    }
    case "page": {
      const page = await packPage(job.organizationId, { body: answer.body, contentType: answer.contentType ?? null });
      const { etag, lastModified } = answer;
      const validators = etag || lastModified ? JSON.stringify({ etag, lastModified }) : null;
      return { next: "extract", changes: { ...arrival, httpStatus: answer.status, pageId: page.id, validators }, page };
    }
    case "failure": {
      const delayMs = answer.retryable ? retryDelayMs(job.retries + 1, answer.retryAfterMs) : undefined;
      if (delayMs !== undefined)
        return { next: "fetch", changes: { retries: job.retries + 1, dueAt: fromNow(delayMs) } };
      if (!answer.status) return failure(answer);
      const page =
        answer.body &&
        (await packPage(job.organizationId, { body: answer.body, contentType: answer.contentType ?? null }));
      return { ...failure(answer, { ...arrival, httpStatus: answer.status, pageId: page?.id }), page };
    }
  }
}

function redirectProblem(job: Job, location: string): string | undefined {
  if (job.redirects >= MAX_REDIRECTS) return `The URL redirects more than ${MAX_REDIRECTS} times.`;
  const [error] = checkPageUrl(location, []);
  return error && `The redirect cannot be followed. ${error.message}`;
}

/** False if the job was cancelled or taken over meanwhile. */
async function takeStep(
  tx: Transaction,
  { id, organizationId, host }: Job,
  lease: string,
  step: Step,
): Promise<boolean> {
  if (step.page) await insertPages(tx.db, [step.page]);
  const [job] =
    step.next === "finish"
      ? await finishJobs(tx, lease, [id], step.changes)
      : await releaseJobs(tx.db, lease, [id], {
          ...step.changes,
          status: step.next === "fetch" ? "QUEUED" : "EXTRACTING",
        });
  if (!job) {
    await deleteUnusedPages(tx.db, [step.page?.id ?? null]);
    return false;
  }

  if (job.redirects > 0) await recordDomains(tx.db, organizationId, [job.domain]);
  if (step.next === "extract") tx.enqueue({ task: "extract", payload: { organizationId } });
  if (step.next === "fetch") await joinLines(tx.db, organizationId, [job.host], job.dueAt);
  if (job.host !== host) tx.enqueue({ task: "fetch", payload: { organizationId } });
  return true;
}

/** Frees a host, and gives everyone in its line a turn for when it has rested. */
export async function leaveHost(tx: Transaction, host: string, lease: string, restMs: number | null): Promise<void> {
  const { restsUntil, organizationIds } = await vacateHost(tx.db, host, lease, restMs);
  for (const organizationId of organizationIds) {
    tx.enqueue({ task: "fetch", payload: { organizationId }, at: restsUntil ?? undefined });
  }
}
