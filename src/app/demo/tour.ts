import { setTimeout as sleep } from "node:timers/promises";
import * as sdk from "../../sdk/index.ts";
import { PRODUCTS } from "./products.ts";
import type { Shop } from "./shop.ts";

const DOMAIN = "127.0.0.1";

/** Crawls and learns the shop, is taught a field, and heals after a redesign, all through the public API. */
export async function tour(client: sdk.Client, shop: Shop): Promise<void> {
  const urls = PRODUCTS.map(shop.urlOf);

  console.log(`\nFrom the home page, ${shop.home}, Selvage finds the products:\n`);
  const run = await client.crawlSite({ url: shop.home, pageTypes: ["PRODUCT"] });
  const jobs: sdk.JobFieldsFragment[] = [];
  for await (const job of client.jobs({ runId: run.id })) if (job.result) jobs[urls.indexOf(job.url)] = job;
  for (const { result } of jobs) console.log(`  ${describe(result)}`);
  const { found, fetched, extracted } = run.crawl;
  console.log(`\nIt found ${found} URLs, fetched ${fetched} and extracted ${extracted}.`);
  await untilIdle(client);
  const { schema } = await client.request(sdk.SchemaDocument, { domain: DOMAIN });
  console.log("\nFrom them Selvage learnt the shop's schema:\n");
  for (const { name, selectors } of schema?.attributes ?? [])
    console.log(`  ${name.padEnd(14)}${selectors[0]?.expression}`);

  const examples = jobs.slice(0, 2).map(({ id }, index) => ({ jobId: id, values: { shelf: PRODUCTS[index]?.shelf } }));
  await client.request(sdk.TeachSchemaDocument, { input: { examples } });
  console.log(
    "\nTwo examples teach it the shelf. The schema also reads the last three pages, which have no JSON-LD:\n",
  );
  await submit(client, urls);

  console.log("\nNow the shop is redesigned:\n");
  const { eventCursor: after } = await client.request(sdk.EventCursorDocument);
  const done = new AbortController();
  const told = new Set<string>();
  const narrating = narrate(client, after, told, done.signal);
  shop.redesign();
  // The last events are on their way when the backlog empties.
  for (const { id } of await submit(client, urls, { quietly: true })) {
    const result = (await client.request(sdk.JobDocument, { id })).job?.result;
    while (result && result.revision > 1 && !told.has(result.id)) await Promise.race([narrating, sleep(50)]);
  }
  await sleep(500);
  done.abort();
  await narrating;
}

/** `told` gathers the ids of the revisions that it has printed. */
async function narrate(client: sdk.Client, after: string, told: Set<string>, signal: AbortSignal): Promise<void> {
  async function each<Data>(
    operation: sdk.Operation<Data, { after?: string | null }>,
    lineOf: (data: Data) => string | undefined,
  ): Promise<void> {
    for await (const data of client.subscribe(operation, { after }, { signal })) {
      const line = lineOf(data);
      if (line) console.log(`  ${line}`);
    }
  }
  await Promise.all([
    each(sdk.JobFinishedDocument, ({ jobFinished: { job } }) => `extracted  ${describe(job?.result)}`),
    each(sdk.ScoreChangedDocument, ({ scoreChanged: { previous, current } }) =>
      previous?.state === current.state ? undefined : `health is ${current.state} ${current.driftingFields.join(", ")}`,
    ),
    each(sdk.SchemaPublishedDocument, ({ schemaPublished: { schema } }) => `version ${schema.number} is published`),
    each(sdk.ResultRevisedDocument, ({ resultRevised: { result } }) => {
      if (result) told.add(result.id);
      return `revised    ${describe(result)}`;
    }),
  ]);
}

async function submit(client: sdk.Client, urls: string[], { quietly = false } = {}): Promise<sdk.JobFieldsFragment[]> {
  const input = { pages: urls.map((url) => ({ url })), extractor: {}, waitSeconds: 60 };
  const { jobs } = (await client.request(sdk.SubmitJobsDocument, { input })).submitJobs;
  for (const job of quietly ? [] : jobs) console.log(`  ${job.failure?.message ?? describe(job.result)}`);
  await untilIdle(client);
  return jobs;
}

async function untilIdle(client: sdk.Client): Promise<void> {
  while (Object.values((await client.request(sdk.BacklogDocument)).backlog).some(Boolean)) await sleep(50);
}

function describe(result: sdk.ResultFieldsFragment | null | undefined): string {
  if (result?.data.__typename !== "Product") return "no result";
  const { title, price, currency, sku, availability } = result.data;
  const source = result.evidence.find(({ field }) => field === "price")?.source;
  const shelf = result.customFields.map(({ value }) => `shelf ${value}`.padEnd(10));
  const cells = [
    `${title}`.padEnd(18),
    `${price} ${currency}`.padStart(9),
    sku,
    `${availability}`.padEnd(12),
    ...shelf,
  ];
  return `${cells.join("  ")}  score ${Math.round(result.qualityScore.composite)}, price from ${source}`;
}
