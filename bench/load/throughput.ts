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

const WARM_UP = 680;
const PAGES = 2040;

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
  const rounds = Array.from({ length: 7 }, () => {
    const before = process.cpuUsage();
    for (const { bytes, url, attributes } of pages)
      extract(parsePage(bytes, { url }), { pageType: "PRODUCT", attributes });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / pages.length;
  });
  return median(rounds);
}

async function scrapyRate(origin: Origin): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "selvage-scrapy-"));
  const [urls, out] = [join(folder, "urls"), join(folder, "out.jsonl")];
  writeFileSync(urls, origin.urls(WARM_UP).join("\n"));
  const { stdout } = await promisify(execFile)("/usr/bin/python3", [
    new URL("spider.py", import.meta.url).pathname,
    urls,
    out,
  ]);
  const written = readFileSync(out, "utf8").trim().split("\n").length;
  rmSync(folder, { recursive: true });
  if (written !== WARM_UP) throw new Error(`Scrapy wrote ${written} of ${WARM_UP} pages.`);
  return written / Number(stdout);
}

async function crawl(rig: Rig, origin: Origin): Promise<{ rate: number; selvage: number; postgres: number }> {
  await submit(rig.client, origin.urls(WARM_UP));
  await settle(rig.client);
  const before = rig.cpuSeconds();
  const ms = await millisecondsOf(() => submit(rig.client, origin.urls(PAGES)).then(() => settle(rig.client)));
  const after = rig.cpuSeconds();
  const { storage } = await rig.client.request<{ storage: Record<string, number> }, unknown>(
    "{ storage { jobs results pageBytes resultBytes } }",
    {},
  );
  if ((storage.results ?? 0) < WARM_UP + PAGES) throw new Error(`Only ${storage.results} results were stored.`);
  console.log(
    `      stored per page: ${["pageBytes", "resultBytes"].map((name) => `${Math.round((storage[name] ?? 0) / (storage.jobs ?? 1))} ${name}`)}`,
  );
  const perPage = (seconds: number): number => (seconds * 1000) / PAGES;
  return {
    rate: (PAGES * 1000) / ms,
    selvage: perPage(after.selvage - before.selvage),
    postgres: perPage(after.postgres - before.postgres),
  };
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
  await submit(client, origin.urls(PAGES * 2));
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
  const { rate, selvage, postgres } = await crawl(server, origin);
  report(
    "pages a second",
    `${rate.toFixed(1)}, ${(rate / scrapy).toFixed(2)} x Scrapy's ${scrapy.toFixed(1)} (at least 2)`,
    rate >= 2 * scrapy,
  );
  const ratio = (selvage + postgres) / engine;
  report(
    "CPU per page",
    `${selvage.toFixed(1)} ms + Postgres ${postgres.toFixed(1)} ms, ${ratio.toFixed(2)} x the engine's ${engine.toFixed(1)} ms (at most 2.5)`,
    ratio <= 2.5,
  );
  await latency(server, origin);
  await server.stop();

  const embedded = await startRig("embedded");
  const own = (await crawl(embedded, origin)).rate;
  report(
    "embedded database",
    `${own.toFixed(1)} pages a second, ${(own / rate).toFixed(2)} x Postgres (at least 0.5)`,
    own >= rate / 2,
  );
  await embedded.stop();
  origin.stop();
}
