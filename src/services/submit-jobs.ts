import { createHash } from "node:crypto";
import { v7 as newId } from "uuid";
import { recordDomains } from "../db/domains.ts";
import { joinLines } from "../db/hosts.ts";
import { countUnfinishedJobs, getJobs, insertJobs, type Job, type NewJob } from "../db/jobs.ts";
import { insertPages, type StoredPage } from "../db/pages.ts";
import { claimIdempotencyKey } from "../db/submissions.ts";
import { type Transaction, transact } from "../db/transaction.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { type Caller, permitted } from "./caller.ts";
import { domainOf } from "./domain-name.ts";
import { checkLabel, type UserError, userError } from "./errors.ts";
import { checkPages, type PageInput, uploadOf } from "./page-input.ts";
import type { Platform } from "./platform.ts";
import { packPage } from "./stored-page.ts";

export interface Submission {
  pages: PageInput[];
  extractor?: { pageType: PageType } | null;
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
  if (errors.length > 0) return { jobs: [], errors };

  const prepared = await Promise.all(submission.pages.map((page) => prepare(organizationId, page, submission)));
  const ids = await transact(platform.db, async (tx) => {
    const jobIds = prepared.map(({ job }) => job.id);
    const { idempotencyKey } = submission;
    if (idempotencyKey) {
      const digest = digestOf(submission);
      const earlier = await claimIdempotencyKey(tx.db, { organizationId, idempotencyKey, digest, jobIds });
      if (earlier) return earlier.digest.equals(digest) ? earlier.jobIds : undefined;
    }
    await store(tx, organizationId, prepared);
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

function checkSubmission({ pages, idempotencyKey, waitSeconds }: Submission): UserError[] {
  const errors = [...checkPages(pages), ...checkLabel(idempotencyKey, ["idempotencyKey"])];
  if (idempotencyKey === "")
    errors.push(userError("INVALID_INPUT", ["idempotencyKey"], "The idempotencyKey is empty."));
  if ((waitSeconds ?? 0) < 0)
    errors.push(userError("INVALID_INPUT", ["waitSeconds"], "waitSeconds cannot be negative."));
  return errors;
}

async function prepare(organizationId: string, input: PageInput, { extractor }: Submission): Promise<Prepared> {
  const upload = uploadOf(input);
  const url = new URL(input.url);
  const domain = domainOf(url);
  const job: NewJob = {
    id: newId(),
    organizationId,
    url: input.url,
    reference: input.reference,
    pageType: extractor?.pageType,
    status: "QUEUED",
    shareable: !upload,
    targetUrl: url.href,
    domain,
    host: domain,
  };
  if (!upload) return { job, page: undefined };
  const arrival = { finalUrl: url.href, fetchId: newId(), fetchedAt: new Date() };
  const page = await packPage(organizationId, upload);
  return { job: { ...job, ...arrival, pageId: page.id }, page };
}

async function store(tx: Transaction, organizationId: string, prepared: readonly Prepared[]): Promise<void> {
  const jobs = prepared.map(({ job }) => job);
  const pages = prepared.flatMap(({ page }) => page ?? []);
  const hosts = jobs.filter((job) => !job.pageId).map((job) => job.host);
  await insertPages(tx.db, pages);
  await insertJobs(tx.db, jobs);
  await recordDomains(
    tx.db,
    organizationId,
    jobs.map((job) => job.domain),
  );
  if (pages.length > 0) tx.enqueue({ task: "extract", payload: { organizationId } });
  if (hosts.length > 0) {
    await joinLines(tx.db, organizationId, hosts);
    tx.enqueue({ task: "fetch", payload: { organizationId } });
  }
}

/** Covers what the jobs are made from, so a retry may choose another `waitSeconds`. */
function digestOf({ pages, extractor }: Submission): Buffer {
  const hash = createHash("sha256").update(JSON.stringify([extractor?.pageType]));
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
    for await (const _ of platform.doorbell.rings(organizationId, [patience.signal, platform.stopping])) {
      if ((await countUnfinishedJobs(platform.db, organizationId, ids)) === 0) return;
    }
  } finally {
    clearTimeout(timer);
  }
}
