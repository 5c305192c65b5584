import { type Selectable, sql } from "kysely";
import type { SiteHistory } from "../engine/monitor/health.ts";
import { anyText } from "./expressions.ts";
import type { SiteKey } from "./sites.ts";
import type { Db, Tables } from "./tables.ts";
import type { Health } from "./vocabulary.ts";

export type HealthRecord = Selectable<Tables["health"]>;
export type HealthKey = Pick<HealthRecord, "organizationId" | "domain" | "pageType">;

/** Locks the record, making it with `initial` if it is new. Take it after the locks of sites and jobs. */
export function lockHealth(
  tx: Db,
  { organizationId, domain, pageType }: HealthKey,
  initial: SiteHistory,
): Promise<HealthRecord> {
  return tx
    .insertInto("health")
    .values({ organizationId, domain, pageType, history: JSON.stringify(initial) })
    .onConflict((conflict) => conflict.columns(["domain", "pageType", "organizationId"]).doUpdateSet({ domain }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function saveHealth(
  tx: Db,
  key: HealthKey,
  record: { history: SiteHistory; current: Health; announced: Health },
): Promise<void> {
  const { organizationId, domain, pageType } = key;
  await tx
    .updateTable("health")
    .set({
      history: JSON.stringify(record.history),
      current: JSON.stringify(record.current),
      announced: JSON.stringify(record.announced),
    })
    .where((eb) => eb.and({ organizationId, domain, pageType }))
    .execute();
}

export function findHealth(db: Db, organizationId: string, domains: readonly string[]): Promise<HealthRecord[]> {
  return db
    .selectFrom("health")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("domain", "=", anyText(domains))
    .execute();
}

/** The records of all who use a site: its owner's, or for a shared one every organization's. */
export function findHealthOfUsers(db: Db, { organizationId, domain, pageType }: SiteKey): Promise<HealthRecord[]> {
  return db
    .selectFrom("health")
    .selectAll()
    .where((eb) => eb.and({ domain, pageType, ...(organizationId && { organizationId }) }))
    .orderBy("organizationId")
    .execute();
}

/** Whether a heal, or the question to a model that follows one, is open on a site that the organization uses. */
export async function isBeingHealed(db: Db, { organizationId, domain, pageType }: HealthKey): Promise<boolean> {
  const { rows } = await sql`
    select from schema_runs join sites on sites.id = site_id
    where finished_at is null and trigger in ('DRIFT', 'UNSETTLED_FIELDS') and domain = ${domain} and page_type = ${pageType}
      and (sites.organization_id is null or sites.organization_id = ${organizationId})`.execute(db);
  return rows.length > 0;
}
