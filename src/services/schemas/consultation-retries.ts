import { findConsultationsDue } from "../../db/model-calls.ts";
import { lockSite, type Site, updateSite } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import { transact } from "../../db/transaction.ts";
import { openRun } from "./opening-runs.ts";

const FIRST_DELAY_MS = 2000;
const DELAY_GROWTH = 4;
const DAY_MS = 24 * 60 * 60_000;

/**
 * Sets the time of the next try, and returns a sentence for the run's report. The run itself ends, so that the site can
 * be refined and healed meanwhile.
 */
export async function postponeConsultation(
  db: Db,
  site: Site,
  consultPayerId: string,
  outcome: "UNAVAILABLE" | "OVER_BUDGET",
  retryAfterMs = 0,
): Promise<string> {
  const now = Date.now();
  const backOffMs = Math.min(Math.max(FIRST_DELAY_MS * DELAY_GROWTH ** site.consultFailures, retryAfterMs), DAY_MS);
  // Budgets are counted by the UTC day.
  const consultAt = new Date(now + (outcome === "OVER_BUDGET" ? DAY_MS - (now % DAY_MS) : backOffMs));
  await updateSite(db, site.id, { consultAt, consultPayerId, consultFailures: site.consultFailures + 1 });
  const cause = outcome === "OVER_BUDGET" ? "The day's token budget is spent" : "Claude was not available";
  return `${cause}. The next try is at ${consultAt.toISOString()}.`;
}

export function endRetries(db: Db, site: Site): Promise<void> {
  return updateSite(db, site.id, { consultAt: null, consultPayerId: null, consultFailures: 0 });
}

export async function openConsultationsDue(db: Db): Promise<void> {
  for (const { siteId, payerId } of await findConsultationsDue(db)) {
    await transact(db, async (tx) => {
      const { consultAt } = await lockSite(tx.db, siteId);
      if (consultAt && (await openRun(tx, { siteId, payerId, trigger: "UNSETTLED_FIELDS" })))
        await updateSite(tx.db, siteId, { consultAt: null });
    });
  }
}
