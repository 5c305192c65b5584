import { type Selectable, type SelectQueryBuilder, sql, type UpdateObject } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, anyText, now } from "./expressions.ts";
import { clearFrontier } from "./frontier.ts";
import type { Job } from "./jobs.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";

export type WorkflowVersion = Selectable<Tables["workflowVersions"]>;
export type Workflow = Selectable<Tables["workflows"]> & Pick<WorkflowVersion, "settings" | "credentials">;

function live(db: Db): SelectQueryBuilder<Tables, "workflows" | "workflowVersions", Workflow> {
  return db
    .selectFrom("workflows")
    .innerJoin("workflowVersions", "workflowVersions.id", "workflows.versionId")
    .selectAll("workflows")
    .select(["settings", "credentials"])
    .where("deletedAt", "is", null);
}

export function getWorkflows(db: Db, organizationId: string, ids: readonly string[]): Promise<Workflow[]> {
  return live(db).where("organizationId", "=", organizationId).where("workflows.id", "=", anyId(ids)).execute();
}

/** Changes and runs of one workflow take turns under this lock. */
export async function lockWorkflow(tx: Db, organizationId: string, id: string): Promise<Workflow | undefined> {
  await tx
    .selectFrom("workflows")
    .select("id")
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId([id]))
    .forNoKeyUpdate()
    .execute();
  return (await getWorkflows(tx, organizationId, [id]))[0];
}

export function listWorkflows(
  db: Db,
  organizationId: string,
  name: string | undefined,
  slice: Slice,
): Promise<Workflow[]> {
  const own = live(db).where("organizationId", "=", organizationId);
  return sliced(name === undefined ? own : own.where("name", "=", name), "workflows.id", slice).execute();
}

/** What one workflow says of another, its name or that it follows into it, is checked under this lock. */
async function lockWorkflowsOf(tx: Db, organizationId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`workflow names ${organizationId}`}))`.execute(tx);
}

/** Holds off changes to what they follow into until the transaction ends. */
export async function lockAllWorkflows(tx: Db, organizationId: string): Promise<Workflow[]> {
  await lockWorkflowsOf(tx, organizationId);
  return live(tx).where("organizationId", "=", organizationId).orderBy("name").execute();
}

/** The other workflows that submit their rows' URLs to one of these. */
export function findFollowers(db: Db, organizationId: string, ids: readonly string[]): Promise<Workflow[]> {
  const target = sql<string>`settings -> 'follow' ->> 'workflowId'`;
  return live(db)
    .where("organizationId", "=", organizationId)
    .where(target, "=", anyText(ids))
    .where(target, "!=", sql<string>`workflows.id::text`)
    .orderBy("name")
    .execute();
}

/** Also holds off new ones until the transaction ends. */
export async function findWorkflowsFollowingInto(tx: Db, organizationId: string, id: string): Promise<Workflow[]> {
  await lockWorkflowsOf(tx, organizationId);
  return findFollowers(tx, organizationId, [id]);
}

/** Holds off other namings in the organization until the transaction ends. */
export async function findWorkflowNamed(tx: Db, organizationId: string, name: string): Promise<Workflow | undefined> {
  await lockWorkflowsOf(tx, organizationId);
  return live(tx)
    .where((eb) => eb.and({ organizationId, name }))
    .executeTakeFirst();
}

export function findDueWorkflows(db: Db): Promise<Pick<Workflow, "id" | "organizationId">[]> {
  return db.selectFrom("workflows").select(["id", "organizationId"]).where("nextTickAt", "<=", now).execute();
}

/** Saves a new version of a workflow, and the workflow itself if it is new. */
export async function saveWorkflow(
  tx: Db,
  workflow: Pick<Workflow, "id" | "organizationId" | "name" | "nextTickAt" | "settings" | "credentials">,
): Promise<void> {
  const { id, organizationId, name, nextTickAt, settings, credentials } = workflow;
  const versionId = newId();
  await tx
    .insertInto("workflowVersions")
    .values({ id: versionId, workflowId: id, settings: JSON.stringify(settings), credentials })
    .execute();
  await tx
    .insertInto("workflows")
    .values({ id, organizationId, name, versionId, nextTickAt })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name, versionId, nextTickAt }))
    .execute();
}

export async function updateWorkflow(tx: Db, id: string, changes: UpdateObject<Tables, "workflows">): Promise<void> {
  await tx.updateTable("workflows").set(changes).where("id", "=", id).execute();
}

export async function deleteWorkflow(tx: Db, id: string): Promise<void> {
  await updateWorkflow(tx, id, { deletedAt: now, nextTickAt: null });
  await tx.deleteFrom("workflowUrls").where("workflowId", "=", id).execute();
  await tx.deleteFrom("webhooks").where("workflowId", "=", id).execute();
  await clearFrontier(tx, id);
  await sql`delete from seen_urls where workflow_id = ${id}`.execute(tx);
}

/** Those of a deleted workflow are kept only until its last job has finished. */
export async function eraseUnneededCredentials(db: Db): Promise<void> {
  await sql`
    update workflow_versions set credentials = null from workflows
    where workflows.id = workflow_id and deleted_at is not null and credentials is not null
      and not exists (select from jobs where jobs.workflow_id = workflows.id and finished_at is null)`.execute(db);
}

export async function getVersionsOf(
  db: Db,
  users: readonly Pick<Job, "workflowVersionId">[],
): Promise<WorkflowVersion[]> {
  const given = users.flatMap((user) => user.workflowVersionId ?? []);
  return given.length > 0 ? db.selectFrom("workflowVersions").selectAll().where("id", "=", anyId(given)).execute() : [];
}
