import type { JobWithPage } from "./jobs.ts";
import type { SiteKey } from "./sites.ts";
import type { Db } from "./tables.ts";

/** Repeats of one URL are passed over within this many of the latest pages. */
const LOOK_BACK = 200;

/** The latest pages that a site may learn from, one per URL, newest first. */
export async function findSamples(db: Db, site: SiteKey, limit: number): Promise<JobWithPage[]> {
  const latest = db
    .selectFrom("jobs")
    .selectAll()
    .where("domain", "=", site.domain)
    .where("pageType", "=", site.pageType)
    .where("teaches", "=", true)
    .where((eb) => (site.organizationId ? eb("organizationId", "=", site.organizationId) : eb("shareable", "=", true)))
    .orderBy("fetchId", "desc")
    .limit(LOOK_BACK);
  const distinct = db
    .selectFrom(latest.as("latest"))
    .selectAll()
    .distinctOn("finalUrl")
    .orderBy("finalUrl")
    .orderBy("fetchId", "desc");
  const jobs = await db
    .selectFrom(distinct.as("samples"))
    .selectAll()
    .orderBy("fetchId", "desc")
    .limit(limit)
    .execute();
  return jobs as JobWithPage[];
}
