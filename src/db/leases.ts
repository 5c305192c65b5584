import { type RawBuilder, sql } from "kysely";
import { fromNow } from "./expressions.ts";
import type { Db } from "./tables.ts";

export const LEASE_MS = 20_000;

export type LeasedTable = "jobs" | "schemaRuns" | "reextractions" | "webhooks";

export const NO_LEASE = { lease: null, leaseExpiresAt: null };

export function leasedTo(lease: string): { lease: string; leaseExpiresAt: RawBuilder<Date> } {
  return { lease, leaseExpiresAt: fromNow(LEASE_MS) };
}

/** Rows that are being written are passed over, so that a renewal never waits for, or deadlocks with, its own turn. */
export async function renewLease(db: Db, table: LeasedTable, lease: string): Promise<void> {
  const held = db.selectFrom(table).select("id").where("lease", "=", lease).forNoKeyUpdate().skipLocked();
  await db.updateTable(table).set(leasedTo(lease)).where("id", "in", held).execute();
}

/** Hands work back unfinished, which does not count as a lost lease. */
export async function endLease(db: Db, table: LeasedTable, lease: string): Promise<void> {
  await db.updateTable(table).set(NO_LEASE).where("lease", "=", lease).execute();
}

/** Unfinished work that nobody holds, or whose holder has died. */
export const unattended: RawBuilder<boolean> = sql`finished_at is null and (lease is null or lease_expires_at < now())`;

/** For a claim of `unattended` work. */
export function takenOverBy(lease: string): ReturnType<typeof leasedTo> & { lostLeases: RawBuilder<number> } {
  return { ...leasedTo(lease), lostLeases: sql`lost_leases + (lease is not null)::int` };
}

/** Locks the row that is held under a lease. False when the lease has been lost. */
export async function holdsLease(tx: Db, table: LeasedTable, id: string, lease: string): Promise<boolean> {
  const held = tx.selectFrom(table).select("id").where("id", "=", id).where("lease", "=", lease).forNoKeyUpdate();
  return (await held.executeTakeFirst()) !== undefined;
}
