import { sql } from "kysely";
import { anyId, plainJson } from "./expressions.ts";
import { idsOf, type Job } from "./jobs.ts";
import { leasedTo } from "./leases.ts";
import type { Db } from "./tables.ts";
import type { JobStep } from "./workflow-tables.ts";

/** How many requests a turn may send to one host. */
export interface Allowance {
  host: string;
  requests: number;
}

/** A job whose page has come. */
export type Arrival = Pick<Job, "id" | "httpStatus" | "pageId" | "fetchId" | "fetchedAt" | "validators"> & {
  steps: JobStep[];
  /** Where a rendered page ended up, on the same host. */
  finalUrl?: string | undefined;
};

/** Leases, for each host, the jobs that have been due longest. */
export function claimJobsToFetch(
  tx: Db,
  organizationId: string,
  allowances: readonly Allowance[],
  lease: string,
): Promise<Job[]> {
  const due = sql<string>`any(array(
    select next.id from json_to_recordset(${JSON.stringify(allowances)}) allowed (host text, requests int), lateral (
      select id from jobs
      where organization_id = ${organizationId} and host = allowed.host and due_at <= now()
        and finished_at is null and page_id is null and lease is null
      order by due_at, id limit allowed.requests for no key update skip locked) next))`;
  return tx
    .updateTable("jobs")
    .set({ status: "FETCHING", ...leasedTo(lease) })
    .where("id", "=", due)
    .returningAll()
    .execute();
}

/** Ends the lease on jobs and hands them on to extraction. Returns the ids of those that were still held and unfinished. */
export async function recordArrivals(tx: Db, lease: string, arrivals: readonly Arrival[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update jobs set status = 'EXTRACTING', lease = null, lease_expires_at = null, domain = host, cookies = null,
      final_url = coalesce(page."finalUrl", target_url), http_status = page."httpStatus", page_id = page."pageId",
      fetch_id = page."fetchId", fetched_at = page."fetchedAt", validators = page.validators,
      steps = jobs.steps || page.steps
    from json_to_recordset(${plainJson(arrivals)}) page (
      id uuid, "httpStatus" int, "pageId" uuid, "fetchId" uuid, "fetchedAt" timestamptz, validators json, steps jsonb,
      "finalUrl" text)
    where jobs.id = page.id and lease = ${lease} and finished_at is null
    returning jobs.id`.execute(tx);
  return rows.map(({ id }) => id);
}

export type Revalidatable = Pick<Job, "id" | "httpStatus" | "pageId" | "validators">;

/** Under each job's id, the organization's last fetch of its address in the same way, if that can be revalidated. */
export async function findRevalidatable(db: Db, jobs: readonly Job[]): Promise<Revalidatable[]> {
  const { rows } = await sql<Revalidatable>`
    select this.id, earlier.* from jobs this, lateral (
      select http_status, page_id, validators from jobs
      where organization_id = this.organization_id and md5(final_url) = md5(this.target_url) and url = this.url
        and workflow_version_id is not distinct from this.workflow_version_id and validators is not null and failure_code is null
      order by id desc limit 1) earlier
    where this.id = ${anyId(idsOf(jobs))}`.execute(db);
  return rows;
}
