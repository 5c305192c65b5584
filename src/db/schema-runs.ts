import { type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { now } from "./expressions.ts";
import { leasedTo, NO_LEASE } from "./leases.ts";
import type { Db, Tables } from "./tables.ts";

export type SchemaRun = Selectable<Tables["schemaRuns"]>;

export function findOpenRun(db: Db, siteId: string): Promise<SchemaRun | undefined> {
  return db
    .selectFrom("schemaRuns")
    .selectAll()
    .where("siteId", "=", siteId)
    .where("finishedAt", "is", null)
    .executeTakeFirst();
}

export function insertRun(tx: Db, siteId: string): Promise<SchemaRun> {
  return tx.insertInto("schemaRuns").values({ id: newId(), siteId }).returningAll().executeTakeFirstOrThrow();
}

/** Takes a run that nobody holds, or whose holder has died. */
export function claimRun(db: Db, id: string, lease: string): Promise<SchemaRun | undefined> {
  return db
    .updateTable("schemaRuns")
    .set({ ...leasedTo(lease), lostLeases: sql`lost_leases + (lease is not null)::int` })
    .where("id", "=", id)
    .where("finishedAt", "is", null)
    .where((eb) => eb("lease", "is", null).or("leaseExpiresAt", "<", now))
    .returningAll()
    .executeTakeFirst();
}

/** False when the lease no longer holds. */
export async function closeRun(tx: Db, id: string, lease: string): Promise<boolean> {
  const closed = await tx
    .updateTable("schemaRuns")
    .set({ ...NO_LEASE, finishedAt: now })
    .where("id", "=", id)
    .where("lease", "=", lease)
    .returning("id")
    .executeTakeFirst();
  return closed !== undefined;
}

export async function recordOutcome(
  tx: Db,
  id: string,
  outcome: Pick<SchemaRun, "outcome" | "schemaId">,
): Promise<void> {
  await tx.updateTable("schemaRuns").set(outcome).where("id", "=", id).execute();
}

export async function findUnattendedRuns(db: Db): Promise<string[]> {
  const runs = await db
    .selectFrom("schemaRuns")
    .select("id")
    .where("finishedAt", "is", null)
    .where((eb) => eb("lease", "is", null).or("leaseExpiresAt", "<", now))
    .execute();
  return runs.map((run) => run.id);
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
      where jobs.organization_id = ${organizationId} and jobs.domain = sites.domain and jobs.page_type = sites.page_type
        and jobs.shareable))`)
    .executeTakeFirstOrThrow();
  return count;
}
