import type { Job, JobWithPage } from "../../../db/jobs.ts";
import { newHistory } from "../../../engine/monitor/health.ts";
import { nameOf, type TypeDeclaration } from "../../../engine/page-types/index.ts";
import type { Content } from "../../runtime/engine-work/reading.ts";
import type { Platform } from "../../runtime/platform.ts";
import { withPages } from "../../runtime/visited-pages.ts";

/** Reads a job's stored page as a type that nobody has defined, and stores nothing. Undefined if the page is not kept. */
export async function readAsDescribed(
  platform: Platform,
  job: Job,
  spec: TypeDeclaration,
  minConfidence: number,
): Promise<Content | undefined> {
  const [stored] = job.pageId ? await withPages(platform, [job as JobWithPage]) : [];
  if (!stored) return undefined;
  const pageType = nameOf(spec);
  const { content } = await platform.engine.run("read", {
    ...stored.visited,
    choice: { by: "name", pageType, confidence: null },
    types: { [pageType]: { spec, schemas: [], history: newHistory(), override: { attributes: [], fallbacks: [] } } },
    attributes: [],
    minConfidence,
  });
  return content;
}
