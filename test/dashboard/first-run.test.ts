import { expect, onTestFinished } from "vitest";
import { serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, TEST_SETTINGS } from "../kit/selvage.ts";
import { productPage, ware } from "../kit/shop.ts";
import { button, dashboardTest, link, openLink, region, textOf } from "./kit.ts";

dashboardTest(
  "the printed link signs in, a page is tried, and the screen outlives a restart",
  { timeout: 120_000 },
  async () => {
    const database = await emptyDatabase();
    onTestFinished(database.drop);
    const { SELVAGE_OPERATOR_KEY: _generated, ...settings } = { ...TEST_SETTINGS, ...database.variables };
    const server = selvageProcess(["serve"], settings);
    const printed = await server.prints(/http:\S+#key=\S+/);
    const key = printed.split("#key=")[1];

    const page = await openLink(printed);
    await page.getByRole("heading", { name: "Start" }).waitFor();
    expect(page.url()).toBe(new URL("/start", printed).href);

    const site = await serveSite({ "/kettle": productPage(0) });
    await page.getByLabel("URL").fill(site.url("/kettle"));
    await page.keyboard.press("Enter");
    const price = region(page, "Values").getByRole("row", { name: /^price/ });
    await textOf(price).toMatch(new RegExp(`${ware(0).price}.*\\d\\d%.*JSON-LD`, "s"));
    await page.reload();
    await textOf(price).toContain(String(ware(0).price));

    await page.getByLabel("URL").fill(site.url("/gone"));
    await button(page, "Extract").click();
    await textOf(page.getByRole("alert")).toContain("404");

    const latin = Buffer.from(
      productPage(1, { title: "Crème jug" }).replace("<head>", '<head><meta charset="latin1">'),
      "latin1",
    );
    await page.getByLabel("URL").fill("");
    await page.locator("[type=file]").setInputFiles({ name: "jug.html", mimeType: "text/html", buffer: latin });
    await button(page, "Extract").click();
    await textOf(region(page, "Values")).toContain("Crème jug");
    const saved = Buffer.from(
      '<link rel="canonical" href="https://shop.example.au/jug"><h1>Jug</h1><p class="price">$5.00',
    );
    await page.getByLabel("Page type").selectOption("PRODUCT");
    await page.locator("[type=file]").setInputFiles({ name: "saved.html", mimeType: "text/html", buffer: saved });
    await button(page, "Extract").click();
    await textOf(region(page, "Values")).toContain("AUD");
    expect(page.asked.filter((url) => url.split("#")[0].includes(key))).toEqual([]);

    await server.kill("SIGTERM");
    await page.getByText("Reconnecting…").waitFor();
    await link(page, "Domains").click();
    await page.getByText("This could not be loaded").waitFor();
    selvageProcess(["serve"], { ...settings, PORT: new URL(printed).port });
    await page.getByText("Live", { exact: true }).waitFor();
    await link(page, "uploads.example").waitFor();

    await button(page, "Sign out").click();
    await page.getByLabel("API key").fill("slv_wrong");
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("alert")).toContain("not valid");
  },
);
