import { type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, now } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type ModelCall = Selectable<Tables["modelCalls"]>;
export type CallCost = Pick<ModelCall, "outcome" | "inputTokens" | "outputTokens">;

/** The tokens spent or reserved today, by UTC. Holds off other spenders until the transaction ends. */
export async function lockSpending(tx: Db, payerId: string): Promise<{ byAll: number; byPayer: number }> {
  await sql`select pg_advisory_xact_lock(hashtext('selvage tokens'))`.execute(tx);
  return tx
    .selectFrom("modelCalls")
    .select([
      sql<number>`coalesce(sum(input_tokens + output_tokens), 0)`.as("byAll"),
      sql<number>`coalesce(sum(input_tokens + output_tokens) filter (where payer_id = ${payerId}), 0)`.as("byPayer"),
    ])
    .where("createdAt", ">=", sql<Date>`date_trunc('day', now(), 'UTC')`)
    .executeTakeFirstOrThrow();
}

export async function insertModelCall(tx: Db, call: Omit<ModelCall, "id" | "createdAt">): Promise<string> {
  const id = newId();
  await tx
    .insertInto("modelCalls")
    .values({ id, ...call })
    .execute();
  return id;
}

export async function settleModelCall(db: Db, id: string, cost: Partial<CallCost>): Promise<void> {
  await db.updateTable("modelCalls").set(cost).where("id", "=", id).execute();
}

/** Run ids never come from a caller; they are those of runs that the caller may read. */
export function getModelCalls(db: Db, runIds: readonly string[]): Promise<ModelCall[]> {
  return db.selectFrom("modelCalls").selectAll().where("runId", "=", anyId(runIds)).orderBy("id").execute();
}

/** The sites whose postponed consultation is due, and which have no run open. */
export function findConsultationsDue(db: Db): Promise<{ siteId: string; payerId: string }[]> {
  const openRun = db.selectFrom("schemaRuns").select("siteId").where("finishedAt", "is", null);
  return db
    .selectFrom("sites")
    .select(["id as siteId", "consultPayerId as payerId"])
    .where("consultAt", "<=", now)
    .where("isPinned", "=", false)
    .where("id", "not in", openRun)
    .$narrowType<{ payerId: string }>()
    .execute();
}
