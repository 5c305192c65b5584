import { createHash } from "node:crypto";
import { v7 as newId } from "uuid";
import { countUnfinishedJobs, getJobs, idsOf, type Job, type NewJob } from "../../db/jobs.ts";
import { insertPages, type StoredPage } from "../../db/pages.ts";
import { claimIdempotencyKey } from "../../db/submissions.ts";
import { transact } from "../../db/transaction.ts";
import { getWorkflows } from "../../db/workflows.ts";
import type { AskedType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { checkMinConfidence, DEFAULT_MIN_CONFIDENCE } from "../runtime/confidence.ts";
import { requireRoom } from "../runtime/disk-space.ts";
import { checkLabel, type UserError, userError } from "../runtime/errors.ts";
import { checkPages, type PageInput, uploadOf } from "../runtime/page-input.ts";
import { uploadPages } from "../runtime/page-store/pages.ts";
import type { Platform } from "../runtime/platform.ts";
import { packPage } from "../runtime/stored-page.ts";
import { addJobs, newJob, type Origin, originOf } from "./creating.ts";

export interface Submission {
  pages: PageInput[];
  extractor?: { pageType: AskedType; minConfidence?: number } | null;
  workflowId?: string | undefined;
  idempotencyKey?: string | null;
  waitSeconds?: number | null;
}

interface Prepared {
  job: NewJob;
  page: StoredPage | undefined;
}

const MAX_WAIT_SECONDS = 300;

/** Takes a batch whole or not at all. Its jobs, pages and queue entries commit together. */
export async function submitJobs(
  platform: Platform,
  caller: Caller,
  submission: Submission,
): Promise<{ jobs: Job[]; errors: UserError[] }> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  const errors = checkSubmission(submission);
  const { extractor, workflowId } = submission;
  const [workflow] = workflowId === undefined ? [] : await getWorkflows(platform.db, organizationId, [workflowId]);
  if (workflowId !== undefined && !workflow)
    errors.push(userError("NOT_FOUND", ["workflowId"], "There is no such workflow."));
  if (workflow && extractor)
    errors.push(userError("INVALID_INPUT", ["extractor"], "Give an extractor or a workflowId, not both."));
  if (errors.length > 0) return { jobs: [], errors };
  await requireRoom(platform);

  const origin = workflow ? originOf(workflow, null) : { organizationId, pageType: null, ...extractor };
  const prepared = await Promise.all(submission.pages.map((page) => prepare(origin, page)));
  const newJobs = prepared.map(({ job }) => job);
  const pages = await uploadPages(
    platform,
    prepared.flatMap(({ page }) => page ?? []),
  );
  const ids = await transact(platform.db, async (tx) => {
    const jobIds = idsOf(newJobs);
    const { idempotencyKey } = submission;
    if (idempotencyKey) {
      const digest = digestOf(submission);
      const earlier = await claimIdempotencyKey(tx.db, { organizationId, idempotencyKey, digest, jobIds });
      if (earlier) return earlier.digest.equals(digest) ? earlier.jobIds : undefined;
    }
    await insertPages(tx.db, pages);
    await addJobs(tx, newJobs);
    return jobIds;
  });
  if (!ids) {
    const message = "This idempotencyKey was used for a submission with other pages or another extractor.";
    return { jobs: [], errors: [userError("INVALID_INPUT", ["idempotencyKey"], message)] };
  }

  if (submission.waitSeconds) await untilFinished(platform, organizationId, ids, submission.waitSeconds);
  // Ids are made in the order of the pages, and sort in it.
  const jobs = await getJobs(platform.db, organizationId, ids);
  return { jobs: jobs.sort((a, b) => (a.id < b.id ? -1 : 1)), errors: [] };
}

function checkSubmission({ pages, extractor, idempotencyKey, waitSeconds }: Submission): UserError[] {
  const errors = [
    ...checkPages(pages),
    ...checkLabel(idempotencyKey, ["idempotencyKey"]),
    ...checkMinConfidence(extractor?.minConfidence, ["extractor", "minConfidence"]),
  ];
  if (idempotencyKey === "")
    errors.push(userError("INVALID_INPUT", ["idempotencyKey"], "The idempotencyKey is empty."));
  if ((waitSeconds ?? 0) < 0)
    errors.push(userError("INVALID_INPUT", ["waitSeconds"], "waitSeconds cannot be negative."));
  return errors;
}

async function prepare(origin: Origin, input: PageInput): Promise<Prepared> {
  const upload = uploadOf(input);
  const job = newJob(origin, input, { kind: upload ? "UPLOAD" : "FETCH" });
  if (!upload) return { job, page: undefined };
  const arrival = { finalUrl: job.targetUrl, fetchId: newId(), fetchedAt: new Date() };
  const page = await packPage(origin.organizationId, upload);
  return { job: { ...job, ...arrival, pageId: page.id }, page };
}

/** Covers what the jobs are made from, so a retry may choose another `waitSeconds`. */
function digestOf({ pages, extractor, workflowId }: Submission): Buffer {
  const hash = createHash("sha256").update(JSON.stringify([extractor?.pageType, workflowId]));
  // The default adds nothing, so that a key which 0.1.0 stored still matches.
  const { minConfidence = DEFAULT_MIN_CONFIDENCE } = extractor ?? {};
  if (minConfidence !== DEFAULT_MIN_CONFIDENCE) hash.update(String(minConfidence));
  for (const { url, reference, html, htmlBase64, contentType } of pages) {
    hash.update(JSON.stringify([url, reference, html, htmlBase64, contentType]));
  }
  return hash.digest();
}

async function untilFinished(
  platform: Platform,
  organizationId: string,
  ids: string[],
  seconds: number,
): Promise<void> {
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer = setTimeout(giveUp, Math.min(seconds, MAX_WAIT_SECONDS) * 1000);
  try {
    for await (const _ of platform.notifications.watch(organizationId, [patience.signal, platform.stopping])) {
      if ((await countUnfinishedJobs(platform.db, organizationId, ids)) === 0) return;
    }
  } finally {
    clearTimeout(timer);
  }
}
