import { type Selectable, sql, type UpdateObject } from "kysely";
import { v7 as newId } from "uuid";
import type { Db, Tables } from "./tables.ts";

export type Site = Selectable<Tables["sites"]>;
export type SiteKey = Pick<Site, "organizationId" | "domain" | "pageType">;

/** Locks a site, making it if it is new. Every change to a site's schema or runs takes this lock first. */
export function lockSite(
  tx: Db,
  { organizationId, domain, pageType }: SiteKey,
): Promise<Site & { backingOff: boolean }> {
  return tx
    .insertInto("sites")
    .values({ id: newId(), organizationId, domain, pageType })
    .onConflict((conflict) =>
      conflict
        .columns(["domain", "pageType", "organizationId"])
        .doUpdateSet({ fruitlessRuns: sql`sites.fruitless_runs` }),
    )
    .returningAll()
    .returning(sql<boolean>`next_run_at > clock_timestamp()`.as("backingOff"))
    .executeTakeFirstOrThrow();
}

export function getSite(db: Db, id: string): Promise<Site> {
  return db.selectFrom("sites").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export async function updateSite(tx: Db, id: string, changes: UpdateObject<Tables, "sites">): Promise<void> {
  await tx.updateTable("sites").set(changes).where("id", "=", id).execute();
}
