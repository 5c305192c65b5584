import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { sql } from "kysely";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { deleteExpired } from "../../src/services/results/expiring.ts";
import { tendPageStore } from "../../src/services/runtime/page-store/upkeep.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { refuse, servePageStore } from "../kit/page-store.ts";
import { OPERATOR_KEY, runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";

// As in a process that loads undici before it uses Node's own `fetch`, which then cannot send a `Content-Length`.
const dispatcher = getGlobalDispatcher();
setGlobalDispatcher(new Agent());
afterAll(() => setGlobalDispatcher(dispatcher));

const store = await servePageStore();
afterAll(store.close);
const selvage = await runSelvage({ variables: { SELVAGE_PAGE_STORE: store.address } });
const { platform } = selvage;

const rowsOf = async (query) => (await sql.raw(query).execute(platform.db)).rows;
const places = async () =>
  (await rowsOf("select count(brotli) as database, count(object_id) as store from pages")).at(0);
const htmlOf = async (user, { id }) => (await user.request(sdk.JobHtmlDocument, { id })).job.html;
const submit = async (pages, extractor = {}) => (await user.submit({ pages, extractor })).jobs;
const isPageWrite = ({ method, url }) => method === "PUT" && !url.endsWith("README.txt");

/** Sweeps and moves until the store's objects are these. */
const tendUntil = (expected) =>
  vi.waitFor(async () => {
    await tendPageStore(platform);
    expect(await store.pageKeys()).toEqual(expected);
  }, 30_000);

/** Holds back the writes of pages, and resolves when `count` of them wait, with the function that lets them on. */
function holdWrites(count) {
  const held = [];
  return new Promise((allHeld) => {
    store.fault = (request) =>
      isPageWrite(request) &&
      held.length < count &&
      new Promise((go) => held.push(go) === count && allHeld(() => held.map((one) => one(false))));
  });
}

let user = selvage.operator;
beforeEach(async () => {
  user = await selvage.newOrganization();
});

// Whatever a test has done, deleting its jobs leaves nothing in the store.
afterEach(async () => {
  store.fault = undefined;
  await expect.poll(platform.pageStore.isDown).toBe(false);
  await user.settle();
  const { nodes } = (await user.request(sdk.JobsDocument)).jobs;
  await user.mutate(sdk.DeleteJobsDocument, { ids: nodes.map(({ id }) => id) });
  await rowsOf("update loose_objects set kept_until = now() where kept_until is not null");
  await tendUntil([]);
  expect(await places()).toEqual({ database: 0, store: 0 });
});

test("uploads, fetched pages and error pages go to the store, each once, until deletion or retention", async () => {
  const site = await serveSite({ "/p": productPage(2) });
  const jobs = await user.crawl([upload("shop.example", 1), site.url("/p"), site.url("/gone")]);
  expect(jobs.map(({ result }) => result?.values.sku)).toEqual([ware(1).sku, ware(2).sku, undefined]);
  expect(await Promise.all(jobs.map((job) => htmlOf(user, job)))).toEqual([
    productPage(1),
    productPage(2),
    "<h1>Not found</h1>",
  ]);
  const [keys, before] = [await store.pageKeys(), store.requests.length];
  expect([keys.length, await places()]).toEqual([3, { database: 0, store: 3 }]);
  expect((await user.request(sdk.StorageDocument)).storage.pageBytes).toBeGreaterThan(1000);

  const [again] = await user.crawl([upload("shop.example", 1)]);
  await user.settle();
  expect(store.requests.slice(before)).not.toContain("PUT");
  await user.mutate(sdk.DeleteJobsDocument, { ids: [jobs[0].id, jobs[2].id] });
  await tendUntil([expect.any(String), expect.any(String)]);
  expect(await htmlOf(user, again)).toBe(productPage(1));

  await rowsOf("update jobs set finished_at = now() - interval '40 days'");
  await user.mutate(sdk.SetRetentionDocument, { pageDays: 30 });
  await deleteExpired(platform);
  await tendUntil([]);
  expect(await htmlOf(user, again)).toBeNull();
});

test("in an outage jobs and deliveries wait, and nothing is lost, fetched twice or counted against them", async () => {
  const [held, heard] = [heldRoute(productPage(1)), []];
  const site = await serveSite({
    "/p/1": held.route,
    "/p/2": productPage(2),
    "/hook": async (request, response) => response.end(heard.push((await json(request)).data.html) && ""),
  });
  await user.mutate(sdk.CreateWebhookDocument, { url: site.url("/hook") });
  const [bare] = await user.crawl([upload("shop.example", 0)], null);
  const deliveries = async () => (await user.request(sdk.WebhooksDocument)).webhooks[0].deliveries.nodes;
  await expect.poll(deliveries).toMatchObject([{ status: "DELIVERED" }]);
  const underWay = await submit([{ url: site.url("/p/1") }]);
  await expect.poll(() => site.requestsFor("/p/1")).toHaveLength(1);

  const comeBack = store.goDown();
  held.release();
  await expect.poll(places).toEqual({ database: 1, store: 1 });
  const jobs = [...underWay, ...(await submit([{ url: site.url("/p/2") }, upload("shop.example", 3)]))];
  await expect(htmlOf(user, bare)).rejects.toMatchObject({ code: "PAGE_STORE_DOWN" });
  const metrics = await fetch(new URL("/metrics", selvage.url), {
    headers: { authorization: `Bearer ${OPERATOR_KEY}` },
  });
  expect(await metrics.text()).toContain("selvage_page_store_up 0");
  await rowsOf("update deliveries set status = 'PENDING', due_at = '2000-01-01'");
  await expect
    .poll(() => rowsOf("select failures from deliveries where due_at > '2001-01-01'"))
    .toEqual([{ failures: 0 }]);
  expect([site.requestsFor("/p/2"), heard]).toEqual([[], [productPage(0)]]);
  expect(await rowsOf("select id from jobs where finished_at is null")).toHaveLength(3);

  comeBack();
  await user.settle();
  for (const [at, job] of jobs.entries()) expect((await user.job(job.id)).result.values).toMatchObject(ware(at + 1));
  expect(site.requestsFor("/p/1")).toHaveLength(1);
  await expect.poll(() => heard.filter(Boolean)).toEqual([productPage(0), productPage(0)]);
  await expect.poll(places).toEqual({ database: 0, store: 4 });
});

test("a job whose page cannot be read gives its lease back", async () => {
  store.fault = (request, response) => request.method === "GET" && !refuse(response, 503, "SlowDown");
  const [job] = await submit([upload("shop.example", 1)]);
  await expect.poll(platform.pageStore.isDown).toBe(true);
  await expect.poll(() => rowsOf("select lease, lost_leases from jobs")).toEqual([{ lease: null, lostLeases: 0 }]);
  store.fault = undefined;
  await user.settle();
  expect((await user.job(job.id)).result.values).toMatchObject(ware(1));
});

test("the sweep spares a write under way and what is not its own, and takes what no job came to use", async () => {
  const [marker] = await store.keys();
  const foreign = [marker.replace("README.txt", randomUUID()), `${randomUUID()}/${randomUUID()}`].sort();
  for (const key of foreign) await store.put(key, "another's");
  const holding = holdWrites(1);
  const input = { pages: [upload("shop.example", 1)], idempotencyKey: "once" };
  const submitting = user.submit(input);
  const release = await holding;
  await tendPageStore(platform);
  release();
  const [job] = (await submitting).jobs;
  expect(await places()).toEqual({ database: 0, store: 1 });
  const kept = await store.pageKeys();

  // The page is written, and then its submission is refused.
  expect((await user.submit({ ...input, pages: [upload("shop.example", 2)] })).errors).toHaveLength(1);
  await tendPageStore(platform);
  expect(await store.pageKeys()).toHaveLength(4);
  await rowsOf("update loose_objects set kept_until = now()");
  await tendUntil(kept);
  expect([await htmlOf(user, job), kept]).toEqual([productPage(1), expect.arrayContaining(foreign)]);
  for (const key of foreign) await store.delete(key);
});

test("a write that the sweep has given up still leaves its job a page", async () => {
  const holding = holdWrites(1);
  const submitting = submit([upload("shop.example", 1)], null);
  const release = await holding;
  await rowsOf("update loose_objects set kept_until = now()");
  await expect.poll(() => tendPageStore(platform).then(() => rowsOf("select id from loose_objects"))).toEqual([]);
  release();
  expect(await htmlOf(user, (await submitting)[0])).toBe(productPage(1));
});

test("a page that is written twice at once is kept once", async () => {
  const holding = holdWrites(2);
  const submitting = Promise.all(range(2).map(() => submit([upload("shop.example", 1)], null)));
  (await holding)();
  const jobs = (await submitting).flat();
  await tendUntil([expect.any(String)]);
  for (const job of jobs) expect(await htmlOf(user, job)).toBe(productPage(1));
});

test("a page that is deleted while it is submitted again is stored anew", async () => {
  const [first] = await user.crawl([upload("shop.example", 1)], null);
  store.fault = async ({ method, url }, response) => {
    if (method !== "HEAD" || url.endsWith("README.txt")) return false;
    store.fault = undefined;
    await user.mutate(sdk.DeleteJobsDocument, { ids: [first.id] });
    await tendUntil([]);
    return response.end();
  };
  const [second] = await user.crawl([upload("shop.example", 1)], null);
  expect([await user.job(first.id), await htmlOf(user, second)]).toEqual([null, productPage(1)]);
});

test("a page that the store has lost reads as null, and the next fetch brings it back", async () => {
  const site = await serveSite({
    "/p": (request, response) =>
      (request.headers["if-none-match"] ? answer(304) : answer(200, { etag: '"v1"' }, productPage(1)))(
        request,
        response,
      ),
  });
  const [first] = await user.crawl([site.url("/p")], null);
  await store.delete((await store.pageKeys())[0]);
  const [unchanged] = await user.crawl([site.url("/p")]);
  expect(unchanged.failure.message).toContain("The page store has lost this page");
  expect(await htmlOf(user, first)).toBeNull();
  const [again] = await user.crawl([site.url("/p")]);
  expect([again.result.values.sku, await htmlOf(user, first)]).toEqual([ware(1).sku, productPage(1)]);
});

test("an object that only seemed to be missing is deleted once its page has been stored anew", async () => {
  await user.crawl([upload("shop.example", 1)], null);
  const [old] = await store.pageKeys();
  store.fault = ({ method, url }, response) => method === "HEAD" && url.endsWith(old) && response.writeHead(404).end();
  const [job] = await user.crawl([upload("shop.example", 1)], null);
  await tendUntil([expect.not.stringContaining(old)]);
  expect(await htmlOf(user, job)).toBe(productPage(1));
});
