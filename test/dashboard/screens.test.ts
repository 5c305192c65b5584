import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { HOUSE, houseUpload } from "../kit/homes.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, redesignedPage, upload, ware } from "../kit/shop.ts";
import { audit, button, clickStored, dashboardTest, link, openAs, region, soon, textOf } from "./kit.ts";

const selvage = await runSelvage();
const DOMAIN = "/domains/shop.example/product";

dashboardTest("a redesign heals on the screen with no reload, and its version is rolled back and pinned", async () => {
  const user = await selvage.newOrganization();
  const shelf = (n) => `${"ABC"[n % 3]}-${n + 12}`;
  const before = (n) =>
    productPage(n, { markup: false }).replace("</main>", `<p>Shelf <i class="shelf">${shelf(n)}</i></p></main>`);
  const after = (n) =>
    redesignedPage(n, `<div class="x7"><span>Shelf</span> <span class="x8">${shelf(n)}</span></div>`);
  async function crawl(design, count) {
    const jobs = await user.crawl(range(count).map((n) => ({ url: `https://shop.example/p/${n}`, html: design(n) })));
    await user.settle();
    return jobs;
  }
  const examples = (await crawl(before, 2)).map(({ id }, n) => ({ jobId: id, values: { shelf: shelf(n) } }));
  await user.mutate(sdk.TeachSchemaDocument, { examples });
  await crawl(before, 10);
  const inForce = async () => (await user.request(sdk.DomainDocument, { name: "shop.example" })).domain.schema;
  const taught = await inForce();
  await user.mutate(sdk.PinSchemaDocument, { id: taught.id });

  const page = await openAs(selvage, user, DOMAIN);
  await textOf(region(page, "Health")).toContain("Healthy");
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  // The pin holds the heal back, so that the drift stays long enough to be seen.
  await crawl(after, 6);
  await textOf(region(page, "Health")).toMatch(/Degraded.*shelf/s);
  const newest = region(page, "Versions").locator("details").first();
  await newest.locator("summary").click();
  await button(page, "Unpin").click();
  await soon(inForce).toMatchObject({ isPinned: false });
  await crawl(after, 7);

  await textOf(region(page, "Health")).toContain("Healthy");
  await page.getByText(`Healed: v${taught.number + 1}`).waitFor();
  await textOf(region(page, "Run log")).toMatch(/Heal\s+Published/);
  await textOf(newest.locator("summary strong")).toBe(`v${taught.number + 1}`);
  await newest.locator("summary").click();
  await textOf(newest.locator("ins")).toContain("Shelf");
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  await button(newest, "Roll back").click();
  await textOf(newest).toContain("Rolled back");
  await button(region(page, "Versions").locator("details").nth(1), "Pin").click();
  await soon(inForce).toMatchObject({ id: taught.id, isPinned: true });
  await textOf(region(page, "Health").locator("..")).toContain("is pinned");

  await button(page, "Unpin").waitFor();
  expect(await button(page, "Roll back").count()).toBe(0);
  await button(page, "Unpin").click();
  await soon(inForce).toMatchObject({ isPinned: false });
  await button(region(page, "Overrides and taught fields"), "Remove shelf").click();
  await soon(async () => (await inForce()).attributes.map(({ name }) => name)).not.toContain("shelf");
});

dashboardTest(
  "a workflow is made, run, delivered and exported, and every screen passes axe",
  { timeout: 180_000 },
  async () => {
    const user = await selvage.newOrganization();
    const site = await serveSite({ "/p": productPage(0), "/hook": answer(204) });
    const page = await openAs(selvage, user, "/deliveries");
    await button(page, "New webhook").click();
    await page.getByLabel("URL", { exact: true }).fill(site.url("/hook"));
    await button(page, "Create").click();
    await page.getByText(/^whsec_/).waitFor();

    await link(page, "Workflows").click();
    await button(page, "New workflow").click();
    await page.getByLabel("Name").fill("Prices");
    await button(page, "Create").click();
    await page.getByLabel("URLs to add").fill(`${site.url("/p")}\n${site.url("/gone")}`);
    await button(page, "Add").click();
    await page.getByText("2 URLs").waitFor();
    await button(page, "Run now").click();
    await textOf(region(page, "Latest runs")).toMatch(/1 of 2\s*1 failed/);
    const workflowPath = new URL(page.url()).pathname;

    await link(page, "Jobs").click();
    await page.getByLabel("Status").selectOption("FAILED");
    await page.reload();
    await textOf(page.locator("tbody tr")).toMatch(/^\S+\/gone\s+HTTP error[^\n]*404[^/]*$/);

    await user.crawl([upload("shop.example", 1, { price: 21 })]);
    const [job] = await user.crawl([upload("shop.example", 1)]);
    await link(page, "Results").click();
    await page.getByLabel("Domain").fill("shop.example");
    await page.getByLabel("Latest per URL").click();
    await soon(() => page.locator("tbody tr").count()).toBe(1);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export JSONL").click()]);
    expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ price: ware(1).price });

    const screens = {
      [`/start?job=${encodeURIComponent(job.id)}`]: "Offer.price",
      "/domains": "shop.example",
      [DOMAIN]: "Fields over time",
      [`${DOMAIN}/workbench`]: "Check on other pages",
      "/jobs": "HTTP error",
      [`/jobs/${encodeURIComponent(job.id)}`]: "Price history",
      "/results": ware(1).title,
      "/check": "Values of low confidence",
      "/page-types": "Built in",
      "/page-types/product": "Click the fields",
      "/workflows": "Prices",
      [workflowPath]: "Latest runs",
      "/deliveries": "HTTP 204",
      "/keys": "First key",
      "/nowhere": "There is no such screen",
    };
    for (const [path, text] of Object.entries(screens)) {
      await page.goto(new URL(path, selvage.url).href);
      await page.locator("main").getByText(text).first().waitFor();
      await audit(page, path);
    }
    await page.goto(new URL(workflowPath, selvage.url).href);
    for (const name of ["General", "Fetching", "Credentials", "Feeds", "Following"])
      await button(region(page, name), "Edit").click();
    for (const name of ["Add a header", "Add a feed"]) await button(page, name).click();
    await audit(page, "a workflow's forms");
    await button(page, "Sign out").click();
    await page.getByLabel("API key").waitFor();
    await audit(page, "the sign-in");
  },
);

dashboardTest("a key made on the screen sees only what it may do, and is signed out when revoked", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1)]);
  const owner = await openAs(selvage, user, "/keys");
  await owner.getByLabel("Name").fill("Reader");
  await button(owner, "Create").click();

  const reader = await openAs(selvage, { key: await owner.getByText(/^slv_/).innerText() }, DOMAIN);
  await region(reader, "Versions").locator("summary").first().click();
  expect(await reader.getByRole("navigation").getByRole("link").allInnerTexts()).toEqual([
    "Data",
    "Alerts",
    "Workflows",
    "Crawls",
    "Page types",
    "Domains",
    "Jobs",
    "Results",
    "Deliveries",
  ]);
  expect(await reader.getByText(/^(?:Pin|Open workbench)$/).count()).toBe(0);
  await reader.getByText("Live", { exact: true }).waitFor();

  await button(owner.getByRole("row", { name: /^Reader/ }), "Revoke").click();
  await textOf(reader.getByRole("alert")).toContain("not valid");
});

dashboardTest("a list page is shown as rows, and a click on one cell overrides its column", async () => {
  const user = await selvage.newOrganization();
  const card = (n) =>
    `<li class="product"><a href="/p/${n}"><h3>${ware(n).title}</h3></a> <b class="price">€${n + 10}.50</b> <i class="trade">€${n + 5}.25</i>`;
  const html = `<h1>Kitchen</h1><ul>${range(5).map(card).join("")}</ul>`;
  const [job] = await user.crawl([{ url: "https://shop.example/all", html }], "PRODUCT_LIST");
  const page = await openAs(selvage, user, `/jobs/${encodeURIComponent(job.id)}`);
  const lastRow = region(page, "Rows").getByRole("row").last();
  await textOf(lastRow).toContain(ware(4).title);
  await textOf(lastRow).toContain("14.5");

  await link(page, "Fix price").click();
  await clickStored(page, "€6.25");
  await textOf(page.locator(".checks ins")).toContain("5.25, 6.25");
  await button(page, "Save as override").click();
  await page.getByText("extracted again").waitFor();
  await page.goBack();
  await textOf(lastRow).toContain("9.25");
});

dashboardTest("a custom type has the screens of a built-in one", async () => {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  const attributes = [{ name: "agent_code", type: "TEXT", css: [".z1"] }];
  await user.mutate(sdk.SetOverrideDocument, { domain: "homes.example", pageType: "CUSTOM_HOUSE", attributes });
  const [job] = await user.crawl([houseUpload(1)], "CUSTOM_HOUSE");

  const page = await openAs(selvage, user, `/jobs/${encodeURIComponent(job.id)}`);
  await textOf(page.locator("main")).toContain("KX-7323");
  await link(page, "Fix bedrooms").click();
  await textOf(page.locator("main")).toContain("agent_code");
  // The workbench takes the menu's room.
  await page.goBack();
  for (const screen of ["Results", "Jobs", "Domains"]) {
    await link(page, screen).first().click();
    await textOf(page.locator("main")).toContain("House (yours)");
  }
  await link(page, "homes.example").first().click();
  await textOf(page.locator("main")).toContain("agent_code");
});
