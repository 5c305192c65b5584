import { type Insertable, type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, plainJson } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";
import type { JobWarning, RunWarning, Totals } from "./workflow-tables.ts";

export type WorkflowRun = Selectable<Tables["workflowRuns"]>;

export function insertWorkflowRun(tx: Db, run: Omit<Insertable<Tables["workflowRuns"]>, "id">): Promise<WorkflowRun> {
  return tx
    .insertInto("workflowRuns")
    .values({ id: newId(), ...run })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function findOpenRunId(db: Db, workflowId: string): Promise<string | undefined> {
  const open = db
    .selectFrom("workflowRuns")
    .select("id")
    .where((eb) => eb.and({ workflowId, finishedAt: null }));
  return (await open.executeTakeFirst())?.id;
}

export function getWorkflowRuns(db: Db, organizationId: string, ids: readonly string[]): Promise<WorkflowRun[]> {
  return db
    .selectFrom("workflowRuns")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function listWorkflowRuns(db: Db, workflowId: string, slice: Slice): Promise<WorkflowRun[]> {
  return sliced(db.selectFrom("workflowRuns").selectAll().where("workflowId", "=", workflowId), "id", slice).execute();
}

/** Locks a run. Of two transactions that each finish one of its last jobs, the second then sees that none is left. */
export async function lockRunIfIdle(tx: Db, id: string): Promise<WorkflowRun | undefined> {
  const run = await tx
    .selectFrom("workflowRuns")
    .selectAll()
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const open = tx
    .selectFrom("jobs")
    .select("id")
    .where((eb) => eb.and({ workflowRunId: id, finishedAt: null }))
    .limit(1);
  return (await open.executeTakeFirst()) ? undefined : run;
}

export async function countTotals(db: Db, runId: string): Promise<Totals> {
  const { rows } = await sql<Totals>`
    select count(*) as jobs, count(*) filter (where status = 'COMPLETED') as completed,
      count(*) filter (where status = 'FAILED') as failed, count(*) filter (where status = 'CANCELLED') as cancelled
    from jobs where workflow_run_id = ${runId}`.execute(db);
  return rows[0] as Totals;
}

export async function addJobWarnings(tx: Db, jobId: string, warnings: readonly JobWarning[]): Promise<void> {
  if (warnings.length === 0) return;
  await sql`update jobs set warnings = warnings || ${plainJson(warnings)}::jsonb where id = ${jobId}`.execute(tx);
}

export async function gatherWarnings(db: Db, runId: string): Promise<RunWarning[]> {
  const { rows } = await sql<RunWarning>`
    select code, count(distinct id) as jobs, (array_agg(message order by id))[1] as message, (array_agg(url order by id))[1] as url
    from jobs, jsonb_to_recordset(warnings) warning (code text, message text)
    where workflow_run_id = ${runId} and warnings <> '[]' group by code order by code`.execute(db);
  return rows;
}

export async function closeWorkflowRun(tx: Db, id: string, totals: Totals, warnings: RunWarning[]): Promise<void> {
  await tx
    .updateTable("workflowRuns")
    .set({
      totals: JSON.stringify(totals),
      warnings: JSON.stringify(warnings),
      finishedAt: sql`coalesce(finished_at, now())`,
    })
    .where("id", "=", id)
    .execute();
}
