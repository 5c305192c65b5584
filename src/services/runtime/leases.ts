import { randomUUID } from "node:crypto";
import { LEASE_MS, type LeasedTable, renewLease } from "../../db/leases.ts";
import type { Platform } from "./platform.ts";

/** Work whose worker was lost this many times is taken to be the cause, and is given up. */
export const MAX_LOST_LEASES = 10;

/** Gives `work` a new lease to claim rows under, and renews it until the work ends, by returning or by throwing. */
export async function underLease(
  { db, log }: Pick<Platform, "db" | "log">,
  table: LeasedTable,
  work: (lease: string) => Promise<void>,
): Promise<void> {
  const lease = randomUUID();
  const renewal = setInterval(() => {
    renewLease(db, table, lease).catch((error: unknown) => log.warn({ err: error }, "A lease could not be renewed"));
  }, LEASE_MS / 4);
  try {
    await work(lease);
  } finally {
    clearInterval(renewal);
  }
}
