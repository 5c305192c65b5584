import { type HealthKey, isBeingHealed, lockHealth, saveHealth } from "../../db/health.ts";
import type { Job } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Health } from "../../db/vocabulary.ts";
import { assess, newWatch, noteFailure, type Watch } from "../../engine/monitor/index.ts";
import { reportHealth } from "../webhooks/outbox.ts";

export type Assessment = ReturnType<typeof assess>;

/** Changes an organization's watch over a site, and announces its health if that has moved. */
export async function updateHealth(
  tx: Transaction,
  key: HealthKey,
  change: (watch: Watch) => Watch = (same) => same,
): Promise<Assessment> {
  const { organizationId, domain, pageType } = key;
  const record = await lockHealth(tx.db, key, newWatch());
  const watch = change(record.watch);
  const assessment = assess(watch);
  const { score, driftingFields, reasons } = assessment;
  const state = assessment.heal && (await isBeingHealed(tx.db, key)) ? "HEALING" : assessment.state;
  const current: Health = { state, score, driftingFields, reasons };

  const previous = record.announced;
  const announced = previous && !hasMoved(previous, current) ? previous : current;
  if (announced === current)
    tx.emit({ organizationId, body: { kind: "SCORE_CHANGED", domain, pageType, previous, current } });
  if (previous && hasChanged(previous, current) && [previous, current].some(isUnwell))
    await reportHealth(tx, key, previous, current);
  await saveHealth(tx.db, key, { watch, current, announced });
  return assessment;
}

function hasChanged(previous: Health, current: Health): boolean {
  return (
    previous.state !== current.state ||
    previous.driftingFields.toSorted().join() !== current.driftingFields.toSorted().join()
  );
}

/** The score is compared with the last one announced, so that a slow slide is told too. */
function hasMoved(previous: Health, current: Health): boolean {
  return hasChanged(previous, current) || Math.abs(previous.score.composite - current.score.composite) >= 1;
}

function isUnwell({ state }: Health): boolean {
  return state === "DEGRADED" || state === "HEALING";
}

/** A failed job is no drift, but a site that fails every time must not look healthy. */
export async function noteFailedJob(
  tx: Transaction,
  { organizationId, domain, pageType, failureCode }: Job,
): Promise<void> {
  if (!pageType || !failureCode) return;
  await updateHealth(tx, { organizationId, domain, pageType }, (watch) => noteFailure(watch, failureCode));
}
