import { type RawBuilder, type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, anyText } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";

export type WorkflowUrl = Selectable<Tables["workflowUrls"]>;

/** A URL that is already there keeps its place, and takes a new reference. The URLs must be distinct. */
export async function upsertUrls(
  tx: Db,
  workflowId: string,
  urls: readonly Pick<WorkflowUrl, "url" | "reference">[],
): Promise<void> {
  await tx
    .insertInto("workflowUrls")
    .values(urls.map((url) => ({ id: newId(), workflowId, ...url })))
    .onConflict((conflict) =>
      conflict
        .expression(sql`workflow_id, md5(url)`)
        .doUpdateSet({ reference: sql`coalesce(excluded.reference, workflow_urls.reference)` }),
    )
    .execute();
}

export async function deleteUrls(db: Db, workflowId: string, urls: readonly string[]): Promise<number> {
  const deleted = await db
    .deleteFrom("workflowUrls")
    .where("workflowId", "=", workflowId)
    .where("url", "=", anyText(urls))
    .executeTakeFirst();
  return Number(deleted.numDeletedRows);
}

export function countUrls(db: Db, workflowIds: readonly string[]): Promise<{ workflowId: string; count: number }[]> {
  return db
    .selectFrom("workflowUrls")
    .select((eb) => ["workflowId", eb.fn.countAll<number>().as("count")])
    .where("workflowId", "=", anyId(workflowIds))
    .groupBy("workflowId")
    .execute();
}

/** How many of these distinct URLs the workflow has already. */
export async function countListedUrls(db: Db, workflowId: string, urls: readonly string[]): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from workflow_urls
    where workflow_id = ${workflowId} and md5(url) = any(array(select md5(unnest(${urls}::text[]))))`.execute(db);
  return rows[0]?.count ?? 0;
}

export function listUrls(db: Db, workflowId: string, slice: Slice): Promise<WorkflowUrl[]> {
  return sliced(db.selectFrom("workflowUrls").selectAll().where("workflowId", "=", workflowId), "id", slice).execute();
}

/**
 * The URLs for which a query about `given.url` finds no row. The offset keeps that query one probe of an index per URL:
 * as a join, with statistics from before a large feed was read, it compares every URL with every row.
 */
async function urlsWithout(db: Db, urls: readonly string[], probe: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql<{ url: string }>`
    select url from unnest(${urls}::text[]) with ordinality given (url, place)
    where not exists (${probe} offset 0) order by place`.execute(db);
  return rows.map(({ url }) => url);
}

export function findUnseenUrls(db: Db, workflowId: string, urls: readonly string[]): Promise<string[]> {
  const seen = sql`select from seen_urls where workflow_id = ${workflowId} and digest = md5(given.url)::uuid`;
  return urlsWithout(db, urls, seen);
}

/** Those for which the run has no job of this workflow yet. */
export function findUrlsNotInRun(
  db: Db,
  runId: string,
  workflowId: string,
  urls: readonly string[],
): Promise<string[]> {
  const job = sql`
    select from jobs where workflow_run_id = ${runId} and workflow_id = ${workflowId} and md5(url) = md5(given.url)`;
  return urlsWithout(db, urls, job);
}

/** Returns those that nobody had marked before. */
export async function markUrlsSeen(tx: Db, workflowId: string, urls: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ url: string }>`
    with marked as (
      insert into seen_urls select ${workflowId}, md5(url)::uuid from unnest(${urls}::text[]) url order by url
      on conflict do nothing returning digest)
    select url from unnest(${urls}::text[]) url where md5(url)::uuid in (select digest from marked)`.execute(tx);
  return rows.map(({ url }) => url);
}

export async function forgetUrls(tx: Db, jobs: readonly { workflowId: string | null; url: string }[]): Promise<void> {
  if (jobs.length === 0) return;
  await sql`
    delete from seen_urls where (workflow_id, digest) in (
      select id, md5(url)::uuid from unnest(${jobs.map((job) => job.workflowId)}::uuid[], ${jobs.map((job) => job.url)}::text[]) job (id, url))
  `.execute(tx);
}
