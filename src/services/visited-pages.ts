import { type JobWithPage, pageIdsOf } from "../db/jobs.ts";
import { getPages } from "../db/pages.ts";
import type { Db } from "../db/tables.ts";
import type { Visited } from "./engine-work/reading.ts";

/** Loads the pages of these jobs, in the form that the engine's threads take. */
export async function withPages(
  db: Db,
  jobs: readonly JobWithPage[],
): Promise<{ job: JobWithPage; visited: Visited }[]> {
  const pages = await getPages(db, pageIdsOf(jobs));
  return jobs.flatMap((job) => {
    const page = pages.get(job.pageId);
    return page ? { job, visited: { page, url: job.url, finalUrl: job.finalUrl, shareable: job.shareable } } : [];
  });
}
