import { sql } from "kysely";
import { anyId, fromNow } from "./expressions.ts";
import { idsOf, pageIdsOf } from "./jobs.ts";
import { deleteUnusedPages } from "./pages.ts";
import type { Db } from "./tables.ts";

const DAY_MS = 24 * 60 * 60_000;

export interface Storage {
  jobs: number;
  results: number;
  resultBytes: number;
  pages: number;
  pageBytes: number;
}

export async function measureStorage(db: Db, organizationId: string): Promise<Storage> {
  const { rows } = await sql<Storage>`
    select * from
      (select count(*) as jobs from jobs where organization_id = ${organizationId}) jobs,
      (select count(*) as pages, coalesce(sum(coalesce(octet_length(brotli), object_size)), 0) as page_bytes from pages where organization_id = ${organizationId}) pages,
      (select count(*) as results,
        coalesce(sum(pg_column_size(field_values) + pg_column_size(evidence) + pg_column_size(structured_data)), 0) as result_bytes
       from results where organization_id = ${organizationId}) results`.execute(db);
  return rows[0] as Storage;
}

/** Deletes locked jobs with their results, and the pages that no other job uses. Returns the results' fetches. */
export async function deleteJobs(tx: Db, ids: readonly string[]): Promise<string[]> {
  const results = await tx.deleteFrom("results").where("jobId", "=", anyId(ids)).returning("fetchId").execute();
  const jobs = await tx.deleteFrom("jobs").where("id", "=", anyId(ids)).returning("pageId").execute();
  await deleteUnusedPages(tx, pageIdsOf(jobs));
  return results.map(({ fetchId }) => fetchId);
}

function lockJobsOlderThan(
  tx: Db,
  organizationId: string,
  days: number,
  withPage: boolean,
  limit: number,
): Promise<{ id: string; pageId: string | null }[]> {
  return tx
    .selectFrom("jobs")
    .select(["id", "pageId"])
    .where("organizationId", "=", organizationId)
    .where("finishedAt", "<", fromNow(-days * DAY_MS))
    .$if(withPage, (jobs) => jobs.where("pageId", "is not", null))
    .limit(limit)
    .forUpdate()
    .skipLocked()
    .execute();
}

export interface Expired {
  jobs: number;
  fetchIds: string[];
  /** With the last batch: the time before which fetches that found a URL gone are forgotten too. */
  goneBefore: Date | undefined;
}

/** Deletes `limit` jobs at most. */
export async function expireJobs(tx: Db, organizationId: string, days: number, limit: number): Promise<Expired> {
  const jobs = await lockJobsOlderThan(tx, organizationId, days, false, limit);
  const fetchIds = await deleteJobs(tx, idsOf(jobs));
  // Not before the last batch, as an old result would seem current again.
  if (jobs.length < limit) {
    await tx
      .deleteFrom("goneFetches")
      .where("organizationId", "=", organizationId)
      .where("fetchedAt", "<", fromNow(-days * DAY_MS))
      .execute();
  }
  return {
    jobs: jobs.length,
    fetchIds,
    goneBefore: jobs.length < limit ? new Date(Date.now() - days * DAY_MS) : undefined,
  };
}

/** Takes their pages from old jobs, which keep their results. Returns from how many, `limit` at most. */
export async function expirePages(tx: Db, organizationId: string, days: number, limit: number): Promise<number> {
  const jobs = await lockJobsOlderThan(tx, organizationId, days, true, limit);
  await tx
    .updateTable("jobs")
    .set({ pageId: null, teaches: false, validators: null })
    .where("id", "=", anyId(idsOf(jobs)))
    .execute();
  await deleteUnusedPages(tx, pageIdsOf(jobs));
  return jobs.length;
}

/** What is kept for seven days whatever an organization sets. */
export async function deleteWeekOldRecords(db: Db): Promise<void> {
  const weekAgo = fromNow(-7 * DAY_MS);
  await db.deleteFrom("events").where("createdAt", "<", weekAgo).execute();
  await db.deleteFrom("submissions").where("createdAt", "<", weekAgo).execute();
  await db.deleteFrom("deliveries").where("createdAt", "<", weekAgo).where("status", "!=", "PENDING").execute();
  await db.deleteFrom("scoreBuckets").where("size", "=", "MINUTE").where("start", "<", weekAgo).execute();
}
