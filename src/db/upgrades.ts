// The rows that migration 0006 marked, for the server to convert.

import { sql } from "kysely";
import type { SiteHistory } from "../engine/monitor/health.ts";
import type { Schema } from "../engine/schema/schema.ts";
import type { HealthKey } from "./health.ts";
import type { JobWithPage } from "./jobs.ts";
import type { StoredVersion } from "./schemas.ts";
import type { SiteKey } from "./sites.ts";
import type { Db } from "./tables.ts";

export type Place = Pick<SiteKey, "domain" | "pageType">;

export async function findPlacesToUpgrade(db: Db): Promise<Place[]> {
  const { rows } = await sql<Place>`
    select domain, page_type from schemas join sites on sites.id = site_id where needs_upgrade
    union select domain, page_type from health where needs_upgrade`.execute(db);
  return rows;
}

/** Holds off other processes that start at the same time, until the transaction ends. */
export async function lockVersionsToUpgrade(tx: Db, place: Place): Promise<(StoredVersion & SiteKey)[]> {
  await sql`select pg_advisory_xact_lock(hashtext(${`upgrade ${place.domain}`}))`.execute(tx);
  return tx
    .selectFrom("schemas")
    .innerJoin("sites", "sites.id", "schemas.siteId")
    .selectAll("schemas")
    .select(["organizationId", "domain", "pageType"])
    .where((eb) => eb.and({ ...place, needsUpgrade: true }))
    .execute();
}

export async function saveUpgradedVersion(tx: Db, id: string, document: Schema): Promise<void> {
  await tx
    .updateTable("schemas")
    .set({ document: JSON.stringify(document), needsUpgrade: false })
    .where("id", "=", id)
    .execute();
}

export async function saveUpgradedHistory(
  tx: Db,
  key: HealthKey,
  history: SiteHistory,
  borrowedWords: number[],
): Promise<void> {
  const { organizationId, domain, pageType } = key;
  await tx
    .updateTable("health")
    .set({ history: JSON.stringify(history), borrowedWords: JSON.stringify(borrowedWords), needsUpgrade: false })
    .where((eb) => eb.and({ organizationId, domain, pageType }))
    .execute();
}

/** A few of the organization's jobs for each of these versions that read any. */
export function findJobsReadWith(db: Db, key: HealthKey, versionIds: string[], each: number): Promise<JobWithPage[]> {
  const ids = sql<string>`(
    select job_id from unnest(${versionIds}::uuid[]) version (id), lateral (
      select job_id from results
      where organization_id = ${key.organizationId} and domain = ${key.domain} and page_type = ${key.pageType}
        and is_latest and version.id = any(schema_ids)
      order by fetch_id desc limit ${each}) latest)`;
  return db.selectFrom("jobs").selectAll().where("id", "in", ids).where("pageId", "is not", null).execute() as Promise<
    JobWithPage[]
  >;
}
