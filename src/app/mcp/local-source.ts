import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { LRUCache } from "lru-cache";
import { extractDetected } from "../../engine/extract/detect/auto.ts";
import { extract } from "../../engine/extract/extract.ts";
import { needsRendering } from "../../engine/extract/gate/index.ts";
import { nameOf } from "../../engine/page-types/index.ts";
import { limitConcurrency } from "../../net/concurrency-limit.ts";
import { doubtsAbout } from "../../services/jobs/extraction/warnings.ts";
import { domainOf } from "../../services/runtime/domain-name.ts";
import type { Fetched, Fetcher } from "../offline/fetcher.ts";
import { pageOfResponse } from "../offline/page-reader.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { type PageResult, type PageSource, WAIT_SECONDS } from "./page-source.ts";

const MAX_KEPT_CHARACTERS = 100_000_000;
const KEPT_MS = 3_600_000;

export interface SharedFetcher extends Fetcher {
  /** `check` is called when the request's turn has come, and may throw to give it up. */
  fetch(url: string, check?: () => void): Promise<Fetched>;
}

/** Agents call tools side by side, and a fetcher keeps a domain's pace only for one page after another. */
export function queuedByDomain(fetcher: Fetcher): SharedFetcher {
  const queues = new LRUCache({ max: 10_000, memoMethod: (_domain: string) => limitConcurrency(1) });
  return {
    ...fetcher,
    fetch: (url, check) =>
      queues.memo(domainOf(url))(async () => {
        check?.();
        return fetcher.fetch(url);
      }),
    fetchFeed: (url) => queues.memo(domainOf(url))(() => fetcher.fetchFeed(url)),
  };
}

/** Fetches and extracts in this process, and keeps the latest results in memory. */
export function createLocalSource(fetcher: SharedFetcher, waitSeconds = WAIT_SECONDS): PageSource {
  const kept = new LRUCache<string, PageResult>({
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (result) => JSON.stringify(result).length,
    ttl: KEPT_MS,
    updateAgeOnGet: true,
  });

  async function fetchInTime(url: string, cancelled: AbortSignal): Promise<Fetched> {
    const domain = domainOf(url);
    const late = AbortSignal.timeout(waitSeconds * 1000);
    const failure = new InputFailure(
      "TIMED_OUT",
      `No page came from ${domain} within ${waitSeconds} seconds. It is slow, has asked for a pause, or has other pages waiting.`,
    );
    const fetched = fetcher.fetch(url, () => {
      if (late.aborted || cancelled.aborted) throw failure;
    });
    return Promise.race([fetched, once(late, "abort").then(() => Promise.reject(failure))]);
  }

  return {
    async extract({ url, pageType: asked, minConfidence }, cancelled) {
      const name = asked === "AUTO" ? asked : nameOf(asked);
      const page = pageOfResponse(await fetchInTime(url, cancelled), url, name);
      const { pageType, ...extraction } =
        asked === "AUTO"
          ? extractDetected(page, minConfidence)
          : { pageType: nameOf(asked), ...extract(page, { pageType: asked, minConfidence }) };
      const warnings = doubtsAbout({ pageType, extraction }, needsRendering(page));
      const result = { id: randomUUID(), url, finalUrl: page.url, pageType, ...extraction, warnings };
      kept.set(result.id, result);
      return result;
    },
    find: async (id) => kept.get(id),
  };
}
