import { type Job, type JobWithPage, pageIdsOf } from "../../db/jobs.ts";
import type { Visited } from "./engine-work/reading.ts";
import { loadPages, type PageAccess } from "./page-store/pages.ts";
import type { Platform } from "./platform.ts";

/** Whether a job has a stored page that selectors can run on. */
export function hasHtml(job: Job): job is JobWithPage {
  return job.pageId !== null && job.failureCode !== "NOT_HTML";
}

/** Loads the pages of these jobs, in the form that the engine's threads take. */
export async function withPages(
  platform: PageAccess,
  jobs: readonly JobWithPage[],
): Promise<{ job: JobWithPage; visited: Visited }[]> {
  const pages = await loadPages(platform, pageIdsOf(jobs));
  return jobs.flatMap((job) => {
    const page = pages.get(job.pageId);
    return page ? { job, visited: { page, url: job.url, finalUrl: job.finalUrl, shareable: job.shareable } } : [];
  });
}

/** The same without the jobs. */
export async function visitedPages(platform: PageAccess, jobs: readonly JobWithPage[]): Promise<Visited[]> {
  return (await withPages(platform, jobs)).map(({ visited }) => visited);
}

/** The stored pages of these jobs as text, in their order. */
export async function decodePages(platform: Platform, of: readonly Job[]): Promise<(string | null)[]> {
  const ids = of.map((job) => (hasHtml(job) ? job.pageId : ""));
  const pages = await loadPages(platform, ids);
  return Promise.all(
    ids.map((id) => {
      const page = pages.get(id);
      return page ? platform.engine.run("decode", page) : null;
    }),
  );
}
