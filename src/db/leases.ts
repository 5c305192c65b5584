import type { RawBuilder } from "kysely";
import { fromNow } from "./expressions.ts";
import type { Db } from "./tables.ts";

export const LEASE_MS = 20_000;

export type LeasedTable = "jobs" | "schemaRuns";

export const NO_LEASE = { lease: null, leaseExpiresAt: null };

export function leasedTo(lease: string): { lease: string; leaseExpiresAt: RawBuilder<Date> } {
  return { lease, leaseExpiresAt: fromNow(LEASE_MS) };
}

/** Rows that are being written are passed over, so that a renewal never waits for, or deadlocks with, its own turn. */
export async function renewLease(db: Db, table: LeasedTable, lease: string): Promise<void> {
  const held = db.selectFrom(table).select("id").where("lease", "=", lease).forNoKeyUpdate().skipLocked();
  await db.updateTable(table).set(leasedTo(lease)).where("id", "in", held).execute();
}
