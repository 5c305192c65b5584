import { sql } from "kysely";
import type { Job } from "./jobs.ts";
import type { Db } from "./tables.ts";

export interface GoneUrl {
  url: string;
  goneAt: Date;
}

export async function insertGoneFetches(tx: Db, jobs: readonly Job[]): Promise<void> {
  if (jobs.length === 0) return;
  const rows = jobs.map(({ organizationId, url, fetchedAt }) => ({
    organizationId,
    urlDigest: sql<string>`md5(${new URL(url).href})::uuid`,
    fetchedAt: fetchedAt ?? new Date(),
  }));
  await tx
    .insertInto("goneFetches")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those of the URLs that were found gone after their latest result, each with the first such fetch. */
export async function findGoneUrls(db: Db, organizationId: string, urls: readonly string[]): Promise<GoneUrl[]> {
  const { rows } = await sql<GoneUrl>`
    select asked.url, min(gone.fetched_at) as gone_at
    from unnest(${[...new Set(urls)]}::text[]) asked (url)
    join gone_fetches gone on gone.organization_id = ${organizationId} and url_digest = md5(asked.url)::uuid
    where gone.fetched_at > (
      select fetched_at from results
      where organization_id = ${organizationId} and is_latest and md5(url) = md5(asked.url)
      order by fetch_id desc limit 1)
    group by asked.url`.execute(db);
  return rows;
}
