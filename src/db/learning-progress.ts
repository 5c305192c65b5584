import { type Selectable, sql, type UpdateObject } from "kysely";
import { now } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

type Row = Selectable<Tables["learningProgress"]>;

export type Progress = Pick<Row, "sampleCount" | "fruitlessRuns" | "stuckFields"> & { isBackingOff: boolean };

const NONE: Progress = { sampleCount: 0, fruitlessRuns: 0, stuckFields: [], isBackingOff: false };

export const NO_BACK_OFF = { fruitlessRuns: 0, nextRunAt: now, stuckFields: [] };

export async function getProgress(db: Db, siteId: string, organizationId: string): Promise<Progress> {
  const progress = await db
    .selectFrom("learningProgress")
    .select(["sampleCount", "fruitlessRuns", "stuckFields"])
    .select(sql<boolean>`next_run_at > clock_timestamp()`.as("isBackingOff"))
    .where((eb) => eb.and({ siteId, organizationId }))
    .executeTakeFirst();
  return progress ?? NONE;
}

/** Call it with the site locked. */
export async function updateProgress(
  tx: Db,
  siteId: string,
  organizationId: string,
  changes: UpdateObject<Tables, "learningProgress">,
): Promise<void> {
  await tx
    .insertInto("learningProgress")
    .values({ ...changes, siteId, organizationId })
    .onConflict((conflict) => conflict.columns(["siteId", "organizationId"]).doUpdateSet(changes))
    .execute();
}

export async function endBackOffs(tx: Db, siteId: string): Promise<void> {
  await tx.updateTable("learningProgress").set(NO_BACK_OFF).where("siteId", "=", siteId).execute();
}
