import { sql } from "kysely";
import type { Json } from "../engine/extract/extraction.ts";
import type { HealthKey } from "./health.ts";
import type { Result } from "./results.ts";
import type { Db } from "./tables.ts";

/** How many of the newest results are looked through. */
const LOOK_BACK = { usualLayouts: 200, rareLayouts: 20_000, doubts: 2000 };

interface LayoutSample {
  jobId: string;
  layout: string | null;
}

/**
 * The jobs with a stored page that are the newest of their layouts, the commonest layout first. It looks far back only
 * if the latest results lack one of the `known` layouts.
 */
export async function findNewestOfEachLayout(db: Db, site: HealthKey, known: readonly string[]): Promise<string[]> {
  const usual = await newestByLayout(db, site, LOOK_BACK.usualLayouts);
  const hasAll = known.every((id) => usual.some(({ layout }) => layout === id));
  return (hasAll ? usual : await newestByLayout(db, site, LOOK_BACK.rareLayouts)).map(({ jobId }) => jobId);
}

async function newestByLayout(db: Db, site: HealthKey, lookBack: number): Promise<LayoutSample[]> {
  // Read as text, as a selector may quote a NUL, which Postgres cannot parse in JSON.
  const { rows } = await sql<LayoutSample>`
    select (array_agg(job_id order by fetch_id desc))[1] as job_id, layout from (
      select job_id, results.fetch_id, substring(schema_use::text from '"layouts":.[{][^}]*"layoutId":"([^"]*)"') as layout, has_unknown_layout
      from results join jobs on jobs.id = job_id
      where results.organization_id = ${site.organizationId} and is_latest and results.domain = ${site.domain}
        and results.page_type = ${site.pageType} and page_id is not null
      order by results.fetch_id desc limit ${lookBack}) newest
    group by layout, has_unknown_layout order by count(*) desc`.execute(db);
  return rows;
}

export interface UnsureValue extends Pick<Result, "jobId" | "domain" | "pageType" | "createdAt"> {
  /** After redirects. */
  pageUrl: string;
  field: string;
  confidence: number;
  /** The result has null for a value that is UNSURE. */
  status: "VALID" | "UNSURE";
  /** Set where the result itself has null. */
  value: Json;
}

/** The values under a confidence, from the latest result of each URL whose page is stored. Newest first. */
export async function findUnsureValues(
  db: Db,
  organizationId: string,
  domain: string | undefined,
  confidence: number,
): Promise<UnsureValue[]> {
  const readable = sql`regexp_replace(evidence::text, ${String.raw`\\u(0000|d[89a-f]..)`}, ${String.raw`\\ufffd`}, 'g')::json`;
  const { rows } = await sql<UnsureValue>`
    select job_id, page_url, domain, page_type, created_at, one.field, one.confidence, one.status, one.value from (
      select distinct on (url, page_type) * from (
        select job_id, results.url, results.domain, results.page_type, results.fetch_id, results.created_at, evidence,
          coalesce(jobs.final_url, results.url) as page_url
        from results join jobs on jobs.id = job_id
        where results.organization_id = ${organizationId} and is_latest and page_id is not null
          and (${domain === undefined} or results.domain = ${domain ?? ""})
        order by results.fetch_id desc limit ${LOOK_BACK.doubts}) newest
      order by url, page_type, fetch_id desc) latest,
      json_to_recordset(${readable}) one (field text, "row" int, status text, confidence float8, value json)
    where one.row is null and one.status in ('VALID', 'UNSURE') and one.confidence < ${confidence}
    order by fetch_id desc`.execute(db);
  return rows;
}
