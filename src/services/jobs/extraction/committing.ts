import { awaitingSchema, noteDetectedTypes, releaseJobs, withSteps } from "../../../db/job-queue.ts";
import type { JobWithPage } from "../../../db/jobs.ts";
import { getProgress } from "../../../db/learning-progress.ts";
import { saveReadings } from "../../../db/readings.ts";
import { ensureSite, findSites, onSameSite, type Site, type SiteKey } from "../../../db/sites.ts";
import type { Db } from "../../../db/tables.ts";
import { type Transaction, transact } from "../../../db/transaction.ts";
import { isBuiltIn } from "../../../engine/page-types/index.ts";
import { noteResults, teaches } from "../../schemas/observing.ts";
import { learnFromNewPages, needsNoSchema } from "../../schemas/opening-runs.ts";
import { noteCrawledPage } from "../crawling.ts";
import { COMPLETED, failed, finishJobs } from "../endings.ts";
import { followList } from "../following.ts";
import { settleLater } from "../run-endings.ts";
import { type Extracted, isExtracted, storeResults } from "./new-results.ts";
import { detectedIn, isStale, type Read } from "./read-pages.ts";

/** The sweep resumes a job within five more seconds, which keeps the promised minute. */
const MAX_WAIT_FOR_SCHEMA_MS = 55_000;

/** Fewer than a site's history holds, so that no drift begins and ends between two assessments. */
const RESULTS_PER_ASSESSMENT = 16;

/** Finishes the jobs of pages that were read, or puts them back to be read with a newer schema. */
export async function commitReads(
  db: Db,
  organizationId: string,
  lease: string,
  reads: readonly Read[],
): Promise<void> {
  if (reads.length === 0) return;
  await ensureSites(db, reads);
  await transact(db, (tx) => commit(tx, organizationId, lease, reads));
}

/** Pages of a built-in type that Selvage fetched teach the shared site; any other, the organization's own. */
function teachesShared({ shareable, pageType }: JobWithPage): boolean {
  return shareable && isBuiltIn(pageType ?? "");
}

function isTaughtBy(site: SiteKey, job: JobWithPage): boolean {
  return onSameSite(site, job) && (site.organizationId === null) === teachesShared(job);
}

async function ensureSites(db: Db, reads: readonly Read[]): Promise<void> {
  const known: SiteKey[] = reads.flatMap(({ schemas }) => schemas);
  for (const { job, content } of reads.filter(isExtracted)) {
    if (known.some((site) => isTaughtBy(site, job))) continue;
    const site = {
      organizationId: teachesShared(job) ? null : job.organizationId,
      domain: job.domain,
      pageType: content.pageType,
    };
    await ensureSite(db, site);
    known.push(site);
  }
}

async function commit(tx: Transaction, organizationId: string, lease: string, reads: readonly Read[]): Promise<void> {
  const domains = reads.map(({ job }) => job.domain);
  const sites = await findSites(tx.db, organizationId, domains, { lock: true });
  const siteOf = ({ job }: Read): Site | undefined => sites.find((site) => isTaughtBy(site, job));

  await noteDetectedTypes(tx.db, detectedIn(reads), lease);
  const ready: Read[] = [];
  for (const read of await withCrawlsNoted(tx, reads)) {
    const { job, failure } = read;
    const site = siteOf(read);
    if (failure) {
      await finishJobs(tx, lease, [job.id], { ...failed(failure), ...withSteps({ [job.id]: read.steps }) });
    } else if (isStale(read, sites)) {
      await releaseJobs(tx.db, lease, [job.id], {});
      tx.enqueue({ task: "extract", payload: { organizationId } });
    } else if (site && (await awaitsDiscovery(tx.db, read, site))) {
      await releaseJobs(tx.db, lease, [job.id], awaitingSchema(site.id, MAX_WAIT_FOR_SCHEMA_MS));
    } else {
      ready.push(read);
    }
  }
  const extracted = await complete(tx, organizationId, lease, ready);
  for (const domain of new Set(domains)) {
    const waiting = extracted.filter(({ job }) => job.domain === domain);
    while (waiting.length > 0) await noteResults(tx, waiting.splice(0, RESULTS_PER_ASSESSMENT), sites);
  }

  // An upload whose layout a shared schema knows has nothing to teach a private one.
  const isNews = (read: Read, site: Site): boolean =>
    teaches(read) && siteOf(read) === site && (site.schemaId !== null || !read.content?.schemaUse.layouts.length);
  for (const site of sites) {
    if (reads.some((read) => isNews(read, site))) await learnFromNewPages(tx, site, organizationId);
  }
}

/** Tells each crawl what its pages link to, and drops the content of those that it does not want or already has. */
async function withCrawlsNoted(tx: Transaction, reads: readonly Read[]): Promise<Read[]> {
  const noted: Read[] = [];
  for (const read of reads) {
    const { job, visit, failure } = read;
    const isDropped = visit && !failure && !(await noteCrawledPage(tx, job, visit));
    if (visit && job.workflowRunId) settleLater(tx, job.workflowRunId);
    noted.push(isDropped ? { ...read, content: undefined } : read);
  }
  return noted;
}

/** A site's first pages wait for its first schema, once. */
async function awaitsDiscovery(db: Db, read: Read, site: Site): Promise<boolean> {
  if (read.schemas.length > 0 || !teaches(read) || read.job.awaitedSiteId) return false;
  if (await needsNoSchema(db, site)) return false;
  return !(await getProgress(db, site.id, read.job.organizationId)).isBackingOff;
}

async function complete(
  tx: Transaction,
  organizationId: string,
  lease: string,
  reads: readonly Read[],
): Promise<Extracted[]> {
  const steps = withSteps(Object.fromEntries(reads.map((read) => [read.job.id, read.steps])));
  const completed = new Set<string>();
  for (const isSample of [true, false]) {
    const ids = reads.filter((read) => teaches(read) === isSample).map(({ job }) => job.id);
    for (const { id } of await finishJobs(tx, lease, ids, { ...COMPLETED, ...steps, teaches: isSample }))
      completed.add(id);
  }
  const held = reads.filter(({ job }) => completed.has(job.id));
  await saveReadings(
    tx.db,
    held.flatMap(({ toSave }) => toSave ?? []),
  );
  const extracted = held.filter(isExtracted);
  const firsts = extracted.map((read) => ({ ...read, revision: 1 }));
  await storeResults(tx, organizationId, firsts);
  for (const { job, workflow, content } of extracted) {
    if (workflow) await followList(tx, job, workflow, content.pageType, content.extraction.values);
  }
  return extracted;
}
