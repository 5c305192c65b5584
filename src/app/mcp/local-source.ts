import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { LRUCache } from "lru-cache";
import { extractDetected } from "../../engine/extract/detect/auto.ts";
import { extract } from "../../engine/extract/extract.ts";
import { needsRendering } from "../../engine/extract/gate/index.ts";
import { limitConcurrency } from "../../net/concurrency-limit.ts";
import { doubtOfType } from "../../services/jobs/extraction/warnings.ts";
import { domainOf } from "../../services/runtime/domain-name.ts";
import { createFetcher, type Fetched } from "../offline/fetcher.ts";
import { pageOfResponse } from "../offline/page-reader.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { type PageResult, type PageSource, WAIT_SECONDS } from "./page-source.ts";

const MAX_KEPT_CHARACTERS = 100_000_000;
const KEPT_MS = 3_600_000;

/** Fetches and extracts in this process, and keeps the latest results in memory. */
export function createLocalSource(waitSeconds = WAIT_SECONDS): PageSource {
  const fetcher = createFetcher();
  const queues = new LRUCache({ max: 10_000, memoMethod: (_domain: string) => limitConcurrency(1) });
  const kept = new LRUCache<string, PageResult>({
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (result) => JSON.stringify(result).length,
    ttl: KEPT_MS,
    updateAgeOnGet: true,
  });

  /** Agents call tools side by side, and the fetcher keeps a domain's pace only for one page after another. */
  async function fetchInTurn(url: string, cancelled: AbortSignal): Promise<Fetched> {
    const domain = domainOf(url);
    const late = AbortSignal.timeout(waitSeconds * 1000);
    const failure = new InputFailure(
      "TIMED_OUT",
      `No page came from ${domain} within ${waitSeconds} seconds. It is slow, has asked for a pause, or has other pages waiting.`,
    );
    const fetched = queues.memo(domain)(async () => {
      if (late.aborted || cancelled.aborted) throw failure;
      return fetcher.fetch(url);
    });
    return Promise.race([fetched, once(late, "abort").then(() => Promise.reject(failure))]);
  }

  return {
    async extract({ url, pageType: asked, minConfidence }, cancelled) {
      const page = pageOfResponse(await fetchInTurn(url, cancelled), url, asked);
      const { pageType, ...extraction } =
        asked === "AUTO"
          ? extractDetected(page, minConfidence)
          : { pageType: asked, ...extract(page, { pageType: asked, minConfidence }) };
      const warnings = [
        doubtOfType({ pageType, extraction }),
        needsRendering(page) ? "The page is an empty shell that scripts fill in, and they were not run." : undefined,
      ].filter((warning) => warning !== undefined);
      const result = { id: randomUUID(), url, finalUrl: page.url, pageType, ...extraction, warnings };
      kept.set(result.id, result);
      return result;
    },
    find: async (id) => kept.get(id),
  };
}
