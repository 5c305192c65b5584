import { expect, test } from "vitest";
import { findChromium } from "../../src/net/browser.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();

const ROUTES = {
  "/p": '<!doctype html><title>Shop</title><div id="root"></div><noscript>Enable JavaScript to run this app.</noscript><script src="/app.js"></script>',
  "/app.js": (_request, response) =>
    response
      .writeHead(200, { "content-type": "text/javascript" })
      .end(`setTimeout(() => { root.innerHTML = '<h1>Copper kettle</h1><p class="price">$49.95</p>' }, 100)`),
};

test("an empty shell's result says that rendering is needed", async () => {
  const site = await serveSite(ROUTES);
  const [{ result }] = await selvage.operator.crawl([site.url("/p")]);
  expect(result).toMatchObject({ values: { price: null }, warnings: [{ code: "NEEDS_RENDERING" }] });
});

test.skipIf(!findChromium() && !process.env.CI)(
  "with render on, the same extractor reads what the scripts wrote",
  async () => {
    const site = await serveSite(ROUTES);
    const [job] = await (
      await workflowOf(selvage.operator, { fetch: { render: true, waitFor: ".price" }, urls: [site.url("/p")] })
    ).run();
    expect(job.result).toMatchObject({ values: { title: "Copper kettle", price: 49.95 }, warnings: [] });
    expect(job.steps.map(({ name }) => name)).toEqual(["ROBOTS", "REQUEST", "RENDER", "EXTRACT"]);
  },
);
