import { fromNow } from "../db/expressions.ts";
import { awaitingRun, releaseJobs, resumeJobsAwaiting } from "../db/job-queue.ts";
import type { JobWithPage } from "../db/jobs.ts";
import { findSamples } from "../db/samples.ts";
import { claimRun, closeRun, findOpenRun, insertRun, recordOutcome } from "../db/schema-runs.ts";
import { publishSchema } from "../db/schemas.ts";
import { getSite, lockSite, type Site, type SiteKey, updateSite } from "../db/sites.ts";
import type { Db, RunOutcome } from "../db/tables.ts";
import { type Transaction, transact } from "../db/transaction.ts";
import type { Attribute } from "../engine/attribute.ts";
import { MAX_LOST_LEASES, underLease } from "./leases.ts";
import type { Platform } from "./platform.ts";
import { withPages } from "./visited-pages.ts";

/** The sweep resumes a job within five more seconds, which keeps the promised minute. */
const MAX_WAIT_MS = 55_000;

/** More than are learnt from, as some will be blocked or of another type. */
const CANDIDATES = 12;

const FIRST_BACK_OFF_MS = 5 * 60_000;
const MAX_BACK_OFF_MS = 24 * 60 * 60_000;

type Lesson = { outcome: "PUBLISHED"; attributes: Attribute[] } | { outcome: Exclude<RunOutcome, "PUBLISHED"> };

/**
 * Starts discovery for leased jobs that have no schema, once per site, and hands them back to the queue to wait for
 * it. A job waits once only, and not while its site backs off. Returns the ids of the jobs handed back.
 */
export async function waitForDiscovery(db: Db, lease: string, jobs: readonly JobWithPage[]): Promise<Set<string>> {
  const bySite = new Map<string, { site: SiteKey; ids: string[] }>();
  for (const { id, organizationId, shareable, domain, pageType, awaitedRunId } of jobs) {
    if (!pageType || awaitedRunId) continue;
    const site = { organizationId: shareable ? null : organizationId, domain, pageType };
    const key = JSON.stringify(site);
    bySite.set(key, { site, ids: [...(bySite.get(key)?.ids ?? []), id] });
  }
  const deferred: string[] = [];
  for (const { site, ids } of bySite.values()) {
    if (await transact(db, (tx) => defer(tx, lease, site, ids))) deferred.push(...ids);
  }
  return new Set(deferred);
}

async function defer(tx: Transaction, lease: string, key: SiteKey, ids: readonly string[]): Promise<boolean> {
  const site = await lockSite(tx.db, key);
  if (site.schemaId) {
    // It was published while this turn ran; the next turn will find it.
    const [job] = await releaseJobs(tx.db, lease, ids, {});
    if (job) tx.enqueue({ task: "extract", payload: { organizationId: job.organizationId } });
    return true;
  }
  if (site.backingOff) return false;
  let run = await findOpenRun(tx.db, site.id);
  if (!run) {
    run = await insertRun(tx.db, site.id);
    tx.enqueue({ task: "learn", payload: { runId: run.id } });
  }
  await releaseJobs(tx.db, lease, ids, awaitingRun(run.id, MAX_WAIT_MS));
  return true;
}

/** Learns a site's schema from its latest pages, publishes it and lets the waiting jobs go on. */
export function runDiscovery(platform: Platform, runId: string): Promise<void> {
  return underLease(platform, "schemaRuns", async (lease) => {
    const run = await claimRun(platform.db, runId, lease);
    if (!run) return;
    const site = await getSite(platform.db, run.siteId);
    const lesson: Lesson = run.lostLeases < MAX_LOST_LEASES ? await learn(platform, site) : { outcome: "FAILED" };

    await transact(platform.db, async (tx) => {
      const current = await lockSite(tx.db, site);
      if (!(await closeRun(tx.db, runId, lease))) return;
      await conclude(tx.db, runId, current, current.schemaId === site.schemaId ? lesson : { outcome: "SUPERSEDED" });
      for (const organizationId of await resumeJobsAwaiting(tx.db, runId)) {
        tx.enqueue({ task: "extract", payload: { organizationId } });
      }
    });
  });
}

async function learn({ db, engine, log }: Platform, site: Site): Promise<Lesson> {
  const samples = await withPages(db, await findSamples(db, site, CANDIDATES));
  const candidates = samples.map(({ visited }) => visited);
  try {
    const attributes = await engine.run("learn", { candidates, pageType: site.pageType, shared: !site.organizationId });
    if (!attributes) return { outcome: "NO_SAMPLES" };
    return attributes.length > 0 ? { outcome: "PUBLISHED", attributes } : { outcome: "NOTHING_FOUND" };
  } catch (error) {
    log.error({ err: error, domain: site.domain }, "The engine failed in discovery");
    return { outcome: "FAILED" };
  }
}

async function conclude(tx: Db, runId: string, site: Site, lesson: Lesson): Promise<void> {
  let schemaId: string | null = null;
  if (lesson.outcome === "PUBLISHED") {
    schemaId = await publishSchema(tx, site.id, { discoveredBy: "REVERSE_ENGINEERED", attributes: lesson.attributes });
  } else if (lesson.outcome === "NOTHING_FOUND" || lesson.outcome === "FAILED") {
    const backOffMs = Math.min(FIRST_BACK_OFF_MS * 2 ** site.fruitlessRuns, MAX_BACK_OFF_MS);
    await updateSite(tx, site.id, { fruitlessRuns: site.fruitlessRuns + 1, nextRunAt: fromNow(backOffMs) });
  }
  await recordOutcome(tx, runId, { outcome: lesson.outcome, schemaId });
}
