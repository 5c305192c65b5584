import { isDeepStrictEqual } from "node:util";
import { noteDetectedTypes } from "../../../db/job-queue.ts";
import { getJobs, type JobWithPage } from "../../../db/jobs.ts";
import { holdsLease } from "../../../db/leases.ts";
import { findOverridesInForce } from "../../../db/overrides.ts";
import { advanceReextraction, claimReextraction, nextResults, type Reextraction } from "../../../db/reextractions.ts";
import { markLayoutKnown, type Result, retireResult } from "../../../db/results.ts";
import { findSites, onSameSite } from "../../../db/sites.ts";
import { type Transaction, transact } from "../../../db/transaction.ts";
import { MAX_LOST_LEASES, underLease } from "../../runtime/leases.ts";
import type { Platform } from "../../runtime/platform.ts";
import { noteReextracted } from "../../schemas/observing.ts";
import { isExtracted, type Revision, storeResults } from "./new-results.ts";
import { detectedIn, isStale, prepareReads, type Read } from "./read-pages.ts";
import { settingsInForce, settingsOfResults } from "./settings.ts";

const PAGES_PER_TURN = 8;

/** Extracts a few stored pages again. It fetches nothing and teaches nothing, and revises only what changes. */
export function takeReextractTurn(platform: Platform, organizationId: string): Promise<void> {
  const { db } = platform;
  return underLease(platform, "reextractions", async (lease) => {
    const reextraction = await claimReextraction(db, organizationId, lease);
    if (!reextraction) return;
    const results = await nextResults(db, reextraction, PAGES_PER_TURN);
    // Pages that keep losing their worker are stepped over.
    const jobIds = reextraction.lostLeases < MAX_LOST_LEASES ? results.map(({ jobId }) => jobId) : [];
    const jobs = (await getJobs(db, organizationId, jobIds)) as JobWithPage[];
    const settingsFor = await (reextraction.isRequested
      ? settingsInForce(db, organizationId, jobs, results)
      : settingsOfResults(db, jobs, results));
    const asked = jobs.map((job) => ({ ...job, pageType: reextraction.pageType }));
    const reads: Read[] = [];
    for (const { read } of await prepareReads(platform, organizationId, asked, settingsFor)) reads.push(await read());

    await transact(db, async (tx) => {
      const sites = await findSites(tx.db, organizationId, [reextraction.domain], { lock: true });
      if (!(await holdsLease(tx.db, "reextractions", reextraction.id, lease))) return;
      const settled = reads.some((read) => isStale(read, sites)) ? undefined : results;
      if (settled) await noteDetectedTypes(tx.db, detectedIn(reads), null);
      await advanceReextraction(tx.db, reextraction.id, {
        lastFetchId: settled?.at(-1)?.fetchId,
        done: settled?.length ?? 0,
        revised: await revise(tx, organizationId, settled ?? [], reads),
        isFinished: settled !== undefined && settled.length < PAGES_PER_TURN,
      });
      if (settled) await observe(tx, reextraction, settled, reads);
      tx.enqueue({ task: "reextract", payload: { organizationId } });
    });
  });
}

/** A page that was read with an earlier override says nothing of how the site is doing now. */
async function observe(
  tx: Transaction,
  { organizationId, domain }: Reextraction,
  results: readonly Result[],
  reads: readonly Read[],
): Promise<void> {
  const overrides = await findOverridesInForce(tx.db, organizationId, [domain]);
  const extracted = reads.filter(isExtracted);
  for (const pageType of new Set(extracted.map(({ content }) => content.pageType))) {
    const site = { organizationId, domain, pageType };
    const inForce = overrides.find((one) => onSameSite(one, site));
    await noteReextracted(
      tx,
      site,
      extracted.filter(({ job, override }) => onSameSite(job, site) && override?.versionId === inForce?.versionId),
    );
  }
  const isKnownNow = ({ jobId, hasUnknownLayout }: Result): boolean =>
    hasUnknownLayout && extracted.some(({ job, content }) => job.id === jobId && !content.hasUnknownLayout);
  await markLayoutKnown(
    tx.db,
    results.filter(isKnownNow).map(({ id }) => id),
  );
}

async function revise(
  tx: Transaction,
  organizationId: string,
  results: readonly Result[],
  reads: readonly Read[],
): Promise<number> {
  const changed: Revision[] = [];
  for (const result of results) {
    const read = reads.filter(isExtracted).find(({ job }) => job.id === result.jobId);
    if (!read || isDeepStrictEqual(read.content.extraction.values, result.fieldValues)) continue;
    if (await retireResult(tx.db, result.id))
      changed.push({ ...read, revision: result.revision + 1, replaced: result });
  }
  const revisions = await storeResults(tx, organizationId, changed);
  for (const { id, domain, pageType } of revisions) {
    tx.emit({ organizationId, body: { kind: "RESULT_REVISED", domain, pageType, resultId: id } });
  }
  return revisions.length;
}
