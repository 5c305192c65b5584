// npm run bench:frontier -- [URLS]
// A crawl whose frontier is seeded by SQL, beside another organization's jobs. On the embedded database, or that of TEST_DATABASE_URL.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { pino } from "pino";
import { startSelvage } from "../../src/app/selvage.ts";
import { readSettings } from "../../src/app/settings.ts";
import { transact } from "../../src/db/transaction.ts";
import { groupIdFor } from "../../src/engine/crawl/focus.ts";
import * as sdk from "../../src/sdk/index.ts";
import { openCrawl } from "../../src/services/jobs/crawling.ts";
import { settleLater } from "../../src/services/jobs/run-endings.ts";
import { productPage } from "../../test/kit/shop.ts";
import { OPERATOR_KEY, Stage } from "../faults/stage.ts";
import { until } from "../faults/waiting.ts";
import { serve } from "./site.ts";

const PAGES = 100;
const stage = new Stage(true, Math.random);
const variables = {
  ...{ PORT: "0", SELVAGE_OPERATOR_KEY: OPERATOR_KEY, SELVAGE_ENCRYPTION_KEY: OPERATOR_KEY, SELVAGE_MIN_FREE_MB: "0" },
  ...{ SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1,localhost", SELVAGE_HOST_DELAY_MS: "0", ...(await stage.database()) },
};
const selvage = await startSelvage(readSettings(variables), { api: true, worker: true, log: pino({ level: "error" }) });
stage.afterwards(() => selvage.stop());
const { db } = selvage.platform;
const crawler = sdk.createClient({ url: selvage.url, key: OPERATOR_KEY });
const { createOrganization } = await crawler.request(sdk.CreateOrganizationDocument, { input: { name: "Neighbour" } });
const neighbour = sdk.createClient({ url: selvage.url, key: createOrganization.secret ?? "" });

async function crawlWith(urls: number): Promise<string> {
  // Until the frontier is seeded, the start page is put off.
  let isSeeded = false;
  const site = await serve({
    ...{ name: "", start: "/", pageTypes: [], wanted: 0 },
    answer({ pathname }) {
      if (pathname === "/")
        return isSeeded ? { body: "<h1>Shop</h1>" } : { status: 503, headers: { "retry-after": "3" } };
      return pathname.startsWith("/p/") ? { body: productPage(Number(pathname.slice(3))) } : undefined;
    },
  });
  stage.afterwards(site.close);
  const input = { url: site.url, pageTypes: ["PRODUCT" as const], maxPages: 1_000_000 };
  const id = (await crawler.request(sdk.CrawlSiteDocument, { input })).crawlSite.run?.id ?? "";
  const run = await db.selectFrom("workflowRuns").selectAll().orderBy("id", "desc").executeTakeFirstOrThrow();
  await transact(db, async (tx) => {
    const { state } = (await openCrawl(tx, run.id)) ?? {};
    if (!state) throw new Error("The run has no crawl.");
    const groupId = groupIdFor(state.groups, "link", "/p/#");
    await sql`
      insert into frontier select ${run.workflowId}, md5(key)::uuid, key, 'PAGE', 'http://' || key, ${run.id}, 'WAITING', ${groupId}, 1, false
      from generate_series(1, ${urls}::int) n, concat(${`${new URL(site.url).host}/p/`}::text, n) key order by 2`.execute(
      tx.db,
    );
    Object.assign(state.groups[groupId] ?? {}, { waiting: urls });
    state.counts.WAITING = urls;
    settleLater(tx, run.id);
    isSeeded = true;
  });

  await until("the first products", () => site.requests.length > 30);
  const [start, before] = [performance.now(), site.requests.length];
  const waits: number[] = [];
  while (site.requests.length < before + PAGES) {
    const asked = performance.now();
    await neighbour.extract({ url: `https://neighbour.example/${waits.length}`, html: productPage(1) });
    waits.push(performance.now() - asked);
    await sleep(200);
  }
  const rate = (1000 * (site.requests.length - before)) / (performance.now() - start);
  const { run: ended } = (await crawler.request(sdk.CancelRunDocument, { input: { id } })).cancelRun;
  globalThis.gc?.();
  const median = waits.sort((a, b) => a - b)[waits.length >> 1] ?? 0;
  const heap = process.memoryUsage().heapUsed / 2 ** 20;
  return `| ${ended?.crawl?.found} | ${rate.toFixed(1)} | ${median.toFixed(0)} | ${heap.toFixed(0)} |`;
}

try {
  await neighbour.extract({ url: "https://neighbour.example/first", html: productPage(1) });
  console.log("| URLs | Pages a second | Another organization's page, median ms | Heap, MB |\n|---|---|---|---|");
  for (const urls of [1000, Number(process.argv[2] ?? 1_000_000)]) console.log(await crawlWith(urls));
} finally {
  await stage.clear();
}
