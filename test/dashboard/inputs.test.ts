import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { warcResponse } from "../kit/archives.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";
import { button, dashboardTest, openAs, openLink, region, soon, textOf } from "./kit.ts";

const selvage = await runSelvage();
const choose = (page, name, buffer) => page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer });

/** Types into a filter and clicks a button in one go, so that no redraw can come between leaving one and the other. */
async function clickAfterTyping(page, label, text, name) {
  await soon(() => button(page, name).isEnabled()).toBe(true);
  await page.getByLabel(label).fill(text);
  await button(page, name).evaluate(async (element) => {
    element.focus();
    await Promise.resolve();
    element.click();
  });
}

dashboardTest("actions take a filter that was typed without Enter, and a date can be typed quickly", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1), upload("other.example", 2)]);
  const page = await openAs(selvage, user, "/results");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    clickAfterTyping(page, "Domain", "shop.example", "Export JSONL"),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ domain: "shop.example" });

  await page.getByLabel("From").pressSequentially("03032026");
  await page.getByLabel("To", { exact: true }).pressSequentially("04042026");
  await soon(() => page.url()).toContain("from=2026-03-03&to=2026-04-04");
  expect(await page.getByLabel("From").inputValue()).toBe("2026-03-03");

  const held = heldRoute(productPage(1));
  const sites = [await serveSite({ "/p": held.route }), await serveSite({ "/p": held.route }, "localhost")];
  const { jobs } = await user.submit({ pages: sites.map((site) => ({ url: site.url("/p") })) });
  const statuses = () => soon(() => Promise.all(jobs.map(async ({ id }) => (await user.job(id)).status)));
  await page.goto(new URL("/jobs", selvage.url).href);
  await clickAfterTyping(page, "Domain", "localhost", "Cancel unfinished");
  await statuses().toEqual(["FETCHING", "CANCELLED"]);
  await clickAfterTyping(page, "Domain", "", "Cancel unfinished");
  await statuses().toEqual(["CANCELLED", "CANCELLED"]);

  held.release();
  await page.getByLabel("Status").selectOption("CANCELLED");
  await clickAfterTyping(page, "Domain", "127.0.0.1", "Retry all");
  await statuses().toEqual(["COMPLETED", "CANCELLED"]);
});

dashboardTest(
  "a page that Chromium saved and an archive are read, and a file never passes for a live URL",
  async () => {
    const user = await selvage.newOrganization();
    const legacy = Buffer.from(productPage(1, { title: "Crème jug" }), "latin1");
    const site = await serveSite({
      "/saved": answer(200, { "content-type": "text/html; charset=windows-1252" }, legacy),
      "/live": productPage(2),
    });
    const visited = await openLink(site.url("/saved"));
    const snapshot = await (await visited.context().newCDPSession(visited)).send("Page.captureSnapshot");
    const results = async () =>
      (await user.request(sdk.ResultsDocument)).results.nodes.map(({ job, values }) => [job.url, values.price]);

    const page = await openAs(selvage, user, "/start");
    await choose(page, "jug.mhtml", Buffer.from(snapshot.data));
    await button(page, "Extract").click();
    await textOf(region(page, "Values")).toContain("Crème jug");

    await choose(page, "old.html.gz", gzipSync(productPage(3)));
    await page.getByLabel("URL").fill(site.url("/live"));
    await button(page, "Extract").click();
    await textOf(region(page, "Values")).toContain(ware(2).title);
    await choose(page, "old.html.gz", gzipSync(productPage(3)));
    await button(page, "Extract").click();
    await page.getByText("does not say where it came from").waitFor();
    expect(await results()).toEqual([
      ["https://uploads.example/old.html.gz", ware(3).price],
      [site.url("/live"), ware(2).price],
      [site.url("/saved"), ware(1).price],
    ]);

    const records = range(4).map((n) =>
      gzipSync(warcResponse(`https://shop.example/p/${n}`, productPage(n), { status: n === 3 ? 404 : 200 })),
    );
    await choose(page, "crawl.warc.gz", Buffer.concat(records));
    await button(page, "Extract").click();
    await page.getByText("3 pages submitted").waitFor();
    await textOf(page.getByRole("alert")).toMatch(/p\/3: .*404/);
    await user.settle();
    expect((await results()).slice(0, 3)).toEqual([2, 1, 0].map((n) => [`https://shop.example/p/${n}`, ware(n).price]));
  },
);

dashboardTest("spreadsheet rows and a long CSV go into a workflow, and a double click removes one URL", async () => {
  const user = await selvage.newOrganization();
  const { id, now } = await workflowOf(user);
  await workflowOf(user, { name: "Careers", extractor: { pageType: "LINK_LIST" }, follow: { workflowId: id } });
  const item = (n) => `https://shop.example/item-${n}`;
  const page = await openAs(selvage, user, `/workflows/${encodeURIComponent(id)}`);
  const shown = () => textOf(region(page, "URLs").locator("tbody .clip"));

  await page
    .getByLabel("URLs to add")
    .fill(`\t${item(1)}\t12\nJug\t${item(2)}\t7\nPot\tnone yet\t3\nPan\t${item(3)}\t4`);
  await button(page, "Add").click();
  await textOf(page.getByRole("alert")).toContain("Line 3: A URL starts with");
  await shown().toBe([3, 2, 1].map(item).join("\n"));

  // The row is gone by the time of the second click, which lands on the next row's button.
  await button(page, "Remove").first().click();
  await shown().toBe([2, 1].map(item).join("\n"));
  await button(page, "Remove").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  const rows = range(2500, 10).map((n) => `${n};${item(n)};${item(n)}.jpg`);
  await choose(page, "urls.csv", Buffer.from(`\ufeffsku;page;image\r\n${rows.join("\r\n")}`, "utf16le"));
  await button(page, "Add").click();
  await textOf(page.getByRole("alert")).toContain("Choose one with Column");
  await page.getByLabel("Column").fill("page");
  await button(page, "Add").click();
  await page.getByText("Added: 2,500.").waitFor();
  expect((await now()).urlCount).toBe(2502);
  await textOf(region(page, "URLs").locator("tbody tr").first()).toMatch(/item-2509\s+2509/);

  await button(page, "Delete").click();
  await textOf(page.getByRole("alert")).toContain('found by "Careers"');
});
