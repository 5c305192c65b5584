import { type HealthKey, isBeingHealed, lockHealth, saveHealth } from "../../db/health.ts";
import type { Job } from "../../db/jobs.ts";
import { findSchemasInForce } from "../../db/schemas.ts";
import type { Db } from "../../db/tables.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Health, HealthReason } from "../../db/vocabulary.ts";
import { type Assessment, assess } from "../../engine/monitor/assess.ts";
import { fieldsReadBy, newHistory, type SiteHistory } from "../../engine/monitor/health.ts";
import { noteFailure } from "../../engine/monitor/record.ts";
import { attributesIn } from "../../engine/schema/schema.ts";
import { reportHealth } from "../webhooks/outbox.ts";

/** Changes an organization's history of a site, and announces its health if that has moved. */
export async function updateHealth(
  tx: Transaction,
  key: HealthKey,
  change: (history: SiteHistory) => SiteHistory = (same) => same,
): Promise<Assessment> {
  const { organizationId, domain, pageType } = key;
  const record = await lockHealth(tx.db, key, newHistory());
  const history = change(record.history);
  const assessment = assess(history);
  const { score, driftingFields } = assessment;
  const reasons = [...assessment.reasons, ...(await pinsInTheWay(tx.db, key, history, assessment))];
  const state = assessment.heal && (await isBeingHealed(tx.db, key)) ? "HEALING" : assessment.state;
  const current: Health = { state, score, driftingFields, reasons };

  const previous = record.announced;
  const announced = previous && !hasMoved(previous, current) ? previous : current;
  if (announced === current)
    tx.emit({ organizationId, body: { kind: "SCORE_CHANGED", domain, pageType, previous, current } });
  if (previous && hasChanged(previous, current) && [previous, current].some(isUnwell))
    await reportHealth(tx, key, previous, current);
  await saveHealth(tx.db, key, { history, current, announced });
  return assessment;
}

/** A reason for each pinned version that a heal would otherwise replace. */
async function pinsInTheWay(
  db: Db,
  { organizationId, domain, pageType }: HealthKey,
  history: SiteHistory,
  { reasons, driftingFields }: Assessment,
): Promise<HealthReason[]> {
  if (!reasons.some(({ code }) => code === "FIELD_DRIFT" || code === "NEW_LAYOUT" || code === "SCORE_DROP")) return [];
  const inForce = await findSchemasInForce(db, organizationId, [domain]);
  return inForce
    .filter((schema) => schema.isPinned && schema.pageType === pageType)
    .flatMap(({ organizationId: owner, version, document }): HealthReason[] => {
      const fields = fieldsReadBy(history, driftingFields, { shared: !owner }).filter((field) =>
        attributesIn(document).some(({ name }) => name === field),
      );
      if (fields.length === 0 && !reasons.some(({ code }) => code === "NEW_LAYOUT")) return [];
      const what = fields.map((field) => `"${field}"`).join(", ") || "the new layout";
      const [scope, remedy] = owner ? ["private", "Unpin it"] : ["shared", "The operator can unpin it"];
      const message = `Version ${version} of the ${scope} schema is pinned, so nothing heals ${what}. ${remedy}.`;
      return [{ code: "PINNED", message }];
    });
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
  if (!pageType || pageType === "AUTO" || !failureCode) return;
  await updateHealth(tx, { organizationId, domain, pageType }, (history) => noteFailure(history, failureCode));
}
