import { sql } from "kysely";
import { v7 as newId } from "uuid";
import type { CustomType, TypeDeclaration } from "../engine/page-types/index.ts";
import { anyText } from "./expressions.ts";
import type { Site } from "./sites.ts";
import type { Db } from "./tables.ts";

export interface TypeKey {
  organizationId: string;
  pageType: CustomType;
}

export interface TypeUses {
  workflows: string[];
  unfinishedJobs: number;
  jobs: number;
  overrides: number;
  schemas: number;
}

/** All of the organization's, or those that are named. */
export async function findDeclarations(
  db: Db,
  organizationId: string,
  only?: readonly string[],
): Promise<TypeDeclaration[]> {
  const rows = await db
    .selectFrom("pageTypes")
    .select("declaration")
    .where("organizationId", "=", organizationId)
    .$if(only !== undefined, (types) => types.where("pageType", "=", anyText(only as CustomType[])))
    .orderBy("pageType")
    .execute();
  return rows.map(({ declaration }) => declaration);
}

/** Holds off other changes to the organization's types until the transaction ends. */
export async function lockDeclarations(tx: Db, organizationId: string): Promise<TypeDeclaration[]> {
  await tx.selectFrom("organizations").select("id").where("id", "=", organizationId).forNoKeyUpdate().execute();
  return findDeclarations(tx, organizationId);
}

async function renewVersion(tx: Db, organizationId: string): Promise<void> {
  await tx.updateTable("organizations").set({ typesVersion: newId() }).where("id", "=", organizationId).execute();
}

export async function saveDeclaration(tx: Db, key: TypeKey, declared: TypeDeclaration): Promise<void> {
  const declaration = JSON.stringify(declared);
  await tx
    .insertInto("pageTypes")
    .values({ ...key, declaration })
    .onConflict((conflict) => conflict.columns(["organizationId", "pageType"]).doUpdateSet({ declaration }))
    .execute();
  await renewVersion(tx, key.organizationId);
}

export function lockSitesOfType(tx: Db, key: TypeKey): Promise<Site[]> {
  return tx
    .selectFrom("sites")
    .selectAll()
    .where((eb) => eb.and(key))
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
}

/** Has the sites learn from their next pages as if they were their first. */
export async function restartLearning(tx: Db, { id }: Site): Promise<void> {
  await tx.deleteFrom("learningProgress").where("siteId", "=", id).execute();
}

/** The same for all of a type's sites but one. */
export async function restartOthers(tx: Db, { id, organizationId, pageType }: Site): Promise<void> {
  const others = tx
    .selectFrom("sites")
    .select("id")
    .where((eb) => eb.and({ organizationId, pageType }))
    .where("id", "!=", id);
  await tx.deleteFrom("learningProgress").where("siteId", "in", others).execute();
}

export async function findUses(db: Db, { organizationId, pageType }: TypeKey): Promise<TypeUses> {
  const own = sql`organization_id = ${organizationId} and page_type = ${pageType}`;
  // As text, since Postgres refuses to look into JSON that holds a NUL.
  const written = `"pageType":"${pageType}"`;
  const crawled = `"pageTypes":\\[[^]]*"${pageType}"`;
  const { rows } = await sql<TypeUses>`
    select
      array(select name from workflows join workflow_versions on workflows.version_id = workflow_versions.id
        where organization_id = ${organizationId} and deleted_at is null and (strpos(settings::text, ${written}) > 0 or settings::text ~ ${crawled})
        order by name) as workflows,
      (select count(*) from jobs where ${own} and (finished_at is null or lease is not null)) as unfinished_jobs,
      (select count(*) from jobs where ${own}) as jobs,
      (select count(*) from overrides where ${own} and in_force) as overrides,
      (select count(*) from sites where ${own} and schema_id is not null) as schemas`.execute(db);
  return rows[0] as TypeUses;
}

/** Deletes a type that has no jobs left, and all that was learnt or set for it. */
export async function deleteType(tx: Db, key: TypeKey): Promise<void> {
  const sites = tx
    .selectFrom("sites")
    .select("id")
    .where((eb) => eb.and(key));
  for (const table of ["reextractions", "overrides", "health", "scoreBuckets"] as const) {
    await tx
      .deleteFrom(table)
      .where("organizationId", "=", key.organizationId)
      .where("pageType", "=", key.pageType)
      .execute();
  }
  const runs = tx.selectFrom("schemaRuns").select("id").where("siteId", "in", sites);
  await tx.updateTable("modelCalls").set({ runId: null }).where("runId", "in", runs).execute();
  await tx.updateTable("sites").set({ schemaId: null }).where("id", "in", sites).execute();
  for (const table of ["learningProgress", "schemaRuns", "schemas"] as const)
    await tx.deleteFrom(table).where("siteId", "in", sites).execute();
  await tx.deleteFrom("sites").where("id", "in", sites).execute();
  await tx
    .deleteFrom("pageTypes")
    .where((eb) => eb.and(key))
    .execute();
  await renewVersion(tx, key.organizationId);
}
