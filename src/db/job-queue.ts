import { type SelectQueryBuilder, sql, type UpdateObject } from "kysely";
import { anyId, fromNow, now, plainJson } from "./expressions.ts";
import { idsOf, type Job, type JobWithPage } from "./jobs.ts";
import { leasedTo, NO_LEASE } from "./leases.ts";
import type { Db, Tables } from "./tables.ts";
import type { JobStep } from "./workflow-tables.ts";

export type JobChanges = UpdateObject<Tables, "jobs">;

type Waiting = SelectQueryBuilder<Tables, "jobs", object>;

function waiting(db: Db): Waiting {
  return db.selectFrom("jobs").where("finishedAt", "is", null).where("lease", "is", null);
}

function waitingPages(db: Db, organizationId: string): Waiting {
  return waiting(db).where("pageId", "is not", null).where("organizationId", "=", organizationId);
}

/** A turn takes its pages from among this many of those that have been due longest. */
const HORIZON = 400;

/** Leases the jobs that have been due longest, those of one domain together: much of a turn's cost is per domain. */
function claim(db: Db, among: Waiting, limit: number, changes: JobChanges): Promise<Job[]> {
  const due = among
    .select(["id", "domain", "dueAt"])
    .where("dueAt", "<=", now)
    .orderBy("dueAt")
    .orderBy("id")
    .limit(HORIZON);
  const chosen = sql<string>`any(array(
    select jobs.id from (select id, due_at, domain, min(due_at) over (partition by domain) as since from ${due} due) due
    join jobs using (id) where lease is null and finished_at is null
    order by since, due.domain, due.due_at, id limit ${limit} for no key update of jobs skip locked))`;
  return db.updateTable("jobs").set(changes).where("id", "=", chosen).returningAll().execute();
}

/** Whether more than so many of an organization's pages are due to be read. */
export async function hasPagesDue(db: Db, organizationId: string, moreThan: number): Promise<boolean> {
  const due = waitingPages(db, organizationId).select("id").where("dueAt", "<=", now).orderBy("dueAt");
  return (await due.offset(moreThan).limit(1).execute()).length > 0;
}

export function isSuspect({ lostLeases }: Job): boolean {
  return lostLeases >= 2;
}

/**
 * In fetch order. A page that brings its worker down costs its whole batch the lease, so no two jobs that have lost
 * several go together: the innocent ones then get through.
 */
export async function claimJobsToExtract(
  db: Db,
  organizationId: string,
  lease: string,
  limit: number,
): Promise<JobWithPage[]> {
  const among = waitingPages(db, organizationId);
  const jobs = (await claim(db, among, limit, { status: "EXTRACTING", ...leasedTo(lease) })) as JobWithPage[];
  const putBack = jobs.filter(isSuspect).slice(1);
  await releaseJobs(db, lease, idsOf(putBack), {});
  return jobs.filter((job) => !putBack.includes(job)).sort((a, b) => (a.fetchId < b.fetchId ? -1 : 1));
}

/** Ends a lease and applies `changes`, to those of the jobs that are still unfinished and held under it. */
export async function releaseJobs(db: Db, lease: string, ids: readonly string[], changes: JobChanges): Promise<Job[]> {
  if (ids.length === 0) return [];
  const held = db.updateTable("jobs").set(NO_LEASE).where("id", "=", anyId(ids)).where("lease", "=", lease);
  const released = await held.set(changes).where("finishedAt", "is", null).returningAll().execute();
  // The others were cancelled meanwhile, or have been taken over.
  if (released.length < ids.length) await held.execute();
  return released;
}

/** Adds to each job's steps those under its id. */
export function withSteps(steps: Record<string, JobStep[]>): JobChanges {
  return { steps: sql`steps || coalesce(${plainJson(steps)}::jsonb -> id::text, '[]')` };
}

/** Gives jobs the types that were found for their pages. A page that changes its type is no sample of the new one. */
export async function noteDetectedTypes(db: Db, jobs: readonly Job[], lease: string | null): Promise<void> {
  if (jobs.length === 0) return;
  const found = jobs.map(({ id, pageType, detectedConfidence }) => ({ id, type: pageType, sure: detectedConfidence }));
  await sql`
    update jobs set page_type = found.type, detected_confidence = found.sure, teaches = teaches and page_type = found.type
    from json_to_recordset(${JSON.stringify(found)}) as found (id uuid, type text, sure float8)
    where jobs.id = found.id and lease is not distinct from ${lease}`.execute(db);
}

export function awaitingSchema(siteId: string, forMs: number): JobChanges {
  return { teaches: true, awaitedSiteId: siteId, dueAt: fromNow(forMs) };
}

/** Puts the jobs that wait for a site's schema back in their old place. Returns their organizations. */
export async function resumeJobsAwaiting(db: Db, siteId: string): Promise<string[]> {
  const jobs = await db
    .updateTable("jobs")
    .set((eb) => ({ dueAt: eb.ref("createdAt") }))
    .where("id", "in", waiting(db).select("id").where("awaitedSiteId", "=", siteId).forNoKeyUpdate().skipLocked())
    .returning("organizationId")
    .execute();
  return jobs.map((job) => job.organizationId);
}

export function findAbandonedJobs(db: Db): Promise<(Job & { lease: string })[]> {
  return db
    .selectFrom("jobs")
    .selectAll()
    .where("lease", "is not", null)
    .where("leaseExpiresAt", "<", now)
    .$narrowType<{ lease: string }>()
    .execute();
}

export async function findOrganizationsWithPagesDue(db: Db): Promise<string[]> {
  const due = waiting(db)
    .select("id")
    .where("pageId", "is not", null)
    .where("organizationId", "=", sql<string>`organizations.id`)
    .where("dueAt", "<=", now);
  const organizations = await db
    .selectFrom("organizations")
    .select("id")
    .where((eb) => eb.exists(due))
    .execute();
  return organizations.map((organization) => organization.id);
}
