import { randomUUID } from "node:crypto";
import { endLease, LEASE_MS, type LeasedTable, renewLease } from "../../db/leases.ts";
import { PageStoreDown } from "./page-store/store.ts";
import type { Platform } from "./platform.ts";

/** Work whose worker was lost this many times is taken to be the cause, and is given up. */
export const MAX_LOST_LEASES = 10;

/**
 * Gives `work` a new lease to claim rows under, and renews it until the work ends, by returning or by throwing.
 * While the page store is down, all work but deliveries waits, and the sweep offers it again.
 */
export async function underLease(
  { db, log, pageStore }: Pick<Platform, "db" | "log" | "pageStore">,
  table: LeasedTable,
  work: (lease: string) => Promise<void>,
): Promise<void> {
  if (table !== "webhooks" && pageStore?.isDown()) return;
  const lease = randomUUID();
  const renewal = setInterval(() => {
    renewLease(db, table, lease).catch((error: unknown) => log.warn({ err: error }, "A lease could not be renewed"));
  }, LEASE_MS / 4);
  try {
    await work(lease);
  } catch (error) {
    if (!(error instanceof PageStoreDown)) throw error;
    await endLease(db, table, lease);
  } finally {
    clearInterval(renewal);
  }
}
