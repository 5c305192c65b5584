import { type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { PageType } from "../engine/page-types/index.ts";
import { now } from "./expressions.ts";
import { NO_LEASE, takenOverBy, unattended } from "./leases.ts";
import { type Slice, sliced } from "./paging.ts";
import type { SiteKey } from "./sites.ts";
import type { Db, Tables } from "./tables.ts";
import type { Drift } from "./vocabulary.ts";

export type SchemaRun = Selectable<Tables["schemaRuns"]>;
export type NewRun = Pick<SchemaRun, "siteId" | "trigger" | "payerId"> & { drift?: Drift | undefined };
export type RunEnding = Pick<SchemaRun, "outcome" | "report" | "schemaId">;

/** Undefined when the site already has an open run. */
export function insertOpenRun(tx: Db, { drift, ...run }: NewRun): Promise<SchemaRun | undefined> {
  return tx
    .insertInto("schemaRuns")
    .values({ id: newId(), ...run, drift: drift && JSON.stringify(drift) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** For what is done within a request, and so is never open. */
export async function insertFinishedRun(tx: Db, run: Omit<NewRun, "drift"> & RunEnding): Promise<void> {
  await tx
    .insertInto("schemaRuns")
    .values({ id: newId(), ...run, report: JSON.stringify(run.report), finishedAt: now })
    .execute();
}

export function claimRun(db: Db, id: string, lease: string): Promise<SchemaRun | undefined> {
  return db
    .updateTable("schemaRuns")
    .set(takenOverBy(lease))
    .where("id", "=", id)
    .where(unattended)
    .returningAll()
    .executeTakeFirst();
}

export async function closeRun(tx: Db, id: string, ending: RunEnding): Promise<void> {
  await tx
    .updateTable("schemaRuns")
    .set({ ...ending, ...NO_LEASE, report: JSON.stringify(ending.report), finishedAt: now })
    .where("id", "=", id)
    .execute();
}

export async function deleteRun(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("schemaRuns").where("id", "=", id).execute();
}

export function findUnattendedRuns(db: Db): Promise<SchemaRun[]> {
  return db.selectFrom("schemaRuns").selectAll().where(unattended).execute();
}

/** The organization's own runs on a domain, and anyone's on a shared site once its schema has made it public. */
export function listRuns(
  db: Db,
  organizationId: string,
  domain: string,
  pageType: PageType | undefined,
  slice: Slice,
): Promise<(SchemaRun & SiteKey)[]> {
  let runs = db
    .selectFrom("schemaRuns")
    .innerJoin("sites", "sites.id", "schemaRuns.siteId")
    .selectAll("schemaRuns")
    .select(["organizationId", "domain", "pageType"])
    .where("domain", "=", domain)
    .where(
      sql<boolean>`(payer_id = ${organizationId} or sites.organization_id is null and sites.schema_id is not null)`,
    );
  if (pageType) runs = runs.where("pageType", "=", pageType);
  return sliced(runs, "schemaRuns.id", slice).execute();
}

/** The organization's own open runs, and shared ones for the sites that it has jobs on. */
export async function countOpenRuns(db: Db, organizationId: string): Promise<number> {
  const { count } = await db
    .selectFrom("schemaRuns")
    .innerJoin("sites", "sites.id", "schemaRuns.siteId")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("finishedAt", "is", null)
    .where(sql<boolean>`(sites.organization_id = ${organizationId} or sites.organization_id is null and exists (
      select from jobs
      where jobs.organization_id = ${organizationId} and jobs.domain = sites.domain and jobs.page_type = sites.page_type))`)
    .executeTakeFirstOrThrow();
  return count;
}
