import { type SelectQueryBuilder, sql } from "kysely";
import { anyId } from "./expressions.ts";
import type { HealthKey } from "./health.ts";
import type { Job, JobWithPage } from "./jobs.ts";
import type { Db, Tables } from "./tables.ts";

/** An organization's pages of a domain and type: with `shareable`, only those that are or are not public. */
export type SampleSource = HealthKey & { shareable?: boolean | undefined };

type Jobs = SelectQueryBuilder<Tables, "jobs", Job>;

/** Repeats of one URL are passed over within this many of the latest pages. */
const LOOK_BACK = 200;

function teaching(db: Db, { organizationId, domain, pageType, shareable }: SampleSource): Jobs {
  return db
    .selectFrom("jobs")
    .selectAll()
    .where((eb) => eb.and({ organizationId, domain, pageType, teaches: true, shareable }));
}

async function latestPerUrl(db: Db, jobs: Jobs, limit: number): Promise<JobWithPage[]> {
  const distinct = db
    .selectFrom(jobs.as("jobs"))
    .selectAll()
    .distinctOn("finalUrl")
    .orderBy("finalUrl")
    .orderBy("fetchId", "desc");
  return (await db
    .selectFrom(distinct.as("samples"))
    .selectAll()
    .orderBy("fetchId", "desc")
    .limit(limit)
    .execute()) as JobWithPage[];
}

/** The latest pages that may be learnt from, one per URL, newest first. */
export function findSamples(db: Db, source: SampleSource, limit: number): Promise<JobWithPage[]> {
  return latestPerUrl(db, teaching(db, source).orderBy("fetchId", "desc").limit(LOOK_BACK), limit);
}

/** Those of these jobs that may be learnt from, in the order given. */
export async function getSamples(db: Db, source: SampleSource, ids: readonly string[]): Promise<JobWithPage[]> {
  const jobs = (await teaching(db, source).where("id", "=", anyId(ids)).execute()) as JobWithPage[];
  return jobs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** For each job, the last fetch of its URL before a time, if that may be learnt from. */
export function findEarlierFetches(
  db: Db,
  source: SampleSource,
  jobs: readonly Job[],
  before: Date,
): Promise<JobWithPage[]> {
  const earlier = sql<string>`(
    select job_id from unnest(${jobs.map(({ url }) => new URL(url).href)}::text[]) this (url), lateral (
      select job_id from results
      where organization_id = ${source.organizationId} and is_latest and md5(results.url) = md5(this.url)
        and page_type = ${source.pageType} and fetched_at < ${before}
      order by fetch_id desc limit 1) last)`;
  return latestPerUrl(db, teaching(db, source).where("id", "in", earlier), jobs.length);
}
