import type { CrawlReport } from "../../engine/crawl/report.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import type { PageType } from "../../engine/page-types/index.ts";

export interface CrawlRequest {
  url: string;
  pageTypes?: PageType[] | undefined;
  maxPages: number;
}

export interface CrawledPage {
  /** The place after it, for `pages`. */
  position: string;
  url: string;
  pageType: PageType;
  values: Values;
}

/** Where the tools crawl: in this process over stdio, and as an organization's workflow over HTTP. */
export interface CrawlSource {
  /** Returns the crawl's id. */
  start(request: CrawlRequest): Promise<string>;
  /** Undefined for a crawl that is not kept. */
  progress(id: string): Promise<(CrawlReport & { isFinished: boolean }) | undefined>;
  /** Of a finished crawl, in the order of their fetches. */
  pages(id: string, after: string | undefined, limit: number): Promise<CrawledPage[]>;
}
