import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { Json } from "../engine/extract/extraction.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { anyId, oneId, plainJson } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";
import type { Identity } from "./vocabulary.ts";

type Row = Selectable<Tables["results"]>;

/** Structured data is large and seldom asked for, so it is read on its own. */
export const COLUMNS = [
  "id",
  "jobId",
  "revision",
  "url",
  "reference",
  "domain",
  "pageType",
  "fetchId",
  "fetchedAt",
  "fieldValues",
  "evidence",
  "qualityScore",
  "warnings",
  "schemaIds",
  "schemaUse",
  "hasUnknownLayout",
  "pageTypeConfidence",
  "overrideVersionId",
  "workflowVersionId",
  "customFields",
  "createdAt",
] as const;

export type Result = Pick<Row, (typeof COLUMNS)[number]>;
export type NewResult = Omit<Row, "id" | "isLatest" | "createdAt">;
export type StoredResult = NewResult & { id: string };

/** A field's value at an earlier fetch. Only a list has that result's evidence with it. */
export type EarlierValue = Pick<Row, "fetchId" | "evidence"> & { value: Json };

export interface ResultFilter {
  workflowId?: string | undefined;
  runId?: string | undefined;
  domain?: string | undefined;
  pageType?: PageType | undefined;
  /** Any of these. */
  urls?: string[] | undefined;
  since?: Date | undefined;
  until?: Date | undefined;
  latestPerUrl?: boolean | undefined;
}

/** Matched as text, as a warning may quote a NUL, which Postgres cannot parse in JSON. */
const IS_OF_ITS_TYPE = sql`warnings::text not like '%"code":"OTHER_PAGE_TYPE"%'`;

function resultsOf(db: Db, organizationId: string): SelectQueryBuilder<Tables, "results", object> {
  return db.selectFrom("results").where("organizationId", "=", organizationId);
}

export async function insertResults(db: Db, results: readonly NewResult[]): Promise<StoredResult[]> {
  if (results.length === 0) return [];
  const stored = results.map((result) => ({ ...result, id: newId() }));
  const rows = stored.map((result) => ({
    ...result,
    fieldValues: plainJson(result.fieldValues),
    evidence: JSON.stringify(result.evidence),
    qualityScore: JSON.stringify(result.qualityScore),
    structuredData: JSON.stringify(result.structuredData),
    warnings: JSON.stringify(result.warnings),
    schemaUse: JSON.stringify(result.schemaUse),
    identity: JSON.stringify(result.identity),
    customFields: JSON.stringify(result.customFields),
  }));
  await db.insertInto("results").values(rows).execute();
  return stored;
}

/** For results that a schema has since come to know the layout of, although their values stay. */
export async function markLayoutKnown(tx: Db, ids: readonly string[]): Promise<void> {
  if (ids.length > 0)
    await tx.updateTable("results").set({ hasUnknownLayout: false }).where("id", "=", anyId(ids)).execute();
}

/** False when another revision has taken its place meanwhile. */
export async function retireResult(tx: Db, id: string): Promise<boolean> {
  const retired = await tx
    .updateTable("results")
    .set({ isLatest: false })
    .where("id", "=", id)
    .where("isLatest", "=", true)
    .returning("id")
    .executeTakeFirst();
  return retired !== undefined;
}

export function getResults(db: Db, organizationId: string, ids: readonly string[]): Promise<Result[]> {
  return resultsOf(db, organizationId).select(COLUMNS).where("id", "=", anyId(ids)).execute();
}

/** Oldest first. */
export function getRevisions(db: Db, organizationId: string, jobIds: readonly string[]): Promise<Result[]> {
  return resultsOf(db, organizationId).select(COLUMNS).where("jobId", "=", anyId(jobIds)).orderBy("revision").execute();
}

export function getStructuredData(
  db: Db,
  organizationId: string,
  ids: readonly string[],
): Promise<{ id: string; structuredData: Json[] }[]> {
  return resultsOf(db, organizationId).select(["id", "structuredData"]).where("id", "=", anyId(ids)).execute();
}

function filtered(db: Db, organizationId: string, filter: ResultFilter): SelectQueryBuilder<Tables, "results", object> {
  const { domain, pageType, urls, since, until, latestPerUrl, workflowId, runId } = filter;
  let results = resultsOf(db, organizationId).where("isLatest", "=", true);
  if (workflowId !== undefined) results = results.where("workflowId", "=", oneId(workflowId));
  if (runId !== undefined) results = results.where("workflowRunId", "=", oneId(runId));
  if (domain) results = results.where("domain", "=", domain);
  if (pageType) results = results.where("pageType", "=", pageType);
  if (urls) {
    const digests = sql.join(urls.map((url) => sql`md5(${url})`));
    results = results.where(sql<boolean>`md5(url) in (${digests}) and url = any(${urls}::text[])`);
  }
  if (since) results = results.where("fetchedAt", ">=", since);
  if (until) results = results.where("fetchedAt", "<", until);
  if (latestPerUrl) {
    results = results.where(sql<boolean>`not exists (
      select from results newer
      where newer.organization_id = results.organization_id and newer.is_latest and newer.fetch_id > results.fetch_id
        and md5(newer.url) = md5(results.url) and newer.url = results.url
        and newer.page_type = coalesce(${pageType ?? null}, newer.page_type)
        and (${workflowId === undefined} or newer.workflow_id = results.workflow_id)
        and (${runId === undefined} or newer.workflow_run_id = results.workflow_run_id)
        and newer.fetched_at < coalesce(${until ?? null}::timestamptz, 'infinity'))`);
  }
  return results;
}

/** Each job's newest revision, in fetch order. */
export function listResults(db: Db, organizationId: string, filter: ResultFilter, slice: Slice): Promise<Result[]> {
  return sliced(filtered(db, organizationId, filter).select(COLUMNS), "fetchId", slice).execute();
}

/** The page types and sets of custom fields among the results. */
export function findResultShapes(
  db: Db,
  organizationId: string,
  filter: ResultFilter,
): Promise<Pick<Result, "pageType" | "customFields">[]> {
  return filtered(db, organizationId, filter)
    .select(["pageType", sql<Result["customFields"]>`custom_fields::jsonb`.as("customFields")])
    .distinct()
    .orderBy("pageType")
    .execute();
}

/**
 * The field's last value at the URL before this result's fetch, within the same workflow. Results that a heal is still
 * to extract again are passed over, as theirs may be the very values that it found wrong. So are pages of another type.
 */
export async function findLastValidValue(db: Db, result: NewResult, field: string): Promise<EarlierValue | undefined> {
  const { organizationId, url, pageType, workflowId, fetchId } = result;
  const { rows } = await sql<EarlierValue>`
    select fetch_id, field_values -> ${field}::text as value,
      case when json_typeof(field_values -> ${field}::text) = 'array' then evidence else '[]' end as evidence
    from results
    where organization_id = ${organizationId} and is_latest and md5(url) = md5(${url}) and fetch_id < ${fetchId}
      and page_type = ${pageType} and workflow_id is not distinct from ${workflowId}
      and ${IS_OF_ITS_TYPE} and json_typeof(field_values -> ${field}::text) <> 'null'
      and not exists (
        select from reextractions pending
        where pending.organization_id = ${organizationId} and pending.finished_at is null and pending.domain = results.domain
          and pending.page_type = results.page_type and pending.created_at > results.created_at
          and results.fetched_at >= pending.since and (pending.last_fetch_id is null or results.fetch_id > pending.last_fetch_id))
    order by fetch_id desc limit 1`.execute(db);
  return rows[0];
}

/** For each fetch, what was last known of its URL from a page of the type asked for. */
export async function findEarlierIdentities(
  db: Db,
  organizationId: string,
  fetches: readonly { url: string; fetchId: string }[],
): Promise<Map<string, Identity>> {
  const { rows } = await sql<{ fetchId: string; identity: Identity }>`
    select this.fetch_id, earlier.identity
    from unnest(${fetches.map((one) => one.url)}::text[], ${fetches.map((one) => one.fetchId)}::uuid[]) this (url, fetch_id),
    lateral (
      select identity from results
      where organization_id = ${organizationId} and is_latest and fetch_id < this.fetch_id
        and md5(url) = md5(this.url) and url = this.url and ${IS_OF_ITS_TYPE}
      order by fetch_id desc limit 1
    ) earlier`.execute(db);
  return new Map(rows.map((row) => [row.fetchId, row.identity]));
}

/** The jobs whose stored page has a value for the field: how many there are, and up to `limit` chosen at random. */
export async function sampleJobsWithValue(
  db: Db,
  { organizationId, domain, pageType }: Pick<Row, "organizationId" | "domain" | "pageType">,
  { name, pathPrefix }: { name: string; pathPrefix?: string | null },
  limit: number,
): Promise<{ total: number; jobIds: string[] }> {
  const [field, ...inner] = name.split(".");
  const filledCell = inner.length > 0 ? `"${inner.at(-1)}":(?!null)` : "";
  const { rows } = await sql<{ id: string; total: number }>`
    select jobs.id, count(*) over () as total from results join jobs on jobs.id = job_id
    where results.organization_id = ${organizationId} and is_latest and results.domain = ${domain}
      and results.page_type = ${pageType} and page_id is not null
      and starts_with(regexp_replace(final_url, '^https?://[^/]*', ''), ${pathPrefix ?? ""})
      and (field_values -> ${field}::text)::text !~ '^\\[?(null,?)*]?$'
      and (field_values -> ${field}::text)::text ~ ${filledCell}
    order by md5(jobs.id::text) limit ${limit}`.execute(db);
  return { total: rows[0]?.total ?? 0, jobIds: rows.map(({ id }) => id) };
}
