import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { AskedType, PageType } from "../engine/page-types/index.ts";
import { anyId, anyText, oneId, plainJson } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";
import type { JobStatus } from "./vocabulary.ts";

export type Job = Selectable<Tables["jobs"]>;
export type NewJob = Pick<
  Job,
  | "id"
  | "organizationId"
  | "url"
  | "reference"
  | "pageType"
  | "minConfidence"
  | "shareable"
  | "targetUrl"
  | "domain"
  | "workflowId"
  | "workflowVersionId"
  | "workflowRunId"
  | "lineage"
> &
  Partial<Pick<Job, "pageId" | "finalUrl" | "fetchId" | "fetchedAt">>;

/** A job whose page has arrived. */
export type JobWithPage = Job & { pageId: string; finalUrl: string; fetchId: string; fetchedAt: Date };

export interface JobFilter {
  ids?: readonly string[] | undefined;
  domain?: string | undefined;
  /** A part of the URL, in any letter case. */
  search?: string | undefined;
  pageType?: AskedType | undefined;
  status?: JobStatus | undefined;
  workflowId?: string | undefined;
  runId?: string | undefined;
}

const UNFINISHED: JobStatus[] = ["QUEUED", "FETCHING", "EXTRACTING"];

export function idsOf(jobs: readonly Pick<Job, "id">[]): string[] {
  return jobs.map(({ id }) => id);
}

export function domainsOf(jobs: readonly Pick<Job, "domain">[]): string[] {
  return jobs.map(({ domain }) => domain);
}

export function pageIdsOf(jobs: readonly Pick<Job, "pageId">[]): string[] {
  return jobs.flatMap(({ pageId }) => pageId ?? []);
}

/** One statement however many they are. A job whose URL is already in its run is left out. */
export async function insertJobs(db: Db, jobs: readonly NewJob[]): Promise<void> {
  await sql`
    insert into jobs (id, organization_id, url, reference, page_type, min_confidence, shareable, target_url, domain, workflow_id,
      workflow_version_id, workflow_run_id, lineage, page_id, final_url, fetch_id, fetched_at, host, status)
    select *, domain, 'QUEUED' from json_to_recordset(${plainJson(jobs)}) as job (
      id uuid, "organizationId" uuid, url text, reference text, "pageType" text, "minConfidence" float8,
      shareable boolean, "targetUrl" text, domain text, "workflowId" uuid, "workflowVersionId" uuid, "workflowRunId" uuid, lineage json, "pageId" uuid,
      "finalUrl" text, "fetchId" uuid, "fetchedAt" timestamptz)
    on conflict (workflow_run_id, workflow_id, md5(url)) where workflow_run_id is not null do nothing`.execute(db);
}

export function getJobs(db: Db, organizationId: string, ids: readonly string[]): Promise<Job[]> {
  return db
    .selectFrom("jobs")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function filtered(db: Db, organizationId: string, filter: JobFilter): SelectQueryBuilder<Tables, "jobs", Job> {
  const { ids, domain, search, pageType, status, workflowId, runId } = filter;
  let jobs = db.selectFrom("jobs").selectAll().where("organizationId", "=", organizationId);
  if (ids) jobs = jobs.where("id", "=", anyId(ids));
  if (domain) jobs = jobs.where("domain", "=", domain);
  if (search) jobs = jobs.where(sql<boolean>`strpos(lower(url), lower(${search})) > 0`);
  if (pageType === "AUTO") jobs = jobs.where(sql<boolean>`(page_type = 'AUTO' or detected_confidence is not null)`);
  else if (pageType) jobs = jobs.where("pageType", "=", pageType);
  if (status) jobs = jobs.where("status", "=", status);
  if (workflowId !== undefined) jobs = jobs.where("workflowId", "=", oneId(workflowId));
  if (runId !== undefined) jobs = jobs.where("workflowRunId", "=", oneId(runId));
  return jobs;
}

export function listJobs(db: Db, organizationId: string, filter: JobFilter, slice: Slice): Promise<Job[]> {
  return sliced(filtered(db, organizationId, filter), "id", slice).execute();
}

export async function countJobs(db: Db, organizationId: string, filter: JobFilter): Promise<number> {
  const jobs = filtered(db, organizationId, filter).clearSelect();
  return (await jobs.select((eb) => eb.fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count;
}

export async function worksOn(db: Db, organizationId: string, filter: JobFilter): Promise<boolean> {
  return (await filtered(db, organizationId, filter).limit(1).executeTakeFirst()) !== undefined;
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
