import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Client,
  createClient,
  type JobFieldsFragment,
  SchemaDocument,
  SubmitJobsDocument,
} from "../../sdk/index.ts";
import { newSecret } from "../../services/authentication.ts";
import { MARKED_UP, openShop, type Shop, WARES } from "../demo/shop.ts";
import { startSelvage } from "../selvage.ts";
import { readSettings } from "../settings.ts";

/** Runs the product on a scratch database against a shop of its own, through the public API. */
export async function demo(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "selvage-demo-"));
  const key = newSecret();
  const settings = readSettings({
    PORT: "0",
    SELVAGE_DATA_DIR: folder,
    SELVAGE_OPERATOR_KEY: key,
    SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1",
    SELVAGE_HOST_DELAY_MS: "0",
  });
  console.log("Starting Selvage and a small shop on loopback...");
  const selvage = await startSelvage(settings, { api: true, worker: true });
  const shop = await openShop();
  try {
    await tour(createClient({ url: selvage.url, key }), shop);
  } finally {
    await selvage.stop();
    shop.close();
    await rm(folder, { recursive: true });
  }
}

async function tour(client: Client, shop: Shop): Promise<void> {
  const urls = WARES.map(shop.urlOf);

  console.log("\nPages with JSON-LD:\n");
  await crawl(client, urls.slice(0, MARKED_UP));

  const { schema } = await client.request(SchemaDocument, { domain: "127.0.0.1" });
  console.log(`\nFrom them Selvage learnt version ${schema?.version} of the shop's schema:\n`);
  for (const { name, selectors } of schema?.attributes ?? [])
    console.log(`  ${name.padEnd(14)}${selectors[0]?.expression}`);

  console.log("\nThe schema reads pages that have no structured data:\n");
  await crawl(client, urls.slice(MARKED_UP));
}

async function crawl(client: Client, urls: string[]): Promise<void> {
  const input = { pages: urls.map((url) => ({ url })), extractor: {}, waitSeconds: 60 };
  const { submitJobs } = await client.request(SubmitJobsDocument, { input });
  for (const job of submitJobs.jobs) console.log(`  ${describe(job)}`);
}

function describe({ url, status, failure, result }: JobFieldsFragment): string {
  if (result?.data.__typename !== "Product") return `${url} ${status} ${failure?.message ?? ""}`;
  const { title, price, currency, sku, availability } = result.data;
  const source = result.evidence.find(({ field }) => field === "price")?.source;
  const cells = [`${title}`.padEnd(20), `${price} ${currency}`.padStart(10), sku, `${availability}`.padEnd(12)];
  return `${cells.join("  ")}  score ${result.qualityScore.composite}, price from ${source}`;
}
