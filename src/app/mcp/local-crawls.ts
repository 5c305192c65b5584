import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { extract } from "../../engine/extract/extract.ts";
import { isBuiltIn, nameOf, PAGE_TYPES } from "../../engine/page-types/index.ts";
import { checkCrawlSettings, crawlFrom } from "../../services/workflows/crawl-input.ts";
import { crawlLocally, type LocalCrawl } from "../offline/crawler.ts";
import type { Fetcher } from "../offline/fetcher.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { CrawledPage, CrawlSource } from "./crawl-source.ts";
import { shortened } from "./lines.ts";

const MAX_KEPT = 10;

interface Kept {
  crawl: LocalCrawl;
  pages: CrawledPage[];
  isFinished: boolean;
  failure?: unknown;
}

/** Crawls in the background of this process. A crawl that later ones have pushed out stops. */
export function createLocalCrawls(fetcher: Fetcher): CrawlSource {
  const kept = new LRUCache<string, Kept>({ max: MAX_KEPT });

  async function work(id: string, one: Kept): Promise<void> {
    let atStart: InputFailure | undefined;
    for await (const { url, wanted, isStart, failure } of one.crawl.steps()) {
      if (!kept.has(id)) return;
      if (isStart) atStart = failure;
      if (!wanted) continue;
      const values = shortened(extract(wanted.page, { pageType: wanted.pageType }).values);
      one.pages.push({ position: `${one.pages.length + 1}`, url, pageType: nameOf(wanted.pageType), values });
    }
    if (atStart && one.pages.length === 0) throw atStart;
    one.isFinished = true;
  }

  return {
    async start(request) {
      const settings = crawlFrom(request);
      const [problem] = checkCrawlSettings(settings);
      if (problem) throw new InputFailure("INVALID_INPUT", problem.message);
      const one: Kept = {
        crawl: crawlLocally(settings, request.pageTypes?.filter(isBuiltIn) ?? PAGE_TYPES, fetcher),
        pages: [],
        isFinished: false,
      };
      const id = randomUUID();
      kept.set(id, one);
      work(id, one).catch((failure: unknown) => Object.assign(one, { failure }));
      return id;
    },
    async progress(id) {
      const one = kept.get(id);
      if (one?.failure) throw one.failure;
      return one && { ...one.crawl.report(), isFinished: one.isFinished };
    },
    pages: async (id, after, limit) =>
      kept
        .get(id)
        ?.pages.slice(Number(after ?? 0))
        .slice(0, limit) ?? [],
  };
}
