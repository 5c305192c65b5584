import { expect, test } from "vitest";
import { transact } from "../../src/db/transaction.ts";
import { countTotals } from "../../src/db/workflow-runs.ts";
import { getVersionsOf } from "../../src/db/workflows.ts";
import * as sdk from "../../src/sdk/index.ts";
import { followList } from "../../src/services/jobs/following.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const xml = (root, entry, urls) =>
  answer(200, {}, `<${root}>${urls.map((url) => `<${entry}><loc>${url}</loc></${entry}>`).join("")}</${root}>`);
const index = (urls) => xml("sitemapindex", "sitemap", urls);
const sitemap = (urls) => xml("urlset", "url", urls);
const lastRun = async (workflow) => (await workflow.now()).runs.nodes[0];
const list = (urls, next = "") =>
  `<h1>Kitchen</h1><ul>${urls.map((url, n) => `<li><a href="${url}">Copper kettle no. ${n}</a> <b>€${(n % 90) + 5}.00</b></li>`).join("")}</ul>${next}`;

/** A site that never answers, so that the many jobs of a run can be counted without being done. */
const silentSite = () => serveSite({ "/robots.txt": heldRoute("").route }, "localhost");

async function expectJobs(user, workflow, jobs) {
  await user.mutate(sdk.RunWorkflowDocument, { id: workflow.id });
  await expect.poll(async () => (await lastRun(workflow)).totals.completed, { interval: 500, timeout: 55_000 }).toBe(1);
  const run = await lastRun(workflow);
  // Through the API, this would announce each of them.
  await selvage.platform.db.deleteFrom("jobs").where("status", "=", "QUEUED").execute();
  expect(run.totals.jobs).toBe(jobs);
  return run;
}

test("every sitemap of a long index and of nested ones is read, once", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({
    "/index.xml": index([...range(130).map((n) => `/${n}.xml`), "/nested.xml"]),
    ...Object.fromEntries(range(129).map((n) => [`/${n}.xml`, sitemap([])])),
    "/129.xml": sitemap(["/last"]),
    "/nested.xml": index(["/index.xml", "/inner.xml"]),
    "/inner.xml": sitemap(["/deep"]),
    ...{ "/last": "<p>Last</p>", "/deep": "<p>Deep</p>" },
  });
  const workflow = await workflowOf(user, { extractor: null, feeds: [{ url: site.url("/index.xml") }] });
  await workflow.run();
  expect(await lastRun(workflow)).toMatchObject({ totals: { jobs: 135, completed: 135 }, warnings: [] });
  expect(["/last", "/deep", "/index.xml"].map((path) => site.requestsFor(path).length)).toEqual([1, 1, 1]);
});

test("an endless chain of indexes, a broken file and an overlong URL are reported on the job and the run", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({
    ...Object.fromEntries(range(9).map((n) => [`/${n}.xml`, index([`/${n + 1}.xml`])])),
    "/broken.xml": answer(200, {}, `<urlset><url><loc>/${"a".repeat(9000)}</loc></url><url><loc>/ke`),
  });
  const workflow = await workflowOf(user, {
    feeds: ["/0.xml", "/broken.xml"].map((path) => ({ url: site.url(path) })),
  });
  const jobs = await workflow.run();
  const tooDeep = { code: "SITEMAPS_LEFT_OUT", message: "1 sitemap was left out: indexes are followed 5 deep." };
  expect(jobs.at(-1)).toMatchObject({ url: site.url("/5.xml"), warnings: [tooDeep] });
  expect((await lastRun(workflow)).warnings).toMatchObject([
    { code: "FEED_CUT_SHORT", url: site.url("/broken.xml") },
    { ...tooDeep, url: site.url("/5.xml"), jobs: 1 },
    { code: "URLS_LEFT_OUT", message: "1 URL was left out: A URL may have at most 8,192 characters." },
  ]);
});

test.each([
  [{ maxPages: 1 }, ["The next page, NEXT, was not read: follow.maxPages is 1."]],
  [
    { maxUrls: 1 },
    ["The next page, NEXT, was not read: follow.maxUrls is 1.", "3 URLs were left out: follow.maxUrls is 1."],
  ],
  [{ maxPages: 2, maxUrls: 8 }, []],
])("following with %o says what it left out", async (limits, expected) => {
  const user = await selvage.newOrganization();
  const pageOf = (from, next) =>
    list(
      range(4, from).map((n) => `/p/${n}`),
      `<a rel="next" href="${next}">Next</a>`,
    );
  const site = await serveSite({ "/list": pageOf(0, "/list?page=2"), "/list?page=2": pageOf(4, "/list") });
  const follow = { workflowId: (await workflowOf(user)).id, ...limits };
  const workflow = await workflowOf(user, {
    extractor: { pageType: "PRODUCT_LIST" },
    follow,
    urls: [site.url("/list")],
  });
  const [first] = await workflow.run();
  for (const { warnings } of [first, await lastRun(workflow)])
    expect(warnings.map(({ message }) => message.replace(site.url("/list?page=2"), "NEXT"))).toEqual(expected);
});

test("a run follows all 12,000 rows of a list", async () => {
  const { db } = selvage.platform;
  const user = await selvage.newOrganization();
  const shop = await silentSite();
  const site = await serveSite({ "/list": list([]) });
  const follow = { workflowId: (await workflowOf(user)).id, maxUrls: 50_000 };
  const workflow = await workflowOf(user, {
    extractor: { pageType: "PRODUCT_LIST" },
    follow,
    urls: [site.url("/list")],
  });
  await workflow.run();
  const job = await db.selectFrom("jobs").selectAll().where("url", "=", site.url("/list")).executeTakeFirstOrThrow();
  const [version] = await getVersionsOf(db, [job]);
  const values = { url: range(12_000).map((n) => shop.url(`/p/${n}`)) };
  await transact(db, (tx) => followList(tx, job, version, "PRODUCT_LIST", values));
  expect((await countTotals(db, job.workflowRunId)).jobs).toBe(1 + 12_000);
  await db.deleteFrom("jobs").where("status", "=", "QUEUED").execute();
});

test("an index is read up to the protocol's 50,000 sitemaps, and the rest is reported", async () => {
  const user = await selvage.newOrganization();
  const shop = await silentSite();
  const site = await serveSite({ "/index.xml": index(range(50_002).map((n) => shop.url(`/${n}.xml`))) });
  const workflow = await workflowOf(user, { feeds: [{ url: site.url("/index.xml") }] });
  expect((await expectJobs(user, workflow, 1 + 50_000)).warnings).toMatchObject([
    { message: "2 sitemaps were left out: one file may list 50,000." },
  ]);
});
