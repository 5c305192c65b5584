import { type Selectable, sql, type UpdateObject } from "kysely";
import { v7 as newId } from "uuid";
import { anyText } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type Site = Selectable<Tables["sites"]>;
export type SiteKey = Pick<Site, "organizationId" | "domain" | "pageType">;

export type Placed = { domain: string; pageType: string | null };

export function onSameSite(a: Placed, b: Placed): boolean {
  return a.domain === b.domain && a.pageType === b.pageType;
}

/** Call it outside a transaction: a site that is never used does no harm. */
export async function ensureSite(db: Db, { organizationId, domain, pageType }: SiteKey): Promise<void> {
  await db
    .insertInto("sites")
    .values({ id: newId(), organizationId, domain, pageType })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function getSite(db: Db, id: string): Promise<Site> {
  return db.selectFrom("sites").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/**
 * Whatever commits a result, opens or closes a run or changes the version in force takes its sites' locks before any
 * other. So a result is either stored before a new version, whose re-extraction then finds it, or sees that it is stale.
 */
export function lockSite(tx: Db, id: string): Promise<Site> {
  return tx.selectFrom("sites").selectAll().where("id", "=", id).forNoKeyUpdate().executeTakeFirstOrThrow();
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
    .where("domain", "=", anyText(domains))
    .where((eb) => eb("organizationId", "=", organizationId).or("organizationId", "is", null))
    .orderBy("id")
    .$if(lock, (sites) => sites.forNoKeyUpdate())
    .execute();
}

/** The sites by which an organization reads one domain and page type. */
export interface SitePair {
  own: Site | undefined;
  shared: Site | undefined;
}

export function pairOf(sites: readonly Site[], place: Placed): SitePair {
  const alike = sites.filter((site) => onSameSite(site, place));
  return { own: alike.find((site) => site.organizationId), shared: alike.find((site) => !site.organizationId) };
}

export async function findSitePair(db: Db, key: SiteKey & { organizationId: string }): Promise<SitePair> {
  return pairOf(await findSites(db, key.organizationId, [key.domain]), key);
}

export async function updateSite(tx: Db, id: string, changes: UpdateObject<Tables, "sites">): Promise<void> {
  await tx.updateTable("sites").set(changes).where("id", "=", id).execute();
}

export function putInForce(tx: Db, id: string, schemaId: string | null): Promise<void> {
  return updateSite(tx, id, { schemaId, edits: sql`edits + 1` });
}
