// A crawl with no server: the same decisions, one request after another, and a frontier in memory.
import { type Crawl, startCrawl } from "../../engine/crawl/crawl.ts";
import { recordFailure, recordFeed, recordPage } from "../../engine/crawl/recording.ts";
import { type CrawlReport, reportOn } from "../../engine/crawl/report.ts";
import { isAbsentFeed } from "../../engine/crawl/scope.ts";
import { type CrawlSettings, type Entry, newCrawlState } from "../../engine/crawl/state.ts";
import { surveyPage } from "../../engine/crawl/survey.ts";
import { takeNext } from "../../engine/crawl/taking.ts";
import { judgePage } from "../../engine/crawl/wanted-type.ts";
import { readFeed } from "../../engine/page/feeds.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { nameOf, type TypeSpec } from "../../engine/page-types/index.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { Fetcher } from "./fetcher.ts";
import { memoryFrontier } from "./memory-frontier.ts";
import { pageOfResponse } from "./page-reader.ts";

/** One request's outcome. It has neither a failure nor a page if it gave only links. */
export interface Step {
  url: string;
  isStart?: boolean;
  failure?: InputFailure;
  wanted?: { page: Page; pageType: TypeSpec; confidence: number };
}

export interface LocalCrawl {
  steps(): AsyncGenerator<Step>;
  report(): CrawlReport;
  entries(): Iterable<Entry>;
}

export function crawlLocally(settings: CrawlSettings, types: readonly TypeSpec[], fetcher: Fetcher): LocalCrawl {
  const frontier = memoryFrontier();
  const crawl: Crawl = { settings, frontier, state: newCrawlState("", settings) };
  const sitemapsOf = (url: string): string[] => fetcher.knownRobots(url)?.sitemaps ?? [];
  let isOver = false;

  async function visitPage({ key, url }: Entry): Promise<Step> {
    const page = pageOfResponse(await fetcher.fetch(url), url, "AUTO");
    const visit = { finalUrl: page.url, ...surveyPage(page), ...judgePage(page, types) };
    const isResult = await recordPage(crawl, key, visit, { sitemaps: sitemapsOf(page.url), now: Date.now() });
    const pageType = isResult && types.find((type) => nameOf(type) === visit.wanted);
    return pageType ? { url, wanted: { page, pageType, confidence: visit.confidence } } : { url };
  }

  async function visitFeed({ key, url }: Entry): Promise<Step> {
    const { body, ...about } = await fetcher.fetchFeed(url);
    await recordFeed(crawl, key, readFeed(body, about) ?? { urls: [], sitemaps: [] });
    return { url };
  }

  async function visit(entry: Entry): Promise<Step> {
    const { key, url, kind, depth } = entry;
    try {
      return await (kind === "FEED" ? visitFeed(entry) : visitPage(entry));
    } catch (failure) {
      if (!(failure instanceof InputFailure)) throw failure;
      await recordFailure(crawl, key, { isGone: false, sitemaps: sitemapsOf(url) });
      return kind === "FEED" && isAbsentFeed(failure) ? { url } : { url, failure, isStart: depth === 0 };
    }
  }

  return {
    async *steps() {
      await startCrawl(crawl);
      const allows = (url: string): boolean => fetcher.knownRobots(url)?.allows(url) ?? true;
      while (!isOver) {
        const [entry] = await takeNext(crawl, { window: 1, now: Date.now(), allows });
        if (entry) yield await visit(entry);
        else isOver = true;
      }
    },
    report: () => reportOn(crawl.state, settings, isOver),
    entries: () => frontier.all(),
  };
}
