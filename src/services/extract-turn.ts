import { claimJobsToExtract } from "../db/job-queue.ts";
import type { JobWithPage } from "../db/jobs.ts";
import { findEarlierIdentities, insertResults, type NewResult } from "../db/results.ts";
import { findSchemasInForce, type Schema } from "../db/schemas.ts";
import type { Identity } from "../db/tables.ts";
import { type Transaction, transact } from "../db/transaction.ts";
import { waitForDiscovery } from "./discovery.ts";
import type { Content, Reading, Visited } from "./engine-thread.ts";
import { COMPLETED, failed, finishJobs } from "./job-endings.ts";
import { underLease } from "./leases.ts";
import type { Platform } from "./platform.ts";
import { attributesOf } from "./schemas.ts";
import { withPages } from "./visited-pages.ts";
import { identityOf, warningsFor } from "./warnings.ts";

/** Enough to share the cost of a turn's transactions, and few enough that another organization's turn comes soon. */
const PAGES_PER_TURN = 8;

type Read<Outcome> = Outcome & { job: JobWithPage; schemas: Schema[] };

/** Gates and extracts the next few pages of an organization. */
export function takeExtractTurn(platform: Platform, organizationId: string): Promise<void> {
  const { db } = platform;
  return underLease(platform, "jobs", async (lease) => {
    const claimed = await transact(db, async (tx) => {
      const jobs = await claimJobsToExtract(tx.db, organizationId, lease, PAGES_PER_TURN);
      if (jobs.length === PAGES_PER_TURN) tx.enqueue({ task: "extract", payload: { organizationId } });
      return jobs;
    });
    if (claimed.length === 0) return;

    const inForce = await findSchemasInForce(
      db,
      organizationId,
      claimed.map((job) => job.domain),
    );
    const schemasFor = (job: JobWithPage): Schema[] =>
      inForce.filter((schema) => schema.domain === job.domain && schema.pageType === job.pageType);
    const deferred = await waitForDiscovery(
      db,
      lease,
      claimed.filter((job) => schemasFor(job).length === 0),
    );

    const reads: Read<Reading>[] = [];
    for (const { job, visited } of await withPages(
      db,
      claimed.filter(({ id }) => !deferred.has(id)),
    )) {
      const schemas = schemasFor(job);
      reads.push({ job, schemas, ...(await read(platform, job, visited, schemas)) });
    }
    if (reads.length > 0) await transact(db, (tx) => commit(tx, organizationId, lease, reads));
  });
}

async function read(
  { engine, log }: Platform,
  job: JobWithPage,
  visited: Visited,
  schemas: Schema[],
): Promise<Reading> {
  try {
    return await engine.run("read", { ...visited, pageType: job.pageType, attributes: attributesOf(schemas) });
  } catch (error) {
    log.error({ err: error, jobId: job.id }, "The engine failed on a page");
    const message = "Reading this page failed, or took too much time or memory. The server's log has the cause.";
    return { failure: { code: "INTERNAL_ERROR", message } };
  }
}

async function commit(tx: Transaction, organizationId: string, lease: string, reads: Read<Reading>[]): Promise<void> {
  for (const { job, failure } of reads) {
    if (failure) await finishJobs(tx, lease, [job.id], failed(failure));
  }
  const admitted = reads.filter(({ failure }) => !failure).map(({ job }) => job.id);
  const completed = new Set((await finishJobs(tx, lease, admitted, COMPLETED)).map((job) => job.id));
  const extracted = reads.flatMap(({ job, schemas, content }) =>
    content && completed.has(job.id) ? { ...content, job, schemas } : [],
  );

  const fetches = extracted.map(({ job }) => ({ url: new URL(job.url).href, fetchId: job.fetchId }));
  const stored = await findEarlierIdentities(tx.db, organizationId, fetches);
  const inThisTurn = new Map<string, Identity>();
  const results = extracted.map((one) => {
    const url = new URL(one.job.url).href;
    const result = firstResult(one, url, inThisTurn.get(url) ?? stored.get(one.job.fetchId) ?? {});
    inThisTurn.set(url, result.identity);
    return result;
  });
  await insertResults(tx.db, results);
}

function firstResult({ job, schemas, ...content }: Read<Content>, url: string, earlier: Identity): NewResult {
  const { values, evidence, qualityScore } = content.extraction;
  return {
    organizationId: job.organizationId,
    jobId: job.id,
    revision: 1,
    url,
    domain: job.domain,
    pageType: content.pageType,
    fetchId: job.fetchId,
    fetchedAt: job.fetchedAt,
    fieldValues: values,
    evidence,
    qualityScore,
    structuredData: content.structuredData,
    warnings: warningsFor(job, content, earlier),
    identity: identityOf(values, earlier),
    schemaIds: schemas.map((schema) => schema.id),
  };
}
