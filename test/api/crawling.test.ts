import { expect, onTestFinished, test } from "vitest";
import { measure, meetsTargets } from "../../bench/crawl/measure.ts";
import { serve } from "../../bench/crawl/site.ts";
import { facetedShop, mappedShop } from "../../bench/crawl/sites/shops.ts";
import * as sdk from "../../src/sdk/index.ts";
import { HOUSE, housePage } from "../kit/homes.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const links = (paths) =>
  `<h1>Kitchen</h1><ul>${paths.map((path) => `<li><a href="${path}">See</a></li>`).join("")}</ul>`;
const unlinked = (n) => productPage(n).replaceAll("href=", "id=");
const products = (count) => Object.fromEntries(range(count).map((n) => [`/p/${n}`, unlinked(n)]));
const skipsOf = ({ crawl }) => Object.fromEntries(crawl.skips.map(({ reason, count }) => [reason, count]));
const runNow = async (user, id) => (await user.request(sdk.CrawlRunDocument, { id })).node;

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const urlsOf = async (user, run) =>
  (await all(user.jobs({ runId: run.id }))).filter((job) => job.result).map(({ url }) => url);
const pathsOf = async (user, run) => (await urlsOf(user, run)).map((url) => new URL(url).pathname).sort();

async function runAgain(user, { workflow }) {
  const { run } = await user.mutate(sdk.RunWorkflowDocument, { id: workflow.id });
  await user.settle();
  return runNow(user, run.id);
}

test("a shop with endless facets gives each product once, and nothing else", async () => {
  const user = await selvage.newOrganization();
  const runs = [];
  const figures = await measure(facetedShop(1, 90), async (_fetcher, url, pageTypes) => {
    runs.push(await user.crawlSite({ url, pageTypes }));
    return urlsOf(user, runs[0]);
  });
  const told = JSON.stringify({ ...figures, requests: figures.requests.length });
  expect({ ...figures, meets: meetsTargets(figures) }, told).toMatchObject({ found: 1, wrong: 0, meets: true });
  const [run] = runs;
  const { found, fetched, skipped } = run.crawl;
  expect(run.crawl).toMatchObject({ byType: [{ pageType: "PRODUCT", count: 90 }], waiting: 0, cutShortBy: null });
  expect(found).toBe(fetched + skipped);
  expect(Object.keys(skipsOf(run))).toEqual(["ACTION", "NOTHING_NEW"]);
  expect(run.totals.failed).toBe(0);
}, 120_000);

test("a run keeps to its scope, and says why it skipped each URL and what cut it short", async () => {
  const user = await selvage.newOrganization();
  const other = await serveSite({}, "localhost");
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /shop/private"),
    "/shop/": links([
      "/p/0",
      "/p/1",
      "/blog",
      "private",
      "old/1",
      "list.pdf",
      "logout",
      "deep",
      "away",
      other.url("/"),
    ]),
    "/shop/deep": links(["deeper"]),
    "/shop/away": answer(302, { location: other.url("/p/5") }),
    ...products(2),
  });
  other.routes["/p/5"] = productPage(5);
  const input = { url: site.url("/shop/"), pageTypes: ["PRODUCT"], include: ["/p/"], exclude: ["/old/"], maxDepth: 1 };
  const run = await user.crawlSite(input);
  expect(await pathsOf(user, run)).toEqual(["/p/0", "/p/1"]);
  expect(skipsOf(run)).toEqual({
    ...{ OTHER_SITE: 1, OUTSIDE_PATH: 1, EXCLUDED: 1, TOO_DEEP: 1, NOT_A_PAGE: 1, ACTION: 1, ROBOTS_DISALLOWED: 1 },
  });
  expect(run.crawl.cutShortBy).toBe("MAX_DEPTH");
  expect(site.requests.filter(({ path }) => /blog|private|old|pdf|logout|deeper/.test(path))).toEqual([]);
  expect(await all(user.crawledPages(run.id, { all: true }))).toHaveLength(run.crawl.found);

  const short = await user.crawlSite({ ...input, maxPages: 2 });
  expect(short.crawl).toMatchObject({ fetched: 2, cutShortBy: "MAX_PAGES" });
  const stranger = await selvage.newOrganization();
  expect(await runNow(stranger, run.id)).toBeNull();
  expect((await stranger.mutate(sdk.CancelRunDocument, { id: run.id })).errors).toMatchObject([{ code: "NOT_FOUND" }]);
});

test("a later run skips what is unchanged, finds what is new, and looks at pages that are no longer linked", async () => {
  const user = await selvage.newOrganization();
  const sitemap = (dates) => {
    const entries = Object.entries(dates).map(([n, date]) => `<url><loc>/p/${n}</loc><lastmod>${date}</lastmod></url>`);
    return answer(200, {}, `<urlset>${entries.join("")}</urlset>`);
  };
  const site = await serveSite({
    ...products(6),
    "/": links(["/p/2", "/p/3", "/p/4"]),
    "/sitemap.xml": sitemap({ 0: "2020-01-01", 1: "2020-01-01" }),
    "/p/2": (request, response) =>
      response.writeHead(request.headers["if-none-match"] ? 304 : 200, { etag: '"a"' }).end(unlinked(2)),
  });
  const first = await user.crawlSite({ url: site.url("/"), pageTypes: ["PRODUCT"] });
  expect(first.crawl.extracted).toBe(5);

  site.routes["/"] = links(["/p/2", "/p/5"]);
  site.routes["/sitemap.xml"] = sitemap({ 0: "2020-01-01", 1: "2020-02-01" });
  site.routes["/p/4"] = undefined;
  const second = await runAgain(user, first);
  expect(await pathsOf(user, second)).toEqual(["/p/1", "/p/2", "/p/3", "/p/5"]);
  expect(second.crawl.failed).toBe(1);
  expect(skipsOf(second)).toEqual({ UNCHANGED: 1 });
  expect(site.requestsFor("/p/2")[1].headers["if-none-match"]).toBe('"a"');
  const lines = (await (await user.export({ runId: first.id })).text()).trim().split("\n").map(JSON.parse);
  expect(lines.filter((line) => line.gone_at).map((line) => line.page_url)).toEqual([site.url("/p/4")]);

  await runAgain(user, first);
  expect(["/p/0", "/p/3", "/p/4"].map((path) => site.requestsFor(path).length)).toEqual([1, 3, 2]);
});

test.each([
  ["cancelRun", (user, { id }) => user.mutate(sdk.CancelRunDocument, { id })],
  ["cancelJobs", (user, { id }) => user.mutate(sdk.CancelJobsDocument, { filter: { runId: id } })],
])("%s ends a crawl", async (_name, cancel) => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(0));
  const paths = range(40).map((n) => `/p/${n}`);
  const site = await serveSite({ "/": links(paths), ...Object.fromEntries(paths.map((path) => [path, held.route])) });
  const { run } = await user.mutate(sdk.CrawlSiteDocument, { url: site.url("/"), pageTypes: ["PRODUCT"] });
  await expect.poll(() => site.requests.some(({ path }) => paths.includes(path)), { timeout: 30_000 }).toBe(true);
  await cancel(user, run);
  held.release();
  const ended = await runNow(user, run.id);
  expect(ended).toMatchObject({ finishedAt: expect.any(String), crawl: { cutShortBy: "CANCELLED", waiting: 0 } });
  expect(skipsOf(ended)).toEqual({ CANCELLED: 40 });
});

test("mapSite lists a site with few requests, and makes no result", async () => {
  const user = await selvage.newOrganization();
  const site = await serve(mappedShop(1, 300));
  onTestFinished(site.close);
  const run = await user.mapSite({ url: site.url });
  const pages = await all(user.crawledPages(run.id));
  expect(pages.filter(({ url }) => new URL(url).pathname.startsWith("/products/") && !url.includes("?"))).toHaveLength(
    300,
  );
  expect(site.requests.length).toBeLessThan(150);
  expect(await pathsOf(user, run)).toEqual([]);
}, 120_000);

test("a crawl may want a custom type, which then cannot be deleted", async () => {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  const homes = Object.fromEntries(range(3).map((n) => [`/homes/${n}`, housePage(n)]));
  const site = await serveSite({ "/": links([...Object.keys(homes), "/p/0"]), ...homes, ...products(1) });
  const run = await user.crawlSite({ url: site.url("/"), pageTypes: ["CUSTOM_HOUSE"] });
  expect(await pathsOf(user, run)).toEqual(Object.keys(homes));
  const { errors } = await user.mutate(sdk.DeletePageTypeDocument, { pageType: "CUSTOM_HOUSE", withData: true });
  expect(errors[0].message).toContain(run.workflow.name);
});

test("bad settings are refused", async () => {
  const user = await selvage.newOrganization();
  const bad = { url: "shop", pageTypes: [], maxPages: 0, maxDepth: -1, exclude: ["("] };
  const { errors } = await user.mutate(sdk.CrawlSiteDocument, bad);
  expect(errors.map(({ path }) => path.join())).toEqual(["url", "pageTypes", "maxPages", "maxDepth", "exclude,0"]);
});

test("a chain of three workflows reaches its products, and one that comes round is refused", async () => {
  const user = await selvage.newOrganization();
  const entries = (paths) => links(paths).replaceAll(/">See/g, (_, at) => `">All about copper kettles, part ${at}`);
  const site = await serveSite({
    "/": entries(["/c/0", "/c/1", "/c/2"]),
    ...Object.fromEntries(range(3).map((n) => [`/c/${n}`, entries(range(3, 3 * n).map((at) => `/p/${at}`))])),
    ...products(9),
  });
  const extractor = { pageType: "LINK_LIST" };
  const last = await workflowOf(user);
  const middle = await workflowOf(user, { extractor, follow: { workflowId: last.id } });
  const first = await workflowOf(user, { extractor, follow: { workflowId: middle.id }, urls: [site.url("/")] });
  expect((await first.run()).filter(({ result }) => result?.pageType === "PRODUCT")).toHaveLength(9);

  const { errors } = await user.mutate(sdk.UpdateWorkflowDocument, {
    id: last.id,
    extractor,
    follow: { workflowId: first.id },
  });
  expect(errors).toMatchObject([{ path: ["follow", "workflowId"], message: expect.stringContaining("and back") }]);
});

test("a requested re-extraction reads a crawl's pages with its workflow's present settings", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/": links(["/p/0"]), ...products(1) });
  const run = await user.crawlSite({ url: site.url("/"), pageTypes: ["PRODUCT"] });
  const attributes = [{ name: "heading", type: "TEXT", css: ["h1"] }];
  const { errors } = await user.mutate(sdk.UpdateWorkflowDocument, { id: run.workflow.id, extractor: { attributes } });
  expect(errors).toEqual([]);
  await user.mutate(sdk.ReextractDocument, { domain: "127.0.0.1", pageType: "PRODUCT" });
  const headings = async () =>
    (await all(user.jobs({ runId: run.id }))).flatMap(({ result }) => result?.values.heading ?? []);
  await expect.poll(headings, { timeout: 15_000 }).toHaveLength(1);
});
