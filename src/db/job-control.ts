import { sql } from "kysely";
import { anyId, anyText, now } from "./expressions.ts";
import { filtered, type Job, type JobFilter } from "./jobs.ts";
import type { Db } from "./tables.ts";
import type { JobStatus } from "./vocabulary.ts";

/** Locks the next jobs of a filter that have one of the statuses, in the order of their ids. */
export function lockJobs(
  tx: Db,
  organizationId: string,
  filter: JobFilter,
  among: { statuses: JobStatus[]; after?: string; limit: number },
): Promise<Job[]> {
  return filtered(tx, organizationId, filter)
    .where("status", "=", anyText(among.statuses))
    .$if(among.after !== undefined, (jobs) => jobs.where("id", ">", among.after ?? ""))
    .orderBy("id")
    .limit(among.limit)
    .forUpdate()
    .execute();
}

/** A job that a worker holds keeps its lease, by which the worker or the sweep frees its host. */
export function markCancelled(tx: Db, ids: readonly string[]): Promise<Job[]> {
  return tx
    .updateTable("jobs")
    .set({ status: "CANCELLED", finishedAt: now, cookies: null })
    .where("id", "=", anyId(ids))
    .returningAll()
    .execute();
}

/** Puts jobs back in the queue where they stood. */
export function requeue(tx: Db, ids: readonly string[]): Promise<Job[]> {
  return tx
    .updateTable("jobs")
    .set({
      status: "QUEUED",
      finishedAt: null,
      failureCode: null,
      failureMessage: null,
      retries: 0,
      lostLeases: 0,
      dueAt: now,
    })
    .where("id", "=", anyId(ids))
    .returningAll()
    .execute();
}

/** Takes jobs back to before their first request. */
export async function rewind(tx: Db, jobs: readonly { id: string; url: string; domain: string }[]): Promise<void> {
  await sql`
    update jobs set target_url = start.url, host = start.domain, domain = start.domain, redirects = 0, final_url = null,
      http_status = null, page_id = null, fetch_id = null, fetched_at = null, validators = null, teaches = false, awaited_site_id = null
    from json_to_recordset(${JSON.stringify(jobs)}) start (id uuid, url text, domain text) where jobs.id = start.id
  `.execute(tx);
}
