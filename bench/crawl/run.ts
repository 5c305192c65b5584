// npm run bench:crawl -- [--seed N] [--orders N] [--server] [--alone] [--requests] [part of a site's name]
// --server crawls through a server on a scratch database, --alone leaves out the peer, --requests lists the needless ones.
// --orders crawls each site in that many orders of URLs and responses, with no network, and shows the worst.
import { parseArgs } from "node:util";
import { createClient } from "../../src/sdk/index.ts";
import { OPERATOR_KEY, Stage } from "../faults/stage.ts";
import { breadthFirst } from "./breadth-first.ts";
import { type Crawler, type Figures, focused, measure, meetsTargets } from "./measure.ts";
import { shuffled } from "./shuffled.ts";
import { range, type Site } from "./site.ts";
import { foodBlog, jobBoard } from "./sites/listings.ts";
import { facetedShop, mappedShop } from "./sites/shops.ts";
import { manual, newsSite } from "./sites/texts.ts";
import { oldShop, opaqueShop } from "./sites/unusual.ts";

const flag = { type: "boolean", default: false } as const;
const { values, positionals } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    orders: { type: "string" },
    server: flag,
    alone: flag,
    requests: flag,
  },
  allowPositionals: true,
});
const sites = [mappedShop, facetedShop, newsSite, manual, opaqueShop, oldShop, jobBoard, foodBlog]
  .map((make) => make(Number(values.seed)))
  .filter(({ name }) => name.includes(positionals[0] ?? ""));

async function throughServer(stage: Stage): Promise<Crawler> {
  const client = createClient({ url: (await stage.start(["serve"], await stage.database())).url, key: OPERATOR_KEY });
  return async (_fetcher, url, pageTypes, maxPages) => {
    const run = await client.crawlSite({ url, pageTypes, maxPages });
    const results: string[] = [];
    for await (const job of client.jobs({ runId: run.id })) if (job.result) results.push(job.finalUrl ?? job.url);
    return results;
  };
}

async function worstOf(site: Site, orders: number): Promise<Figures> {
  const crawlIn = shuffled(site);
  const all: Figures[] = [];
  for (const order of range(orders)) all.push(await crawlIn(order));
  const faultsOf = ({ twice, wrong, acts }: Figures): number => twice + wrong + acts;
  return all.sort((a, b) => faultsOf(b) - faultsOf(a) || a.found - b.found || b.cost - a.cost)[0] as Figures;
}

function rowOf(site: string, crawler: string, { found, twice, wrong, cost, acts, requests }: Figures): string {
  const cells = [`${(100 * found).toFixed(1)}%`, twice, wrong, requests.length, cost.toFixed(2), acts];
  return `| ${[site, crawler, ...cells].join(" | ")} |`;
}

const stage = new Stage(true, Math.random);
try {
  const crawler = values.server ? await throughServer(stage) : focused;
  console.log("| Site | Crawler | Found | Twice | Wrong | Requests | Per page, beyond lists | Links that act |");
  console.log(`${"|---".repeat(8)}|`);
  for (const site of sites) {
    const figures = await (values.orders ? worstOf(site, Number(values.orders)) : measure(site, crawler));
    console.log(rowOf(`${site.name} (${site.wanted})`, "Selvage", figures));
    if (!meetsTargets(figures)) process.exitCode = 1;
    if (!values.alone) console.log(rowOf("", "breadth-first", await measure(site, breadthFirst)));
    const seen = new Set<string | undefined>();
    for (const { url, wanted, leads } of values.requests ? figures.requests : []) {
      if (!(wanted ?? leads) || seen.has(wanted ?? leads)) console.log(url.replace(/^.*?\/\/[^/]*/, ""));
      seen.add(wanted ?? leads);
    }
  }
} finally {
  await stage.clear();
}
