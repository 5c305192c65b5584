import { type Selectable, sql, type UpdateObject } from "kysely";
import { v7 as newId } from "uuid";
import { anyText } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type Site = Selectable<Tables["sites"]> & { isBackingOff: boolean };
export type SiteKey = Pick<Site, "organizationId" | "domain" | "pageType">;

const isBackingOff = sql<boolean>`next_run_at > clock_timestamp()`.as("isBackingOff");

/** Call it outside a transaction: a site that is never used does no harm. */
export async function ensureSite(db: Db, { organizationId, domain, pageType }: SiteKey): Promise<void> {
  await db
    .insertInto("sites")
    .values({ id: newId(), organizationId, domain, pageType })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function getSite(db: Db, id: string): Promise<Site> {
  return db.selectFrom("sites").selectAll().select(isBackingOff).where("id", "=", id).executeTakeFirstOrThrow();
}

/**
 * Whatever commits a result, opens or closes a run or changes the version in force takes its sites' locks before any
 * other. So a result is either stored before a new version, whose re-extraction then finds it, or sees that it is stale.
 */
export function lockSite(tx: Db, id: string): Promise<Site> {
  return tx
    .selectFrom("sites")
    .selectAll()
    .select(isBackingOff)
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

/** The organization's own sites on these domains, and the shared ones. */
export function findSites(
  db: Db,
  organizationId: string,
  domains: readonly string[],
  { lock = false } = {},
): Promise<Site[]> {
  return db
    .selectFrom("sites")
    .selectAll()
    .select(isBackingOff)
    .where("domain", "=", anyText(domains))
    .where((eb) => eb("organizationId", "=", organizationId).or("organizationId", "is", null))
    .orderBy("id")
    .$if(lock, (sites) => sites.forNoKeyUpdate())
    .execute();
}

export async function updateSite(tx: Db, id: string, changes: UpdateObject<Tables, "sites">): Promise<void> {
  await tx.updateTable("sites").set(changes).where("id", "=", id).execute();
}
