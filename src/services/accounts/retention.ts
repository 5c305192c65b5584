import { findOrganizationsWithRetention, type Organization, updateOrganization } from "../../db/organizations.ts";
import { deleteWeekOldRecords, expireJobs, expirePages, measureStorage, type Storage } from "../../db/retention.ts";
import { deleteStaleRobotsRules } from "../../db/robots.ts";
import { transact } from "../../db/transaction.ts";
import { eraseUnneededCredentials } from "../../db/workflows.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";

export type { Storage };

export const TIDY_EVERY_MS = 60_000;
const BATCH = 500;
const MAX_DAYS = 36_500;

export function storageOf({ db }: Platform, caller: Caller): Promise<Storage> {
  return measureStorage(db, permitted(caller, "JOBS_READ"));
}

/** Null keeps for ever; what is left out stays as it is. */
export async function setRetention(
  { db }: Platform,
  caller: Caller,
  days: { pageDays?: number | null; resultDays?: number | null },
): Promise<{ organization?: Organization; errors: UserError[] }> {
  const organizationId = permitted(caller, "ORG_MANAGE");
  const errors = Object.entries(days)
    .filter(([, count]) => typeof count === "number" && (count < 1 || count > MAX_DAYS))
    .map(([name]) => userError("INVALID_INPUT", [name], `Give from 1 to ${MAX_DAYS} days, or null to keep for ever.`));
  return errors.length > 0 ? { errors } : { organization: await updateOrganization(db, organizationId, days), errors };
}

/** Deletes what has outlived its time, a batch per organization, and takes another turn while there is more. */
export async function deleteExpired({ db }: Platform): Promise<void> {
  await deleteWeekOldRecords(db);
  await deleteStaleRobotsRules(db);
  await eraseUnneededCredentials(db);
  for (const { id, pageDays, resultDays } of await findOrganizationsWithRetention(db)) {
    await transact(db, async (tx) => {
      const jobs = resultDays ? await expireJobs(tx.db, id, resultDays, BATCH) : 0;
      const pages = pageDays ? await expirePages(tx.db, id, pageDays, BATCH) : 0;
      if (Math.max(jobs, pages) === BATCH) tx.enqueue({ task: "tidy", payload: {} });
    });
  }
}
