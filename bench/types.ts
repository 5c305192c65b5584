// What page types of their own cost a thousand organizations: the server's memory, and a request's time beside the
// same request of as many organizations with none. Usage: .ci/with-postgres npm run bench:types -- [ORGANIZATIONS]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { startSelvage } from "../src/app/selvage.ts";
import { readSettings } from "../src/app/settings.ts";
import { type Client, CreateOrganizationDocument, createClient, SubmitJobsDocument } from "../src/sdk/index.ts";
import { millisecondsOf, report, settle } from "./load/rig.ts";

const COUNT = Number(process.argv[2] ?? 1000);
const ROUNDS = 3;
const MAX_RATIO = 1.1;
const MAX_MB = 128;
const BUILT_IN = "{ results(first: 10) { nodes { pageType data { ... on Event { title price location } } } } }";
const CUSTOM = BUILT_IN.replace("Event { title price location }", "CustomHouse { title price address }");

const folder = mkdtempSync(join(tmpdir(), "selvage-types-"));
const settings = readSettings({
  PORT: "0",
  SELVAGE_OPERATOR_KEY: "bench",
  SELVAGE_REQUESTS_PER_SECOND: "0",
  SELVAGE_DATA_DIR: folder,
  DATABASE_URL: process.env.TEST_DATABASE_URL,
});
const { url, stop } = await startSelvage(settings, { api: true, worker: true, log: pino({ level: "error" }) });
const operator = createClient({ url, key: "bench" });

async function newOrganization(): Promise<Client> {
  const { createOrganization } = await operator.request(CreateOrganizationDocument, { input: { name: "Tenant" } });
  return createClient({ url, key: createOrganization.secret ?? "" });
}

function heapMb(): number {
  if (!globalThis.gc) throw new Error("Run node with --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

/** The two sides take turns, each going first as often, so that both meet the same load. */
async function compare(pairs: [Client, Client][], queries: [string, string]): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];
  for (const [at, pair] of pairs.entries()) {
    for (const side of at % 2 ? ([0, 1] as const) : ([1, 0] as const))
      times[side].push(await millisecondsOf(() => pair[side].request(queries[side], {})));
  }
  return [median(times[0]), median(times[1])];
}

const inWords = ([base, own]: [number, number]): string =>
  `${(own / base).toFixed(2)} x (${own.toFixed(2)} ms against ${base.toFixed(2)} ms, medians)`;

function reportRatio(measure: string, times: [number, number]): void {
  report(measure, inWords(times), times[1] / times[0] <= MAX_RATIO);
}

const pairs: [Client, Client][] = [];
while (pairs.length < COUNT) pairs.push([await newOrganization(), await newOrganization()]);
await compare(pairs, [BUILT_IN, BUILT_IN]);
const before = heapMb();

for (const [at, [, own]] of pairs.entries())
  await own.definePageType({
    name: "House",
    preset: "REAL_ESTATE_LISTING",
    fields: [{ name: `own_${at}`, kind: "TEXT" }],
  });
console.log(`      the first request after a change: ${inWords(await compare(pairs, [BUILT_IN, CUSTOM]))}`);
reportRatio(`${COUNT} organizations in turn`, await compare(Array(ROUNDS).fill(pairs).flat(), [BUILT_IN, CUSTOM]));
const grown = heapMb() - before;
report(`heap for ${COUNT} organizations' types`, `${grown.toFixed(0)} MB`, grown <= MAX_MB);

const [busy] = pairs as [[Client, Client]];
const pages = Array.from({ length: 10 }, (_, n) => ({
  url: `https://homes.example/${n}`,
  html: `<h1>Lot ${n}</h1><p>€${n + 5}`,
}));
for (const [client, pageType] of [
  [busy[0], "EVENT"],
  [busy[1], "CUSTOM_HOUSE"],
] as const) {
  await client.request(SubmitJobsDocument, { input: { pages, extractor: { pageType } } });
  await settle(client);
}
reportRatio("ten results with their data", await compare(Array(COUNT).fill(busy), [BUILT_IN, CUSTOM]));

await stop();
rmSync(folder, { recursive: true });
