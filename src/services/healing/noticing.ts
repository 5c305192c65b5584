import type { HealthKey } from "../../db/health.ts";
import { getJobs } from "../../db/jobs.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import { findSites, type Site } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import { noteResult } from "../../engine/monitor/index.ts";
import { type Extracted, teaches } from "../extraction/new-results.ts";
import { onSameSite } from "../extraction/read-pages.ts";
import { openRun } from "../learning/opening-runs.ts";
import { type Assessment, updateHealth } from "./health.ts";
import { addToHistory } from "./history.ts";

/** Adds first results, in fetch order, to their sites' watches and histories, and starts the heals that are then due. */
export async function watchResults(
  tx: Transaction,
  organizationId: string,
  extracted: readonly Extracted[],
  lockedSites: readonly Site[],
): Promise<void> {
  const firsts = extracted.filter(
    ({ job }, index) => extracted.findIndex((other) => onSameSite(other.job, job)) === index,
  );
  for (const { job: place, content } of firsts) {
    const key = { organizationId, domain: place.domain, pageType: content.pageType };
    const own = extracted.filter(({ job }) => onSameSite(job, place));
    const telling = own.filter(teaches);
    const assessment = await updateHealth(tx, key, (before) =>
      telling.reduce(
        (watch, { job, content: { observation } }) =>
          noteResult(watch, { id: job.id, url: job.finalUrl, at: job.fetchedAt.getTime(), observation }),
        before,
      ),
    );
    await addToHistory(
      tx.db,
      key,
      own.map((read) => ({ fetchedAt: read.job.fetchedAt, extraction: read.content.extraction })),
    );
    await startHeals(
      tx,
      key,
      assessment,
      lockedSites.filter((site) => onSameSite(site, key)),
    );
  }
}

/**
 * Opens a heal on whichever of these locked sites the drift is the business of: the organization's own for the fields
 * that it has attributes for and for uploads, and the shared one for the rest of what Selvage fetched.
 */
export async function startHeals(
  tx: Transaction,
  key: HealthKey,
  { heal }: Assessment,
  lockedSites: readonly Site[],
): Promise<void> {
  if (!heal) return;
  // A site backs off for the fields that it could not repair, not for one that breaks later.
  const isStuck = (site: Site): boolean =>
    site.isBackingOff && heal.fields.every((field) => site.stuckFields?.includes(field) ?? true);
  const free = lockedSites.filter((site) => !site.isPinned && !isStuck(site));
  if (free.length === 0) return;

  const failing = await getJobs(tx.db, key.organizationId, heal.failing);
  const own = (await findSites(tx.db, key.organizationId, [key.domain])).find(
    (site) => site.organizationId && onSameSite(site, key),
  );
  const ownNames = (own && (await getSchemaInForce(tx.db, own))?.attributes.map(({ name }) => name)) ?? [];
  const ownFields = heal.fields.filter((field) => ownNames.includes(field));
  const concerns = ({ organizationId }: Site): boolean =>
    organizationId
      ? ownFields.length > 0 || failing.some((job) => !job.shareable)
      : (ownFields.length === 0 || ownFields.length < heal.fields.length) && failing.some((job) => job.shareable);

  for (const { id } of free.filter(concerns))
    await openRun(tx, { siteId: id, trigger: "DRIFT", payerId: key.organizationId });
  await updateHealth(tx, key);
}
