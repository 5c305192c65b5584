import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { Json } from "../engine/extraction.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { anyId } from "./expressions.ts";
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
  "domain",
  "pageType",
  "fetchId",
  "fetchedAt",
  "fieldValues",
  "evidence",
  "qualityScore",
  "warnings",
  "schemaIds",
  "overrideVersionId",
  "customFields",
  "createdAt",
] as const;

export type Result = Pick<Row, (typeof COLUMNS)[number]>;
export type NewResult = Omit<Row, "id" | "isLatest" | "createdAt">;

export interface ResultFilter {
  domain?: string | undefined;
  pageType?: PageType | undefined;
  url?: string | undefined;
  since?: Date | undefined;
  until?: Date | undefined;
  latestPerUrl?: boolean | undefined;
}

function resultsOf(db: Db, organizationId: string): SelectQueryBuilder<Tables, "results", object> {
  return db.selectFrom("results").where("organizationId", "=", organizationId);
}

export async function insertResults(
  db: Db,
  results: readonly NewResult[],
): Promise<Pick<Result, "id" | "domain" | "pageType">[]> {
  if (results.length === 0) return [];
  const rows = results.map((result) => ({
    ...result,
    id: newId(),
    fieldValues: JSON.stringify(result.fieldValues),
    evidence: JSON.stringify(result.evidence),
    qualityScore: JSON.stringify(result.qualityScore),
    structuredData: JSON.stringify(result.structuredData),
    warnings: JSON.stringify(result.warnings),
    identity: JSON.stringify(result.identity),
    customFields: JSON.stringify(result.customFields),
  }));
  await db.insertInto("results").values(rows).execute();
  return rows;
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

/** Each job's newest revision, in fetch order. */
export function listResults(db: Db, organizationId: string, filter: ResultFilter, slice: Slice): Promise<Result[]> {
  const { domain, pageType, url, since, until, latestPerUrl } = filter;
  let results = resultsOf(db, organizationId).select(COLUMNS).where("isLatest", "=", true);
  if (domain) results = results.where("domain", "=", domain);
  if (pageType) results = results.where("pageType", "=", pageType);
  if (url) results = results.where(sql<boolean>`md5(url) = md5(${url}) and url = ${url}`);
  if (since) results = results.where("fetchedAt", ">=", since);
  if (until) results = results.where("fetchedAt", "<", until);
  if (latestPerUrl) {
    results = results.where(sql<boolean>`not exists (
      select from results newer
      where newer.organization_id = results.organization_id and newer.is_latest and newer.fetch_id > results.fetch_id
        and md5(newer.url) = md5(results.url) and newer.url = results.url
        and newer.page_type = coalesce(${pageType ?? null}, newer.page_type)
        and newer.fetched_at < coalesce(${until ?? null}::timestamptz, 'infinity'))`);
  }
  return sliced(results, "fetchId", slice).execute();
}

/** For each fetch, what was known of its URL just before. */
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
        and md5(url) = md5(this.url) and url = this.url
      order by fetch_id desc limit 1
    ) earlier`.execute(db);
  return new Map(rows.map((row) => [row.fetchId, row.identity]));
}
