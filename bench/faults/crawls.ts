import assert from "node:assert/strict";
import { type CrawlRun, CrawlRunDocument, CrawlSiteDocument, createClient } from "../../src/sdk/index.ts";
import { serve } from "../crawl/site.ts";
import { facetedShop } from "../crawl/sites/shops.ts";
import { OPERATOR_KEY, type Stage } from "./stage.ts";
import { until } from "./waiting.ts";
import { newWatcher } from "./watcher.ts";

/** Kills the server in the middle of two crawls, a first one and one that raises alerts. Both must go on where they stood. */
export async function killedCrawl(stage: Stage): Promise<string> {
  const [products, moments] = stage.isShort ? [45, [25]] : [90, [15, 50, 90]];
  const database = await stage.database();
  const site = await serve(facetedShop(1, products));
  stage.afterwards(site.close);
  let server = await stage.start(["serve"], database);
  const { url } = server;
  const client = createClient({ url, key: OPERATOR_KEY });
  const watcher = await newWatcher(stage, url);

  let id = "";
  async function killAt(requests: number): Promise<void> {
    const input = { url: site.url, pageTypes: ["PRODUCT"] };
    id ||= (await client.request(CrawlSiteDocument, { input })).crawlSite.run?.id ?? "";
    await until(`${requests} requests`, () => site.requests.length >= requests, 5);
    await server.kill("SIGKILL");
  }
  await watcher.round(async () => {
    for (const requests of moments) {
      await watcher.holdDuring(killAt(requests));
      server = await stage.start(["serve"], { ...database, PORT: new URL(url).port });
    }
  });
  const { crawl } = await until("the crawl's end", async () => {
    const run = (await client.request(CrawlRunDocument, { id })).node as CrawlRun;
    return run.finishedAt ? run : undefined;
  });

  const pages: (string | undefined)[] = [];
  for await (const job of client.jobs({ runId: id }))
    if (job.result) pages.push(site.requests.find(({ url }) => url === job.url)?.wanted);
  assert.deepEqual([pages.length, new Set(pages).size, crawl.extracted], [products, products, products]);
  assert.equal(crawl.found, crawl.fetched + crawl.skipped);
  const repeats = site.requests.length - new Set(site.requests.map(({ url }) => url)).size;
  assert.ok(repeats <= 16 * moments.length, `${repeats} requests were repeated`);
  return `each of ${products} products once after ${moments.length} kills; ${repeats} requests repeated; ${await watcher.audit()} alerts`;
}
