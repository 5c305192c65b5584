import { type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, fromNow, now } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";
import type { Attempt } from "./workflow-tables.ts";

export type Delivery = Selectable<Tables["deliveries"]>;
export type NewDelivery = Pick<Delivery, "organizationId" | "webhookId" | "message" | "htmlJobId">;

export interface DeliveryFilter {
  status?: Delivery["status"] | null;
  onlyFailing?: boolean | null;
}

/** Given up, or waiting for another attempt. Written as in the index deliveries_failing. */
const IS_FAILING = sql<boolean>`(status = 'FAILED' or (status = 'PENDING' and failures > 0))`;
const AFRESH = { status: "PENDING", failures: 0, dueAt: now } as const;

export async function insertDeliveries(tx: Db, deliveries: readonly NewDelivery[]): Promise<void> {
  if (deliveries.length === 0) return;
  await tx
    .insertInto("deliveries")
    .values(deliveries.map((delivery) => ({ id: newId(), ...delivery, message: JSON.stringify(delivery.message) })))
    .execute();
}

export function findDueDeliveries(db: Db, webhookId: string, limit: number): Promise<Delivery[]> {
  return db
    .selectFrom("deliveries")
    .selectAll()
    .where((eb) => eb.and({ webhookId, status: "PENDING" }))
    .where("dueAt", "<=", now)
    .orderBy("dueAt")
    .orderBy("id")
    .limit(limit)
    .execute();
}

/** Null for a delivery that is due now; undefined if none is pending. */
export async function nextDeliveryTime(db: Db, webhookId: string): Promise<Date | null | undefined> {
  const next = await db
    .selectFrom("deliveries")
    .select(sql<Date | null>`case when due_at > now() then due_at end`.as("at"))
    .where((eb) => eb.and({ webhookId, status: "PENDING" }))
    .orderBy("dueAt")
    .limit(1)
    .executeTakeFirst();
  return next?.at;
}

/** After a failed attempt, `retryInMs` is undefined if it was the last. */
export async function recordAttempt(
  db: Db,
  id: string,
  attempt: Attempt,
  retryInMs: number | undefined,
): Promise<void> {
  const failure = {
    status: retryInMs === undefined ? "FAILED" : "PENDING",
    failures: sql<number>`failures + 1`,
    dueAt: fromNow(retryInMs ?? 0),
  } as const;
  await db
    .updateTable("deliveries")
    .set({
      attempts: sql`attempts || ${JSON.stringify([attempt])}::jsonb`,
      ...(attempt.problem ? failure : { status: "DELIVERED" }),
    })
    .where("id", "=", id)
    .execute();
}

/** Counts no attempt. */
export async function postponeDelivery(db: Db, id: string, forMs: number): Promise<void> {
  await db
    .updateTable("deliveries")
    .set({ dueAt: fromNow(forMs) })
    .where("id", "=", id)
    .execute();
}

export async function failPendingDeliveries(tx: Db, webhookId: string): Promise<void> {
  await tx
    .updateTable("deliveries")
    .set({ status: "FAILED" })
    .where((eb) => eb.and({ webhookId, status: "PENDING" }))
    .execute();
}

export function requeueDelivery(tx: Db, organizationId: string, id: string): Promise<Delivery | undefined> {
  return tx
    .updateTable("deliveries")
    .set(AFRESH)
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId([id]))
    .returningAll()
    .executeTakeFirst();
}

/** Returns how many they are. */
export async function requeueFailingDeliveries(tx: Db, webhookId: string): Promise<number> {
  const failing = tx.updateTable("deliveries").set(AFRESH).where("webhookId", "=", webhookId).where(IS_FAILING);
  return Number((await failing.executeTakeFirst()).numUpdatedRows);
}

export function countFailingDeliveries(
  db: Db,
  organizationId: string,
  webhookIds: readonly string[],
): Promise<{ webhookId: string; count: number }[]> {
  return db
    .selectFrom("deliveries")
    .select((eb) => ["webhookId", eb.fn.countAll<number>().as("count")])
    .where("organizationId", "=", organizationId)
    .where("webhookId", "=", anyId(webhookIds))
    .where(IS_FAILING)
    .groupBy("webhookId")
    .execute();
}

export function getDeliveries(db: Db, organizationId: string, ids: readonly string[]): Promise<Delivery[]> {
  return db
    .selectFrom("deliveries")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function listDeliveries(
  db: Db,
  webhookId: string,
  { status, onlyFailing }: DeliveryFilter,
  slice: Slice,
): Promise<Delivery[]> {
  const deliveries = db
    .selectFrom("deliveries")
    .selectAll()
    .where((eb) => eb.and({ webhookId, ...(status && { status }) }))
    .$if(Boolean(onlyFailing), (all) => all.where(IS_FAILING));
  return sliced(deliveries, "id", slice).execute();
}

export async function findWebhooksWithDeliveriesDue(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from webhooks
    where exists (select from deliveries where webhook_id = webhooks.id and status = 'PENDING' and due_at <= now())
  `.execute(db);
  return rows.map(({ id }) => id);
}
