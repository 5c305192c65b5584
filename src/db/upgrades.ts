// The rows that migration 0006 marked, for the server to convert.

import { sql } from "kysely";
import type { SiteHistory } from "../engine/monitor/health.ts";
import type { Schema } from "../engine/schema/schema.ts";
import type { HealthKey } from "./health.ts";
import type { StoredVersion } from "./schemas.ts";
import type { SiteKey } from "./sites.ts";
import type { Db } from "./tables.ts";
import type { RunReport } from "./vocabulary.ts";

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

export async function saveUpgradedHistory(tx: Db, key: HealthKey, history: SiteHistory): Promise<void> {
  const { organizationId, domain, pageType } = key;
  await tx
    .updateTable("health")
    .set({ history: JSON.stringify(history), needsUpgrade: false })
    .where((eb) => eb.and({ organizationId, domain, pageType }))
    .execute();
}

export async function rewriteReports(tx: Db, siteId: string, rewrite: (report: RunReport) => RunReport): Promise<void> {
  const runs = await tx.selectFrom("schemaRuns").select(["id", "report"]).where("siteId", "=", siteId).execute();
  for (const { id, report } of runs) {
    if (report)
      await tx
        .updateTable("schemaRuns")
        .set({ report: JSON.stringify(rewrite(report)) })
        .where("id", "=", id)
        .execute();
  }
}
