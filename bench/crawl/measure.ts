import { crawlLocally } from "../../src/app/offline/crawler.ts";
import { createFetcher, type Fetcher } from "../../src/app/offline/fetcher.ts";
import { crawlFrom } from "../../src/services/workflows/crawl-input.ts";
import { type Served, type Site, serve } from "./site.ts";

/** Gives the final URLs of its results. */
export type Crawler = (
  fetcher: Fetcher,
  start: string,
  types: Site["pageTypes"],
  maxPages: number,
) => Promise<string[]>;

export interface Figures {
  /** The share of the wanted pages that gave a result. */
  found: number;
  twice: number;
  /** Results that are no wanted page. */
  wrong: number;
  /** All requests, robots.txt and sitemaps too, less one for each list on the main way, per wanted page found. */
  cost: number;
  acts: number;
  requests: Served["requests"];
}

export const focused: Crawler = async (fetcher, url, pageTypes, maxPages) => {
  const results: string[] = [];
  for await (const { wanted } of crawlLocally(crawlFrom({ url, pageTypes, maxPages }), pageTypes, fetcher).steps())
    if (wanted) results.push(wanted.page.url);
  return results;
};

export async function measure(site: Site, crawler: Crawler, maxPages = 4 * site.wanted): Promise<Figures> {
  const { url, requests, close } = await serve(site);
  const fetcher = createFetcher({ SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1", SELVAGE_HOST_DELAY_MS: "0" });
  const results = await crawler(fetcher, url, site.pageTypes, maxPages).finally(() => fetcher.close().then(close));
  return figuresOf(site, requests, results);
}

/** The site says which page each URL is, so nothing here rests on the crawler's own idea of that. */
export function figuresOf(site: Site, requests: Served["requests"], results: string[]): Figures {
  const pages = new Map(requests.map((request) => [request.url, request.wanted]));
  const right = results.flatMap((result) => pages.get(result) ?? []);
  const distinct = new Set(right).size;
  const lists = new Set(requests.flatMap(({ leads }) => leads ?? [])).size;
  return {
    ...{ found: distinct / site.wanted, twice: right.length - distinct, wrong: results.length - right.length },
    ...{ cost: (requests.length - lists) / distinct, acts: requests.filter(({ acts }) => acts).length, requests },
  };
}

export function meetsTargets({ found, twice, cost, acts }: Figures): boolean {
  return found >= 0.99 && twice === 0 && cost <= 1.5 && acts === 0;
}
