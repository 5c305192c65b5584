import { type SelectQueryBuilder, sql } from "kysely";
import { anyId } from "./expressions.ts";
import type { Job, JobWithPage } from "./jobs.ts";
import type { SiteKey } from "./sites.ts";
import type { Db, Tables } from "./tables.ts";

/** Repeats of one URL are passed over within this many of the latest pages. */
const LOOK_BACK = 200;

/** A private site learns from its organization's pages; a shared one, from anyone's that may be shared. */
function teaching(db: Db, { organizationId, domain, pageType }: SiteKey): SelectQueryBuilder<Tables, "jobs", Job> {
  return db
    .selectFrom("jobs")
    .selectAll()
    .where((eb) =>
      eb.and({ domain, pageType, teaches: true, ...(organizationId ? { organizationId } : { shareable: true }) }),
    );
}

async function latestPerUrl(
  db: Db,
  jobs: SelectQueryBuilder<Tables, "jobs", Job>,
  limit: number,
): Promise<JobWithPage[]> {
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

/** The latest pages that a site may learn from, one per URL, newest first. */
export function findSamples(db: Db, site: SiteKey, limit: number): Promise<JobWithPage[]> {
  return latestPerUrl(db, teaching(db, site).orderBy("fetchId", "desc").limit(LOOK_BACK), limit);
}

/** Whether any of the pages that a site may learn from is the organization's. */
export async function hasSampleOf(db: Db, site: SiteKey, organizationId: string): Promise<boolean> {
  const own = teaching(db, site).where("organizationId", "=", organizationId);
  return (await own.limit(1).executeTakeFirst()) !== undefined;
}

/** Those of these jobs that the site may learn from, in the order given. */
export async function getSamples(db: Db, site: SiteKey, ids: readonly string[]): Promise<JobWithPage[]> {
  const jobs = (await teaching(db, site).where("id", "=", anyId(ids)).execute()) as JobWithPage[];
  return jobs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** For each of one organization's jobs, its last fetch of that URL before a time, if the site may learn from it. */
export function findEarlierFetches(db: Db, site: SiteKey, jobs: readonly Job[], before: Date): Promise<JobWithPage[]> {
  const earlier = sql<string>`(
    select job_id from unnest(${jobs.map(({ url }) => new URL(url).href)}::text[]) this (url), lateral (
      select job_id from results
      where organization_id = ${jobs[0]?.organizationId ?? null} and is_latest and md5(results.url) = md5(this.url)
        and page_type = ${site.pageType} and fetched_at < ${before}
      order by fetch_id desc limit 1) last)`;
  return latestPerUrl(db, teaching(db, site).where("id", "in", earlier), jobs.length);
}
