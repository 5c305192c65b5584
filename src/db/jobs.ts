import type { Insertable, Selectable } from "kysely";
import type { PageType } from "../engine/page-types/index.ts";
import { anyId, anyText } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";
import type { JobStatus } from "./vocabulary.ts";

export type Job = Selectable<Tables["jobs"]>;
export type NewJob = Insertable<Tables["jobs"]>;

/** A job whose page has arrived. */
export type JobWithPage = Job & { pageId: string; finalUrl: string; fetchId: string; fetchedAt: Date };

export interface JobFilter {
  domain?: string | undefined;
  status?: JobStatus | undefined;
}

const UNFINISHED: JobStatus[] = ["QUEUED", "FETCHING", "EXTRACTING"];

export async function insertJobs(db: Db, jobs: readonly NewJob[]): Promise<void> {
  await db.insertInto("jobs").values(jobs).execute();
}

export function getJobs(db: Db, organizationId: string, ids: readonly string[]): Promise<Job[]> {
  return db
    .selectFrom("jobs")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function listJobs(db: Db, organizationId: string, { domain, status }: JobFilter, slice: Slice): Promise<Job[]> {
  let jobs = db.selectFrom("jobs").selectAll().where("organizationId", "=", organizationId);
  if (domain) jobs = jobs.where("domain", "=", domain);
  if (status) jobs = jobs.where("status", "=", status);
  return sliced(jobs, "id", slice).execute();
}

/** The latest completed job of this page type, else of any. */
export async function findLatestPage(
  db: Db,
  organizationId: string,
  domain: string,
  pageType: PageType,
): Promise<Job | undefined> {
  const latest = db
    .selectFrom("jobs")
    .selectAll()
    .where((eb) => eb.and({ organizationId, domain, status: "COMPLETED" }))
    .where("pageId", "is not", null)
    .orderBy("id", "desc")
    .limit(1);
  return (await latest.where("pageType", "=", pageType).executeTakeFirst()) ?? latest.executeTakeFirst();
}

export async function countUnfinishedJobs(db: Db, organizationId: string, among?: readonly string[]): Promise<number> {
  let jobs = db
    .selectFrom("jobs")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("organizationId", "=", organizationId)
    .where("status", "=", anyText(UNFINISHED));
  if (among) jobs = jobs.where("id", "=", anyId(among));
  return (await jobs.executeTakeFirstOrThrow()).count;
}
