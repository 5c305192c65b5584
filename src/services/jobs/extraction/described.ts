import type { Job, JobWithPage } from "../../../db/jobs.ts";
import { newHistory } from "../../../engine/monitor/health.ts";
import type { TypeDeclaration } from "../../../engine/page-types/index.ts";
import type { Content } from "../../runtime/engine-work/reading.ts";
import type { Platform } from "../../runtime/platform.ts";
import { withPages } from "../../runtime/visited-pages.ts";

/** Reads a job's stored page as a type that nobody has defined, and stores nothing. Undefined if the page is not kept. */
export async function readAsDescribed(
  platform: Platform,
  job: Job,
  pageType: TypeDeclaration,
  minConfidence: number,
): Promise<Content | undefined> {
  const [stored] = job.pageId ? await withPages(platform, [job as JobWithPage]) : [];
  const unknownSite = { schemas: [], history: newHistory(), override: [], detectedConfidence: null };
  return (
    stored &&
    (await platform.engine.run("read", { ...stored.visited, ...unknownSite, pageType, minConfidence })).content
  );
}
