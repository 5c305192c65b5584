import { type Selectable, sql } from "kysely";
import { NIL } from "uuid";
import type { PageType } from "../engine/page-types/index.ts";
import type { NewResult } from "./results.ts";
import type { Db, Tables } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

export type ItemBuild = Selectable<Tables["itemBuilds"]>;

export type ResultToBuild = NewResult & {
  finalUrl: string | null;
  isDetected: boolean;
  urlDigest: string;
  /** The fetches of its URL that found it gone. */
  goneAt: Date[];
};

/** Makes the items of a page type anew, as after a change of its fields. A build that is under way starts again. */
export async function startItemBuild(tx: Transaction, organizationId: string, pageType: PageType): Promise<void> {
  await sql`
    insert into item_builds (organization_id, page_types) values (${organizationId}, ${[pageType]})
    on conflict (organization_id) do update set last_url_digest = '', last_fetch_id = null,
      page_types = case when item_builds.page_types is not null then array_remove(item_builds.page_types, ${pageType}) || excluded.page_types end
  `.execute(tx.db);
  tx.enqueue({ task: "build", payload: { organizationId } });
}

export async function findOrganizationsBuilding(db: Db): Promise<string[]> {
  return (await db.selectFrom("itemBuilds").select("organizationId").execute()).map((row) => row.organizationId);
}

/** Undefined if there is none, or another turn is at it. */
export function lockItemBuild(tx: Db, organizationId: string): Promise<ItemBuild | undefined> {
  return tx
    .selectFrom("itemBuilds")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
}

/** Each URL's results together, in fetch order. They are locked against a revision or a deletion meanwhile. */
export async function nextResultsToBuild(tx: Db, build: ItemBuild, limit: number): Promise<ResultToBuild[]> {
  const { organizationId, pageTypes, lastUrlDigest, lastFetchId } = build;
  const { rows } = await sql<ResultToBuild>`
    select job_id, url, page_type, fetch_id, fetched_at, field_values, evidence, warnings, custom_fields, workflow_id,
      workflow_run_id, reference, md5(url) as url_digest, job.*,
      array(select fetched_at from gone_fetches
        where organization_id = ${organizationId} and url_digest = md5(results.url)::uuid) as gone_at
    from results, lateral (
      select final_url, detected_confidence is not null as is_detected from jobs where id = job_id offset 0) job
    where organization_id = ${organizationId} and is_latest and (md5(url), fetch_id) > (${lastUrlDigest}, ${lastFetchId ?? NIL})
      and ${pageTypes ? sql`page_type = any(${pageTypes}::text[])` : sql`true`}
    order by md5(url), fetch_id limit ${limit} for share of results`.execute(tx);
  return rows;
}

export async function advanceItemBuild(tx: Db, organizationId: string, last: ResultToBuild): Promise<void> {
  await tx
    .updateTable("itemBuilds")
    .set({ lastUrlDigest: last.urlDigest, lastFetchId: last.fetchId })
    .where("organizationId", "=", organizationId)
    .execute();
}

export async function endItemBuild(tx: Db, organizationId: string): Promise<void> {
  await tx.deleteFrom("itemBuilds").where("organizationId", "=", organizationId).execute();
}
