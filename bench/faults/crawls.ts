import assert from "node:assert/strict";
import { type CrawlRun, CrawlRunDocument, CrawlSiteDocument, createClient } from "../../src/sdk/index.ts";
import { serve } from "../crawl/site.ts";
import { facetedShop } from "../crawl/sites/shops.ts";
import { OPERATOR_KEY, type Stage } from "./stage.ts";
import { until } from "./waiting.ts";

const PRODUCTS = 90;

/** Kills the server in the middle of a crawl, which must go on where it stood. */
export async function killedCrawl(stage: Stage): Promise<string> {
  const database = await stage.database();
  const site = await serve(facetedShop(1, PRODUCTS));
  stage.afterwards(site.close);
  let server = await stage.start(["serve"], database);
  const client = () => createClient({ url: server.url, key: OPERATOR_KEY });
  const { crawlSite } = await client().request(CrawlSiteDocument, { input: { url: site.url, pageTypes: ["PRODUCT"] } });
  const id = crawlSite.run?.id ?? "";

  const moments = stage.isShort ? [50] : [15, 50, 90];
  for (const requests of moments) {
    await until(`${requests} requests`, () => site.requests.length >= requests, 5);
    await server.kill("SIGKILL");
    server = await stage.start(["serve"], database);
  }
  const { crawl } = await until("the crawl's end", async () => {
    const run = (await client().request(CrawlRunDocument, { id })).node as CrawlRun;
    return run.finishedAt ? run : undefined;
  });

  const pages: (string | undefined)[] = [];
  for await (const job of client().jobs({ runId: id }))
    if (job.result) pages.push(site.requests.find(({ url }) => url === job.url)?.wanted);
  assert.deepEqual([pages.length, new Set(pages).size, crawl.extracted], [PRODUCTS, PRODUCTS, PRODUCTS]);
  assert.equal(crawl.found, crawl.fetched + crawl.skipped);
  const repeats = site.requests.length - new Set(site.requests.map(({ url }) => url)).size;
  assert.ok(repeats <= 16 * moments.length, `${repeats} requests were repeated`);
  return `each of ${PRODUCTS} products once after ${moments.length} kills; ${repeats} requests repeated`;
}
