import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { discover, extract, parsePage } from "selvage/engine";
import { groupBy, loadSet } from "../accuracy/corpus.ts";
import { median } from "../engine/measure.ts";
import { backlogOf, millisecondsOf, type Rig, report, settle, startOrigin, startRig, submit } from "./rig.ts";

/** Selvage learns the schemas from the first pages, and V8 goes on compiling the engine for over a thousand. */
const WARM_UP = 2040;
const PAGES = 2720;
/** For Scrapy, which needs no warm-up. */
const PEER_PAGES = 680;

type Origin = Awaited<ReturnType<typeof startOrigin>>;

/** Milliseconds of CPU for `parsePage` and `extract` with a schema, once warm. */
function engineCost(corpus: string): number {
  const sites = groupBy(loadSet(corpus, "zyte-products"), ({ site }) => site).map((cases) => {
    const { attributes } = discover(
      cases.map(({ bytes, url }) => parsePage(bytes, { url })),
      { pageType: "PRODUCT", shared: true },
    );
    return cases.map((one) => ({ ...one, attributes }));
  });
  const pages = sites.flat();
  const rounds = Array.from({ length: 20 }, () => {
    const before = process.cpuUsage();
    for (const { bytes, url, attributes } of pages)
      extract(parsePage(bytes, { url }), { pageType: "PRODUCT", attributes });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / pages.length;
  });
  return median(rounds.slice(-7));
}

async function scrapyRate(origin: Origin): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "selvage-scrapy-"));
  const [urls, out] = [join(folder, "urls"), join(folder, "out.jsonl")];
  writeFileSync(urls, origin.urls(PEER_PAGES).join("\n"));
  const { stdout } = await promisify(execFile)("/usr/bin/python3", [
    new URL("spider.py", import.meta.url).pathname,
    urls,
    out,
  ]);
  const written = readFileSync(out, "utf8").trim().split("\n").length;
  rmSync(folder, { recursive: true });
  if (written !== PEER_PAGES) throw new Error(`Scrapy wrote ${written} of ${PEER_PAGES} pages.`);
  return written / Number(stdout);
}

interface Cost {
  /** Pages a second. */
  rate: number;
  /** Milliseconds of CPU per page. */
  selvage: number;
  postgres: number;
}

async function storageOf({ client }: Rig): Promise<Record<"jobs" | "results" | "pageBytes" | "resultBytes", number>> {
  const query = "{ storage { jobs results pageBytes resultBytes } }";
  return (await client.request<{ storage: Awaited<ReturnType<typeof storageOf>> }, unknown>(query, {})).storage;
}

async function crawl(rig: Rig, urls: string[]): Promise<Cost> {
  const { results } = await storageOf(rig);
  const before = rig.cpuSeconds();
  const ms = await millisecondsOf(() => submit(rig.client, urls).then(() => settle(rig.client)));
  const after = rig.cpuSeconds();
  const stored = (await storageOf(rig)).results - results;
  if (stored < urls.length) throw new Error(`Only ${stored} of ${urls.length} results were stored.`);
  const perPage = (seconds: number): number => (seconds * 1000) / urls.length;
  return {
    rate: (urls.length * 1000) / ms,
    selvage: perPage(after.selvage - before.selvage),
    postgres: perPage(after.postgres - before.postgres),
  };
}

const cpuOf = ({ selvage, postgres }: Cost): number => selvage + postgres;
const cpuText = ({ selvage, postgres }: Cost): string =>
  `${selvage.toFixed(1)} ms + Postgres ${postgres.toFixed(1)} ms`;

async function recrawl(rig: Rig, how: string, urls: string[], changed: Cost): Promise<void> {
  const cost = await crawl(rig, urls);
  const share = cpuOf(cost) / cpuOf(changed);
  report(
    `an unchanged page, ${how}`,
    `${cpuText(cost)}, ${share.toFixed(2)} x a new page (at most 0.25)`,
    share <= 0.25,
  );
}

async function p99(query: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < 400) times.push(await sleep(10).then(() => millisecondsOf(query)));
  return times.sort((a, b) => a - b)[395] ?? 0;
}

async function latency({ client }: Rig, origin: Origin): Promise<void> {
  const [id] = await submit(client, origin.urls(1));
  await settle(client);
  const query = (): Promise<unknown> =>
    client.request("query($id: ID!) { job(id: $id) { status result { values } } }", { id });
  const idle = await p99(query);
  await submit(client, origin.urls(PAGES));
  const busy = await p99(query);
  if ((await backlogOf(client)) === 0) throw new Error("The queue ran dry before the last query.");
  report(
    "job query p99",
    `${busy.toFixed(1)} ms saturated, ${idle.toFixed(1)} ms idle (at most 5 x or 50 ms)`,
    busy <= Math.max(5 * idle, 50),
  );
}

export async function throughput(corpus: string): Promise<void> {
  const origin = await startOrigin(corpus);
  const engine = engineCost(corpus);
  const scrapy = await scrapyRate(origin);

  const server = await startRig("postgres");
  await crawl(server, origin.urls(WARM_UP));
  const [whole, revalidated] = [origin.urls(PAGES / 2), origin.urls(PAGES / 2).map((url) => url.replace("/p/", "/v/"))];
  const cost = await crawl(server, [...whole, ...revalidated]);
  const { rate } = cost;
  report(
    "pages a second",
    `${rate.toFixed(1)}, ${(rate / scrapy).toFixed(2)} x Scrapy's ${scrapy.toFixed(1)} (at least 3)`,
    rate >= 3 * scrapy,
  );
  const ratio = cpuOf(cost) / engine;
  report(
    "CPU per page",
    `${cpuText(cost)}, ${ratio.toFixed(2)} x the engine's ${engine.toFixed(1)} ms (at most 2.5)`,
    ratio <= 2.5,
  );
  const { jobs, pageBytes, resultBytes } = await storageOf(server);
  console.log(
    `      stored per page: ${Math.round(pageBytes / jobs)} bytes of page, ${Math.round(resultBytes / jobs)} of result`,
  );
  await recrawl(server, "sent again", whole, cost);
  await recrawl(server, "HTTP 304", revalidated, cost);
  await latency(server, origin);
  await server.stop();

  const embedded = await startRig("embedded");
  await crawl(embedded, origin.urls(WARM_UP));
  const own = (await crawl(embedded, origin.urls(PAGES / 2))).rate;
  report(
    "embedded database",
    `${own.toFixed(1)} pages a second, ${(own / rate).toFixed(2)} x Postgres (at least 0.5)`,
    own >= rate / 2,
  );
  await embedded.stop();
  origin.stop();
}
