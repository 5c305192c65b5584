import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { engineVersion } from "../../src/services/runtime/engine-version.ts";
import { answer, html, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { db, engine } = selvage.platform;
const { run } = engine;

afterEach(() => vi.restoreAllMocks());

/** What `work` returns, and the URLs of the pages that the engine read meanwhile. */
async function watched(work) {
  const spy = vi.spyOn(engine, "run");
  const outcome = await work();
  const read = spy.mock.calls.flatMap(([name, { url }]) => (name === "read" ? url : []));
  spy.mockRestore();
  return { outcome, read };
}

/** An organization that has had a page twice, by when its site's schema and history have come to rest. */
async function watcherOf(page, extractor = {}) {
  const user = await selvage.newOrganization();
  async function again(changes = {}, otherPage = page) {
    const input = { pages: [otherPage], extractor: { ...extractor, ...changes }, waitSeconds: 50 };
    const { outcome, read } = await watched(() => user.submit(input));
    await user.settle();
    return { ...outcome.jobs[0], isRead: read.length > 0 };
  }
  const settle = async () => (await again()) && again();
  await settle();
  return { user, again, settle };
}

const readingIn = ({ result: { values, evidence, qualityScore, pageTypeConfidence, schemas }, pageType }) => ({
  ...{ values, evidence, qualityScore, pageTypeConfidence, schemas, pageType },
});

const revalidated = (body) => (request, response) =>
  request.headers["if-none-match"]
    ? answer(304)(request, response)
    : answer(200, { etag: '"1"', "content-type": "text/html" }, body)(request, response);

test.each([
  ["is sent again", html, "PRODUCT"],
  ["is not modified", revalidated, "AUTO"],
])("a page that %s gets a result of its own with no reading, equal to a fresh one", async (_, route, pageType) => {
  const site = await serveSite({ "/p": route(productPage(1)) });
  const { again } = await watcherOf({ url: site.url("/p") }, { pageType });
  const reused = await again();
  expect(reused).toMatchObject({ isRead: false, pageType: "PRODUCT", result: { values: ware(1) } });

  await sql`delete from readings`.execute(db);
  const fresh = await again();
  expect(fresh.isRead).toBe(true);
  expect(readingIn(reused)).toEqual(readingIn(fresh));
  const { rows } = await sql`select from sightings where origin ->> 'url' = ${site.url("/p")}`.execute(db);
  expect(rows).toHaveLength(4);

  site.routes["/p"] = productPage(1, { price: 9.5 });
  expect(await again()).toMatchObject({ isRead: true, result: { values: { price: 9.5 } } });
});

test("an unchanged page is read again when anything else that its reading depends on has changed", async () => {
  const domain = "inputs.example";
  const page = upload(domain, 1);
  const { user, again, settle } = await watcherOf(page);
  const onDomain = sql`domain = ${domain}`;
  const changeHistory = (path, value) =>
    sql`update health set history = jsonb_set(history::jsonb, ${path}, ${JSON.stringify(value)}) where ${onDomain}`.execute(
      db,
    );
  const after = (change) => async () => {
    await change();
    return again();
  };
  const price = { name: "price", type: "NUMBER", xpaths: ["//del"] };
  const changes = {
    url: [() => again({}, { ...page, url: `${page.url}?size=2` }), {}],
    type: [() => again({ pageType: "DOCUMENT" }), { pageType: "DOCUMENT" }],
    confidence: [() => again({ minConfidence: 1 }), { result: { values: { brand: null } } }],
    schema: [
      after(() =>
        sql`update schemas set document = '{"layouts": []}' where id in (select schema_id from sites where ${onDomain})`.execute(
          db,
        ),
      ),
      { result: { schemas: [] } },
    ],
    epoch: [after(() => changeHistory("{epoch}", 99)), {}],
    drift: [after(() => changeHistory("{fields,1,drift}", { symptom: "strayed", since: 0 })), {}],
    engine: [after(() => vi.spyOn(engine, "version", "get").mockReturnValue("next")), {}],
    override: [
      after(() => user.mutate(sdk.SetOverrideDocument, { domain, attributes: [price] })),
      { result: { values: { price: 37.95 } } },
    ],
  };
  for (const [name, [change, expected]] of Object.entries(changes)) {
    expect((await again()).isRead, `before ${name}`).toBe(false);
    expect(await change(), name).toMatchObject({ isRead: true, ...expected });
    await settle();
  }
});

test("the engine's version changes with any of its files", () => {
  const root = mkdtempSync(join(tmpdir(), "selvage-version-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = [
    "package.json",
    "dist/engine/a/weights.json",
    "dist/engine/b.js",
    "dist/services/runtime/engine-work/c.js",
  ];
  const write = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  for (const file of files) write(file, "1");
  expect(engineVersion(root)).toBe(engineVersion(root));
  for (const file of files) {
    const before = engineVersion(root);
    write(file, "2");
    expect(engineVersion(root), file).not.toBe(before);
  }
});

test("a crawl reads each page once, and follows the links of an unchanged page without reading it", async () => {
  const links = range(2).map((n) => `<a href="/docs/${n}">Chapter ${n}</a>`);
  const chapter = (n) =>
    `<html lang="en"><h1>Chapter ${n}</h1><p>${`Step ${n} of the set-up is this. `.repeat(30)}</p>`;
  const site = await serveSite({
    "/": `${chapter(9)}${links.join("")}`,
    "/docs/0": chapter(0),
    "/docs/1": chapter(1),
  });
  const crawl = { url: site.url("/"), pageTypes: ["DOCUMENT"] };
  const workflow = await workflowOf(await selvage.newOrganization(), { crawl, extractor: { pageType: "DOCUMENT" } });
  const pages = ["/", "/docs/0", "/docs/1"].map(site.url);
  const withResults = (jobs) => jobs.flatMap(({ url, result }) => (result ? url : [])).sort();

  const first = await watched(workflow.run);
  expect([withResults(first.outcome), first.read.sort()]).toEqual([pages, pages]);
  const second = await watched(workflow.run);
  expect([withResults(second.outcome), second.read]).toEqual([pages, []]);
});

test("a page that expires while it is being revalidated is fetched whole", async () => {
  const route = revalidated("<p>Kept</p>");
  const site = await serveSite({ "/p": route });
  const user = await selvage.newOrganization();
  await user.crawl([site.url("/p")], null);
  site.routes["/p"] = async (request, response) => {
    site.routes["/p"] = route;
    await sql`
      with expired as (update jobs set page_id = null, validators = null where url = ${site.url("/p")} and finished_at is not null)
      delete from pages where id in (select page_id from jobs where url = ${site.url("/p")})`.execute(db);
    route(request, response);
  };
  const [{ id }] = await user.crawl([site.url("/p")], null);
  const { job } = await user.request("query($id: ID!) { job(id: $id) { status html } }", { id });
  expect(job).toEqual({ status: "COMPLETED", html: "<p>Kept</p>" });
  expect(site.requestsFor("/p").map(({ headers }) => headers["if-none-match"])).toEqual([undefined, '"1"', undefined]);
});

test("a page that stalls the parser holds up neither those before it in its turn nor those after it", async () => {
  const user = await selvage.newOrganization();
  const pages = range(5).map((n) => upload("stalling.example", n));
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  onTestFinished(release);
  vi.spyOn(engine, "run").mockImplementation(async (name, input) => {
    if (input.url === pages[2].url) await released;
    return run(name, input);
  });
  const { jobs } = await user.submit({ pages });
  const statuses = () => Promise.all(jobs.map(async ({ id }) => (await user.job(id)).status));
  const allButOne = ["COMPLETED", "COMPLETED", "EXTRACTING", "COMPLETED", "COMPLETED"];
  await expect.poll(statuses, { timeout: 30_000, interval: 200 }).toEqual(allButOne);

  release();
  await user.settle();
  expect(await statuses()).toEqual(Array(5).fill("COMPLETED"));
});
