import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { focused, measure } from "../../bench/crawl/measure.ts";
import { shuffled } from "../../bench/crawl/shuffled.ts";
import { jobBoard } from "../../bench/crawl/sites/listings.ts";
import { manual, newsSite } from "../../bench/crawl/sites/texts.ts";
import { oldShop, opaqueShop } from "../../bench/crawl/sites/unusual.ts";
import { serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { productPage, ware } from "../kit/shop.ts";

const LOOPBACK = { SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1", SELVAGE_HOST_DELAY_MS: "0" };

// The port of a served site would decide the order of its URLs. These orders are the same in every run.
test.each([newsSite(2), manual(2), opaqueShop(2), jobBoard(2)])(
  "a crawl of the $name meets its targets in any order",
  async (site) => {
    const crawlIn = shuffled(site);
    for (const order of [0, 1, 2, 7]) {
      const { requests, ...figures } = await crawlIn(order);
      const told = `order ${order}, ${requests.length} requests: ${JSON.stringify(figures)}`;
      expect(figures, told).toMatchObject({ found: 1, twice: 0, wrong: 0, acts: 0 });
      expect(figures.cost, told).toBeLessThanOrEqual(1.5);
    }
  },
);

test("a firm's page with one job on it is no job", async () => {
  expect(await shuffled(jobBoard(5, 30))(0)).toMatchObject({ found: 1, wrong: 0 });
});

test("a crawl over HTTP meets its targets", async () => {
  const { requests, ...figures } = await measure(oldShop(2), focused);
  expect(figures, JSON.stringify(figures)).toMatchObject({ found: 1, twice: 0, wrong: 0, acts: 0 });
  expect(figures.cost).toBeLessThanOrEqual(1.5);
});

test("selvage crawl writes CSV, JSON Lines or a map, and says what it left", async () => {
  const site = await serveSite({
    "/": '<a href="/p/1">One</a> <a href="/p/1?utm_source=a">Again</a> <a href="/dead">Dead</a> <a href="/logout">Leave</a>',
    "/p/1": productPage(1).replaceAll("href=", "id="),
  });
  const crawl = (args, variables = LOOPBACK) => selvageProcess(["crawl", site.url("/"), ...args], variables).exited;

  const refused = await crawl([], {});
  expect([refused.code, refused.stdout, site.requests.length]).toEqual([1, "", 0]);

  const [csv, json, map] = await Promise.all([
    crawl(["--type", "product", "--format", "csv"]),
    crawl(["--type", "product,recipe"]),
    crawl(["--map", "--max-pages", "1"]),
  ]);
  expect(parse(csv.stdout, { columns: true, bom: true })).toMatchObject([
    { page_url: site.url("/p/1"), price: `${ware(1).price}` },
  ]);
  expect(csv.stderr).toMatch(/dead: .*404.*1 {2}extracted as product.*1 {2}failed.*1 {2}skipped: a link that acts/s);
  expect(JSON.parse(json.stdout)).toMatchObject({ page_type: "PRODUCT", price: ware(1).price });
  expect(map.stdout).toContain(site.url("/p/1"));
  expect(map.stderr).toContain("Cut short by --max-pages.");
  expect([csv.code, json.code, map.code]).toEqual([0, 0, 0]);
});
