import { v7 as newId } from "uuid";
import { recordDomains } from "../../../db/domains.ts";
import { fromNow } from "../../../db/expressions.ts";
import { joinLines } from "../../../db/hosts.ts";
import { type JobChanges, releaseJobs, withSteps } from "../../../db/job-queue.ts";
import type { Job } from "../../../db/jobs.ts";
import { deleteUnusedPages, insertPages, type StoredPage } from "../../../db/pages.ts";
import { transact } from "../../../db/transaction.ts";
import type { WorkflowVersion } from "../../../db/workflows.ts";
import { isAbsentFeed } from "../../../engine/crawl/scope.ts";
import { MAX_REDIRECTS } from "../../../net/http-client.ts";
import { retryDelayMs } from "../../../net/retry.ts";
import { domainOf } from "../../runtime/domain-name.ts";
import type { JobFailure } from "../../runtime/job-failure.ts";
import { checkPageUrl } from "../../runtime/page-input.ts";
import { uploadPages } from "../../runtime/page-store/pages.ts";
import type { Platform } from "../../runtime/platform.ts";
import { packPage } from "../../runtime/stored-page.ts";
import { noteCrawledFeed } from "../crawling.ts";
import { COMPLETED, failed, finishJobs } from "../endings.ts";
import { followFeed } from "../following.ts";
import { leaveHosts } from "./arrivals.ts";
import type { Answer, Visit } from "./visit.ts";

/** What becomes of a job whose request brought no page to extract: it finishes, or goes back in line. */
interface Outcome {
  isFinished: boolean;
  changes: JobChanges;
  /** An error's own page, kept for inspection. */
  page?: StoredPage | undefined;
}

export async function finishOrRequeue(
  platform: Platform,
  job: Job,
  version: WorkflowVersion | undefined,
  lease: string,
  visit: Visit,
): Promise<void> {
  const { id, organizationId, host } = job;
  const { answer, restMs, steps } = visit;
  const { isFinished, page, ...outcome } = await outcomeOf(job, answer);
  const changes = { ...outcome.changes, cookies: isFinished ? null : job.cookies, ...withSteps({ [id]: steps }) };

  const pages = await uploadPages(platform, page ? [page] : []);
  await transact(platform.db, async (tx) => {
    await insertPages(tx.db, pages);
    const [held] = isFinished
      ? await finishJobs(tx, lease, [id], changes)
      : await releaseJobs(tx.db, lease, [id], { ...changes, status: "QUEUED" });
    if (!held && page) await deleteUnusedPages(tx.db, [page.id]);
    if (held?.redirects) await recordDomains(tx.db, organizationId, [held.domain]);
    if (held && !isFinished) await joinLines(tx.db, organizationId, [held.host], held.dueAt);
    if (held?.status === "COMPLETED" && version) {
      const feed = answer.kind === "feed" ? answer : { urls: [], sitemaps: [] };
      await followFeed(tx, job, version, feed);
      await noteCrawledFeed(tx, job, feed);
    }
    await leaveHosts(tx, lease, [{ host, restMs }]);
    tx.enqueue({ task: "fetch", payload: { organizationId } });
  });
}

function failure(reason: JobFailure, changes?: JobChanges): Outcome {
  return { isFinished: true, changes: { ...failed(reason), ...changes } };
}

async function outcomeOf(job: Job, answer: Answer): Promise<Outcome> {
  const reached = { finalUrl: job.targetUrl, domain: job.host, fetchId: newId(), fetchedAt: new Date() };
  if (answer.kind === "feed")
    return { isFinished: true, changes: { ...COMPLETED, ...reached, httpStatus: answer.status } };
  if (answer.kind === "redirect") return redirection(job, answer.location, answer.status);
  if (answer.kind !== "failure") return { isFinished: false, changes: {} };

  const { retryable, retryAfterMs, status, body, contentType = null } = answer;
  const delayMs = retryable ? retryDelayMs(job.retries + 1, retryAfterMs) : undefined;
  if (delayMs !== undefined)
    return { isFinished: false, changes: { retries: job.retries + 1, dueAt: fromNow(delayMs) } };
  if (job.lineage.kind === "CRAWL" && job.lineage.isFeed && isAbsentFeed(answer))
    return { isFinished: true, changes: { ...COMPLETED, httpStatus: status } };
  if (!status) return failure(answer);
  const page = body && (await packPage(job.organizationId, { body, contentType }));
  return { ...failure(answer, { ...reached, httpStatus: status, pageId: page?.id }), page };
}

function redirection({ redirects }: Job, location: string, httpStatus: number): Outcome {
  const [bad] = checkPageUrl(location, []);
  const problem =
    redirects >= MAX_REDIRECTS
      ? `The URL redirects more than ${MAX_REDIRECTS} times.`
      : bad && `The redirect cannot be followed. ${bad.message}`;
  if (problem) return failure({ code: "HTTP_ERROR", message: problem }, { httpStatus });
  return { isFinished: false, changes: { targetUrl: location, host: domainOf(location), redirects: redirects + 1 } };
}
