import { findOrganizationsWithRetention } from "../../db/organizations.ts";
import { deleteWeekOldRecords, expireJobs, expirePages } from "../../db/retention.ts";
import { deleteStaleRobotsRules } from "../../db/robots.ts";
import { transact } from "../../db/transaction.ts";
import { eraseUnneededCredentials } from "../../db/workflows.ts";
import type { Platform } from "../runtime/platform.ts";
import { forgetExpired } from "./items/forgetting.ts";

export const TIDY_EVERY_MS = 60_000;
const BATCH = 500;

/** Deletes what has outlived its time, a batch per organization, and takes another turn while there is more. */
export async function deleteExpired({ db }: Platform): Promise<void> {
  await deleteWeekOldRecords(db);
  await deleteStaleRobotsRules(db);
  await eraseUnneededCredentials(db);
  for (const { id, pageDays, resultDays } of await findOrganizationsWithRetention(db)) {
    await transact(db, async (tx) => {
      const expired = resultDays ? await expireJobs(tx.db, id, resultDays, BATCH) : undefined;
      const pages = pageDays ? await expirePages(tx.db, id, pageDays, BATCH) : 0;
      if (expired) await forgetExpired(tx, id, expired);
      if (Math.max(expired?.jobs ?? 0, pages) === BATCH) tx.enqueue({ task: "tidy", payload: {} });
    });
  }
}
