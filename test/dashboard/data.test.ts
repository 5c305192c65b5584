import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test, vi } from "vitest";
import { spaced } from "../../src/dashboard/parts/chart-marks.ts";
import { describeCron } from "../../src/dashboard/workflows/schedule.ts";
import { HOUSE, houseUpload } from "../kit/homes.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, ware } from "../kit/shop.ts";
import { all, sizedPage, warePage } from "../kit/wares.ts";
import { audit, button, dashboardTest, link, openAs, region, soon, textOf } from "./kit.ts";

const selvage = await runSelvage();
vi.setConfig({ testTimeout: 300_000 });

const GTIN = "4006381333931";
const auditAll = (page, name) => audit(page, name, ["minor", "moderate", "serious", "critical"]);
const field = (page, label) => page.getByLabel(label, { exact: true });
const namesIn = (table) => textOf(table.locator("a.name"));
const workflowsOf = async (user, fields) =>
  (await user.request(`{ workflows { nodes { ${fields} } } }`)).workflows.nodes;

async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Export ${format}`).click()]);
  return readFile(await download.path(), "utf8");
}

test.each([
  ["5 7 * * *", "Every day at 07:05"],
  ["0 18 * * 0", "Every Sunday at 18:00"],
  ["0 * * * *", "Every hour"],
  ["0 6 * * 1-5", "Monday to Friday at 06:00"],
  ["0 6 29 2 *", "At 06:00, on day 29 of the month, only in February"],
  ["daily", "daily"],
])("the schedule %s reads as %s", (cron, words) => expect(describeCron(cron)).toBe(words));

test("versions that stand close on a chart share one label, and each keeps its line", () => {
  const marks = [0, 100, 104, 109, 300].map((time, at) => ({ time, label: `v${at + 1}` }));
  expect(spaced(marks, 10).map(({ time, label }) => `${time} ${label}`)).toEqual([
    "300 v5",
    "109 v4 (+2)",
    "104 ",
    "100 ",
    "0 v1",
  ]);
});

dashboardTest(
  "a first page is watched, an alert is built and tested, and a run's change is shown and sent",
  async () => {
    const user = await selvage.newOrganization();
    const heard = [];
    const receive = async (request, response) => response.end(heard.push(await json(request)) && "");
    const site = await serveSite({ "/kettle": productPage(0, { price: 40 }), "/hook": answer(500) });
    const page = await openAs(selvage, user, "/");
    await region(page, "What to do first").waitFor();
    await auditAll(page, "an empty start");

    await field(page, "URL").fill(site.url("/kettle"));
    await page.keyboard.press("Enter");
    await textOf(region(page, "This page")).toMatch(/^Product on 127\.0\.0\.1\s+\d+% sure/);
    await textOf(region(page, "Values").getByRole("row", { name: /^price/ })).toMatch(/40.*\d\d%/s);
    await link(page, "Get other fields").click();
    await page.locator("iframe").waitFor();
    await page.goBack();
    await button(page, "Watch this").click();
    await field(page, "Runs").selectOption("Every week");
    await field(page, "Day").selectOption("Friday");
    await field(page, "At").fill("07:30");
    await auditAll(page, "a page at the start");
    await button(page, "Start watching").click();
    await textOf(region(page, "General")).toContain("Every Friday at 07:30 (Europe/Berlin)");
    const [workflow] = await workflowsOf(user, "id pageType schedule { cron timeZone } urls { nodes { url } }");
    expect(workflow).toMatchObject({
      pageType: "PRODUCT",
      schedule: { cron: "30 7 * * 5", timeZone: "Europe/Berlin" },
      urls: { nodes: [{ url: site.url("/kettle") }] },
    });
    await user.settle();

    await link(page, "New alert").click();
    await field(page, "Value").fill("150");
    await button(page, "Add a condition").click();
    await field(field(page, "condition 2"), "When").selectOption("Availability");
    await button(page, "Add a condition").click();
    await field(field(page, "condition 3"), "When").selectOption("The item");
    await field(field(page, "condition 3"), "Test").selectOption("is gone");
    await field(page, "Send to").selectOption("Your server");
    await field(page, "Webhook URL").fill(site.url("/hook"));
    await field(page, "One digest for each run").check();
    await button(page, "Create").click();
    await textOf(page.getByRole("alert")).toContain("from 0 to 100");
    await field(field(page, "condition 1"), "Value").fill("10");
    await auditAll(page, "a new alert");
    await button(page, "Create").click();
    await textOf(region(page, "Your alerts")).toContain(
      "when the price falls by at least 10%, or the availability becomes “in stock”, or one is gone",
    );
    await button(page, "Send a test").click();
    await textOf(page.getByRole("alert")).toMatch(/The test failed.*500/);
    site.routes["/hook"] = receive;
    await button(page, "Send a test").click();
    await page.getByText("The receiver accepted the test.").waitFor();
    expect(heard).toHaveLength(1);
    const alertOf = async () =>
      (await user.request("{ webhooks { digest itemTypes whenItem when { field becomes fallsByPercent } } }")).webhooks;
    const [made] = await alertOf();
    await button(page, "Edit").click();
    await field(field(page, "condition 1"), "Value").fill("20");
    await auditAll(page, "alerts");
    await button(page, "Save").click();
    await textOf(region(page, "Your alerts")).toContain("falls by at least 20%");
    expect(await alertOf()).toEqual([{ ...made, when: made.when.with(0, { ...made.when[0], fallsByPercent: 20 }) }]);

    site.routes["/kettle"] = productPage(0, { price: 30 });
    await page.goto(new URL(`/workflows/${encodeURIComponent(workflow.id)}`, selvage.url).href);
    await button(page, "Run now").click();
    await soon(() => link(page, "What changed").count()).toBe(2);
    await link(page, "What changed").first().click();
    await textOf(page.locator(".figures")).toMatch(/New\s+0\s+Changed\s+1\s+Gone\s+0/);
    await textOf(page.locator("tbody tr")).toMatch(/Price\s+\D+40\.00\s+→\s+\D+30\.00\s+-25%/);
    await auditAll(page, "what a run changed");
    await user.settle();
    await soon(() => heard[1]).toMatchObject({
      type: "items.changed",
      data: { alerts: [{ changes: [{ field: "price", old: 40, new: 30 }] }] },
    });
  },
);

dashboardTest("items are filtered, sorted, counted and exported, and one shows all that is known of it", async () => {
  const user = await selvage.newOrganization();
  const table =
    "<h1>Copper kettle</h1><h2>Specifications</h2><table><tr><th>Material<td>Copper<tr><th>Capacity<td>1.5 l<tr><th>Weight<td>900 g</table></main>";
  const kettle = (price) => ({
    url: "https://shop.example/kettle",
    html: warePage({ price, gtin: GTIN, brand: "Tinker" }).replace("</main>", table),
  });
  const site = await serveSite({ "/pan": warePage({ title: "Iron pan", price: 12, brand: "Tinker" }) });
  await user.crawl([
    kettle(1275000),
    site.url("/pan"),
    {
      url: "https://other.example/k",
      html: warePage({ title: "Kettle, copper", price: 4800, currency: "JPY", gtin: GTIN }),
    },
    {
      url: "https://shop.example/jug",
      html: warePage({ title: "Jug", price: 0.125, brand: "Tinker", inStock: false }),
    },
    { url: "https://shop.example/shirt", html: sizedPage({ S: { price: 30 }, M: { price: 32, inStock: false } }) },
  ]);
  delete site.routes["/pan"];
  await user.crawl([kettle(999.5), site.url("/pan")]);
  await user.settle();

  const page = await openAs(selvage, user, "/data");
  const products = region(page, "Products");
  const row = (name) => textOf(products.getByRole("row", { name }));
  await row(/^Copper kettle/).toMatch(/Changed.*€999\.50.*was\s+€1,275,000\.00/s);
  await row(/^Kettle, copper/).toContain("¥4,800");
  await row(/Jug/).toMatch(/Jug.*€0\.125.*Out of stock/s);
  await row(/^Iron pan/).toContain("Gone");
  await field(page, "Count by").selectOption("Brand");
  await textOf(region(page, "Count by brand")).toMatch(/Tinker\s+3\s+€0\.125\s+€337\.21\s+€999\.50/);
  await button(page, "Add a filter").click();
  await auditAll(page, "data");

  await field(page, "Field").selectOption("Price");
  await field(page, "Test").selectOption("is under");
  await field(page, "Value").fill("1000");
  await button(page, "Apply").click();
  await field(page, "State").selectOption("Not gone");
  await button(products, "Price").click();
  await namesIn(products).toBe("Jug\nLinen shirt\nCopper kettle");
  await page.keyboard.press("Enter");
  await button(page, "Columns").click();
  await field(products, "Brand").uncheck();
  await page.reload();
  await namesIn(products).toBe("Copper kettle\nLinen shirt\nJug");
  await textOf(products).toContain("3 items");
  await textOf(products).not.toContain("Tinker");
  const lines = parse(await exported(page, "CSV"), { columns: true, bom: true });
  expect(lines.map(({ title, price }) => [title, price])).toEqual([
    ["Copper kettle", "999.5"],
    ["Linen shirt", "30"],
    ["Jug", "0.125"],
  ]);

  await link(page, "Copper kettle").click();
  await textOf(region(page, "History")).toMatch(/Price in EUR.*€1,275,000\.00\s+→\s+€999\.50\s+-99\.9%/s);
  await region(page, "History").locator(".recharts-line-curve").waitFor({ state: "attached" });
  const chart = region(page, "History").locator("svg.recharts-surface");
  const widest = chart.getByText(/^1,\d00,000$/).last();
  await soon(async () => (await widest.boundingBox()).x - (await chart.boundingBox()).x).toBeGreaterThanOrEqual(0);
  await textOf(region(page, "Same GTIN elsewhere")).toMatch(/other\.example.*¥4,800/s);
  await textOf(region(page, "Specifications")).toMatch(/Capacity\s+1\.5 l/);
  await auditAll(page, "an item");
  await link(page, "← Data").click();
  await link(page, "Linen shirt").click();
  await textOf(region(page, "Variants")).toMatch(/€32\.00\s+Out of stock/);
  await auditAll(page, "variants");

  await link(page, "Data").click();
  await link(page, "Product variants 2").click();
  await button(page, "Add a filter").click();
  await field(page, "Field").selectOption("Availability");
  await field(page, "Test").selectOption("is not");
  await button(page, "Apply").click();
  await button(page, "Remove the filter: Availability is not In stock").waitFor();
  expect(JSON.parse(await exported(page, "JSONL"))).toMatchObject({ sku: "SH-M", price: 32 });

  await user.definePageType(HOUSE);
  const [{ result }] = await user.crawl([houseUpload(1)], "CUSTOM_HOUSE");
  await link(page, "House items 1").click();
  await textOf(region(page, "House items")).toContain("Bedrooms");
  await auditAll(page, "a custom type");
  expect(JSON.parse(await exported(page, "JSONL")).bedrooms).toBe(result.values.bedrooms);
});

dashboardTest("a Markdown file is shown formatted, and runs and loads nothing", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({});
  const markdown = [
    "# Care of copper",
    `Use 10<sup>3</sup> ml &amp; a **soft** cloth. [More](${site.url("/more")}), [not this](javascript:alert(1)).`,
    "## Tools\n\n- [x] Cloth\n- [ ] Polish",
    "| Metal | Polish |\n|---|--:|\n| Copper | Weekly |",
    `![A kettle](${site.url("/a.png")})`,
    `<img src="${site.url("/b.png")}" onerror="alert(2)"><script>alert(3)</script><iframe src="${site.url("/c")}"></iframe>`,
    '<p class="primary" style="position:fixed" onclick="alert(4)">The end</p>',
  ].join("\n\n");
  site.routes["/care.md"] = answer(200, { "content-type": "text/markdown" }, markdown);
  await user.crawl([site.url("/care.md")], "DOCUMENT");

  const page = await openAs(selvage, user, "/data");
  await link(page, "Care of copper").click();
  const text = region(page, "Text");
  await text.getByRole("heading", { name: "Tools" }).waitFor();
  await textOf(text.locator("sup, strong, td")).toBe("3\nsoft\nCopper\nWeekly");
  await text.getByText("The end").click();
  expect(await text.locator("img, script, iframe, p[style], p[class]").count()).toBe(0);
  expect(await text.getByRole("link").evaluateAll((links) => links.map(({ href }) => href))).toEqual(
    ["/more", "/a.png", "/b.png"].map(site.url),
  );
  await auditAll(page, "a document");
  await link(page, "← Data").click();
  expect(JSON.parse(await exported(page, "JSONL")).markdown).toBe(markdown);
});

dashboardTest("a whole site is crawled from one page with live counts, stopped, edited and crawled again", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(2));
  const links = [...range(3).map((n) => `/p/${n}`), "/guide.pdf", "/private/notes"].map(
    (path) => `<p><a href="${path}">See ${path}</a>`,
  );
  const site = await serveSite({
    "/": `<html lang="en"><title>Shop</title><h1>Welcome</h1>${links.join("")}`,
    "/robots.txt": answer(200, { "content-type": "text/plain" }, "User-agent: *\nDisallow: /private/"),
    "/p/0": productPage(0),
    "/p/1": productPage(1),
    "/p/2": held.route,
  });
  const [job] = await user.crawl([site.url("/p/0")]);
  const page = await openAs(selvage, user, `/start?job=${encodeURIComponent(job.id)}`);
  await link(page, "Get the whole site").click();
  await field(page, "Runs").selectOption("By a cron expression");
  await field(page, "Cron expression").fill("0 6 29 2 *");
  await page.getByText("only in February").waitFor();
  await auditAll(page, "a new crawl");
  await button(page, "Start the crawl").click();

  const counts = region(page, "Latest crawl");
  await soon(() => site.requestsFor("/p/2").length).toBe(1);
  await textOf(counts).toMatch(/Running.*Product\s+[12]\s.*A file that is no page.*guide\.pdf/s);
  await button(page, "Stop the run").click();
  await textOf(counts).toMatch(/Stopped.*pages were left out/s);
  held.release();
  const [stopped] = await workflowsOf(
    user,
    "crawl { url pageTypes } schedule { cron } runs { nodes { crawl { cutShortBy } } }",
  );
  expect(stopped).toEqual({
    crawl: { url: site.url("/"), pageTypes: ["PRODUCT"] },
    schedule: { cron: "0 6 29 2 *" },
    runs: { nodes: [{ crawl: { cutShortBy: "CANCELLED" } }] },
  });

  await button(region(page, "Crawling"), "Edit").click();
  await field(page, "Recipe").check();
  await button(page, "Save").click();
  await textOf(region(page, "Crawling")).toContain("Product, Recipe");
  await button(region(page, "General"), "Edit").click();
  await field(page, "Runs").selectOption("By hand");
  await button(page, "Save").click();
  await textOf(region(page, "General")).toMatch(/Schedule\s+By hand/);
  await button(page, "Run now").click();
  await textOf(counts).toMatch(/Finished.*Product\s+3\s.*Not allowed by robots\.txt/s);
  await auditAll(page, "a crawl");
  await link(counts, "Product").click();
  await textOf(region(page, "Products")).toContain("3 items");
  await link(page, "Crawls").click();
  await textOf(region(page, "Your crawls")).toContain("Crawl of 127.0.0.1");
  const prices = (await all(user.items({ type: "Product" }))).map(({ values }) => values.price);
  expect(prices.sort()).toEqual(
    range(3)
      .map((n) => ware(n).price)
      .sort(),
  );
});
