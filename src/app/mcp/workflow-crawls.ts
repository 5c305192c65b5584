import { listResults } from "../../services/results/results.ts";
import { type Caller, permitted } from "../../services/runtime/caller.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { crawlSite, progressOf } from "../../services/workflows/crawls.ts";
import { getWorkflowRuns } from "../../services/workflows/reading.ts";
import type { CrawlSource } from "./crawl-source.ts";
import { shortened } from "./lines.ts";

/** Each crawl is a workflow of the caller's organization, whose results and items stay. */
export function createWorkflowCrawls(platform: Platform, caller: Caller): CrawlSource {
  return {
    async start(request) {
      // A key that could not read the results must not start the crawl.
      permitted(caller, "JOBS_READ");
      const { run, errors } = await crawlSite(platform, caller, request);
      if (!run) throw new Refusal("INVALID_INPUT", errors.map(({ message }) => message).join(" "));
      return run.id;
    },
    async progress(id) {
      const [run] = await getWorkflowRuns(platform, caller, [id]);
      const progress = run && (await progressOf(platform, run));
      if (!progress) return undefined;
      const { run: latest, state: _, ...report } = progress;
      return { ...report, isFinished: latest.finishedAt !== null };
    },
    async pages(runId, before, limit) {
      const results = await listResults(platform, caller, { runId }, { before, limit, inverted: true });
      return results.map(({ fetchId, url, pageType, fieldValues }) => ({
        ...{ position: fetchId, url, pageType },
        values: shortened(fieldValues),
      }));
    },
  };
}
