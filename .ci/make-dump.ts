// After `npm run build`: npx tsx .ci/make-dump.ts test/fixtures/dumps/VERSION.dump
// Fills a new installation through its API, and backs it up. test/app/backup.test.ts says what it expects to find.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { serveChangingShop } from "../bench/faults/changing-shop.ts";
import { serveSite } from "../bench/faults/site.ts";
import { Stage } from "../bench/faults/stage.ts";
import { until } from "../bench/faults/waiting.ts";
import * as sdk from "../src/sdk/index.ts";
import { HOUSE, houseUpload, houseValues } from "../test/kit/homes.ts";
import { range, redesignedPage, upload, ware } from "../test/kit/shop.ts";

const stage = new Stage(true, () => 0.5);
const key = "the-operator-key-of-the-tests";
const settings = {
  ...(await stage.database()),
  SELVAGE_OPERATOR_KEY: key,
  SELVAGE_ENCRYPTION_KEY: "the-encryption-key-of-all-the-tests",
};

try {
  const server = await stage.start(["serve"], settings);
  const client = sdk.createClient({ url: server.url, key });

  /** Runs a mutation, and waits for all the work that follows. */
  async function mutate(document, input) {
    const [payload] = Object.values(await client.request(document, { input }));
    assert.deepEqual(payload.errors, []);
    await until(
      "the backlog",
      async () => !Object.values((await client.request(sdk.BacklogDocument)).backlog).some(Boolean),
    );
    return payload;
  }
  const submit = async (pages, pageType = "PRODUCT") =>
    (await mutate(sdk.SubmitJobsDocument, { pages, extractor: { pageType } })).jobs;
  const teach = (jobs, valuesOf) =>
    mutate(sdk.TeachSchemaDocument, { examples: jobs.map(({ id }, n) => ({ jobId: id, values: valuesOf(n) })) });

  const picture = { url: "https://shop.example/logo.png", htmlBase64: "iVBORw0KGgo=", contentType: "image/png" };
  const products = await submit([...range(6).map((n) => upload("shop.example", n)), picture]);
  await teach(products.slice(0, 2), (n) => ({ was: ware(n).price + 15 }));
  await mutate(sdk.SetOverrideDocument, {
    domain: "shop.example",
    pageType: "PRODUCT",
    attributes: [{ name: "notice", type: "TEXT", css: [".notice::text"] }],
  });
  const { workflow } = await mutate(sdk.CreateWorkflowDocument, {
    name: "Prices",
    extractor: {},
    schedule: { cron: "0 6 * * *" },
    credentials: { domains: ["shop.example"], cookies: [{ name: "sid", value: "crumb" }] },
  });
  await mutate(sdk.PauseWorkflowDocument, { id: workflow.id });
  await mutate(sdk.AddWorkflowUrlsDocument, { id: workflow.id, pages: [{ url: "https://shop.example/p/1" }] });
  const receiver = await serveSite(stage, { "/alerts": (response) => response.end() });
  await mutate(sdk.CreateWebhookDocument, {
    url: receiver.url("/prices"),
    workflowId: workflow.id,
    changedFields: ["price"],
  });
  await mutate(sdk.CreateApiKeyDocument, { name: "Wall", role: "VIEWER" });

  await client.definePageType(HOUSE);
  const houses = await submit(
    range(3).map((n) => houseUpload(n)),
    "CUSTOM_HOUSE",
  );
  await teach(houses.slice(0, 2), houseValues);

  const classic = range(3).map((n) => upload("layouts.example", n));
  const modern = range(3, 3).map((n) => ({ ...upload("layouts.example", n), html: redesignedPage(n) }));
  await teach(await submit(classic), (n) => ({ was: ware(n).price + 15 }));
  await teach(await submit(modern), (n) => ({ was: ware(n + 3).price + 15 }));

  const when = [{ field: "price", risesByPercent: 5 }];
  await mutate(sdk.CreateWebhookDocument, {
    url: receiver.url("/alerts"),
    events: ["ITEM_CHANGED"],
    when,
    whenItem: ["GONE"],
  });
  const shop = await serveChangingShop(stage, 3);
  await mutate(sdk.CrawlSiteDocument, { url: shop.url("/"), pageTypes: ["PRODUCT"] });
  shop.change();
  const { nodes } = (await client.request(sdk.WorkflowsDocument)).workflows;
  await mutate(sdk.RunWorkflowDocument, { id: nodes.find(({ id }) => id !== workflow.id).id });
  await mutate(sdk.CreateSavedExportDocument, { name: "Cheap", where: { price: { lt: 20 } } });
  await until("both alerts", () => receiver.visits("/alerts").length === 2);

  assert.equal(await server.kill("SIGTERM"), 0);
  execFileSync(process.execPath, ["dist/app/cli.js", "backup", process.argv[2]], { env: settings, stdio: "inherit" });
} finally {
  await stage.clear();
}
