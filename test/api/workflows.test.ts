import { gzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { findUnseenUrls, markUrlsSeen } from "../../src/db/workflow-urls.ts";
import * as sdk from "../../src/sdk/index.ts";
import { deleteExpired } from "../../src/services/results/expiring.ts";
import { takeTick } from "../../src/services/workflows/running.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage, take } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { db } = selvage.platform;
const shopOf = (count) => serveSite(Object.fromEntries(range(count).map((n) => [`/p/${n}`, productPage(n)])));
const pathsOf = (jobs) => jobs.map(({ url }) => new URL(url).pathname + new URL(url).search).sort();

test("a run fetches the list once, with the workflow's attributes, and reports its totals", async () => {
  const user = await selvage.newOrganization();
  const site = await shopOf(3);
  const attributes = [{ name: "notice", type: "TEXT", css: [".notice::text"] }];
  const workflow = await workflowOf(user, {
    extractor: { attributes },
    urls: ["/p/0", "/p/1", "/p/0", "/gone"].map(site.url),
  });
  const jobs = await workflow.run();

  expect(jobs).toMatchObject([
    { result: { values: { ...ware(0), notice: expect.any(String) } } },
    { status: "COMPLETED" },
    { status: "FAILED" },
  ]);
  expect(jobs[1].steps).toMatchObject([
    { name: "REQUEST", httpStatus: 200, milliseconds: expect.any(Number) },
    { name: "EXTRACT" },
  ]);
  const [{ run }] = await take(user, sdk.RunFinishedDocument, 1, { after: "0" });
  expect(run.totals).toEqual({ jobs: 3, completed: 2, failed: 1, cancelled: 0 });

  await user.crawl([site.url("/p/2")]);
  for (const filter of [{ workflowId: workflow.id }, { runId: run.id }]) {
    expect((await user.request(sdk.ResultsDocument, { filter })).results.nodes).toHaveLength(2);
  }
  expect((await user.request(sdk.JobsDocument, { filter: { workflowId: "nonsense" } })).jobs.nodes).toEqual([]);
});

test("a job keeps the settings that it was submitted with, through an update and a deletion", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(1));
  const site = await serveSite({ "/p": held.route });
  const { id } = await workflowOf(user, {
    fetch: { language: "de-DE" },
    extractor: { attributes: [{ name: "was", type: "NUMBER", xpaths: ["//del"] }] },
  });
  const { jobs } = await user.submit({ workflowId: id, pages: [{ url: site.url("/p") }] });

  const { workflow } = await user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: null });
  expect(workflow).toMatchObject({ pageType: null, attributes: [], fetch: { language: "de-DE" } });
  expect(await user.mutate(sdk.DeleteWorkflowDocument, { id })).toEqual({ deleted: true, errors: [] });
  held.release();
  await user.settle();
  expect((await user.job(jobs[0].id)).result.values.was).toBe(37.95);
  expect(site.requestsFor("/p")[0].headers["accept-language"]).toBe("de-DE");
  expect((await user.submit({ workflowId: id, pages: [upload("a.example", 1)] })).errors).toMatchObject([
    { code: "NOT_FOUND" },
  ]);
});

test("bad settings are errors with their paths", async () => {
  const { errors } = await selvage.operator.mutate(sdk.CreateWorkflowDocument, {
    name: " ",
    extractor: { attributes: [{ name: "x", type: "TEXT", xpaths: ["//["] }] },
    fetch: { language: "de\r\nX: y", proxy: "eu", waitFor: "h1" },
    credentials: { domains: [], headers: [{ name: "Host", value: "a" }] },
    schedule: { cron: "61 * * * *" },
    feeds: [{ url: "sitemap.xml", pattern: "(" }],
    follow: { maxPages: 0 },
  });
  expect(errors.map(({ path }) => path.join("."))).toEqual([
    ...[
      "extractor.attributes.0.xpaths.0",
      "credentials.domains",
      "credentials.headers.0",
      "fetch.language",
      "fetch.proxy",
      "fetch.waitFor",
    ],
    ...["schedule.cron", "feeds.0.url", "feeds.0.pattern", "follow", "follow.maxPages", "name"],
  ]);
});

test("a full list takes no new URL, but takes again those that it has", async () => {
  const user = await selvage.newOrganization();
  const urlOf = (n) => `https://full.example/${n}`;
  const { id, name } = await workflowOf(user);
  await sql`
    insert into workflow_urls (id, workflow_id, url)
    select gen_random_uuid(), id, ${urlOf("")} || n from workflows, generate_series(1, 99999) n where name = ${name}
  `.execute(db);
  const add = (numbers) =>
    user.mutate(sdk.AddWorkflowUrlsDocument, { id, pages: numbers.map((n) => ({ url: urlOf(n) })) });
  expect(await add([0, 1, 2])).toEqual({ count: 1, errors: [] });
  expect(await add([0, 1, 2])).toEqual({ count: 0, errors: [] });
  expect(await add([1, 100_000])).toMatchObject({ count: 0, errors: [{ code: "TOO_LARGE" }] });
});

test("headers and cookies go only to their domain, never on, are never shown, and teach nothing shared", async () => {
  const user = await selvage.newOrganization();
  const other = await serveSite({ "/p": productPage(1) }, "localhost");
  const site = await serveSite({
    "/p": productPage(1),
    "/in": answer(302, { location: "/p" }),
    "/out": answer(302, { location: other.url("/p") }),
  });
  const credentials = {
    domains: ["127.0.0.1"],
    headers: [{ name: "X-Token", value: "open-sesame" }],
    cookies: [{ name: "sid", value: "crumb" }],
  };
  const workflow = await workflowOf(user, { credentials, urls: [site.url("/in"), site.url("/out"), other.url("/p")] });
  const jobs = await workflow.run();

  expect(site.requestsFor("/p")[0].headers).toMatchObject({ "x-token": "open-sesame", cookie: "sid=crumb" });
  expect(JSON.stringify([other.requests, site.requestsFor("/robots.txt"), await workflow.now()])).not.toMatch(
    /open-sesame|crumb/,
  );
  const { rows } = await sql`select settings::text, encode(credentials, 'escape') from workflow_versions`.execute(db);
  expect(JSON.stringify(rows)).not.toMatch(/open-sesame|crumb/);
  expect(jobs[2].result.schemas).toMatchObject([{ scope: "PRIVATE" }]);
  expect((await selvage.operator.request(sdk.SchemaDocument, { domain: "localhost" })).schema).toBeNull();
});

test("a deleted workflow's cookies serve its last job, and are then erased", async () => {
  const user = await selvage.newOrganization();
  const robots = heldRoute("");
  const site = await serveSite({ "/robots.txt": robots.route, "/p": answer(403) });
  const credentials = { domains: ["127.0.0.1"], cookies: [{ name: "sid", value: "crumb" }] };
  const { id } = await workflowOf(user, { credentials });
  const [job] = (await user.submit({ workflowId: id, pages: [{ url: site.url("/p") }] })).jobs;
  await user.mutate(sdk.DeleteWorkflowDocument, { id });
  await deleteExpired(selvage.platform);
  robots.release();
  await user.settle();

  await deleteExpired(selvage.platform);
  await user.mutate(sdk.RetryJobsDocument, { ids: [job.id] });
  await user.settle();
  expect(site.requestsFor("/p")).toMatchObject([{ headers: { cookie: "sid=crumb" } }]);
  expect((await user.job(job.id)).failure.message).toContain("a workflow that has been deleted");
});

test("a tick starts one run however many take it, and is skipped while the last is unfinished", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(1));
  const site = await serveSite({ "/p": held.route });
  // Months away, so that it never comes due by itself.
  const [month, due] = [3, 4, 5, 6, 7, 8].includes(new Date().getUTCMonth()) ? [1, "-12-31T21"] : [7, "-06-30T21"];
  const workflow = await workflowOf(user, {
    schedule: { cron: `0 6 1 ${month} *`, timeZone: "Asia/Tokyo" },
    urls: [site.url("/p")],
  });
  expect(workflow.nextRunAt).toContain(`${due}:00:00`);
  const comeDue = async () =>
    (
      await sql`update workflows set next_tick_at = now() - interval '3 days' where name = ${workflow.name} returning *`.execute(
        db,
      )
    ).rows[0];

  const { id, organizationId } = await comeDue();
  await Promise.all(range(4).map(() => takeTick(selvage.platform, organizationId, id)));
  expect(await workflow.now()).toMatchObject({
    nextRunAt: workflow.nextRunAt,
    runs: { nodes: [{ isScheduled: true, finishedAt: null }] },
  });
  await comeDue();
  await expect
    .poll(async () => (await workflow.now()).runs.nodes)
    .toMatchObject([{ skippedBecause: "The last run has not finished." }, {}]);
  held.release();
  await user.settle();
  expect(site.requestsFor("/p")).toHaveLength(1);

  expect((await user.mutate(sdk.PauseWorkflowDocument, { id: workflow.id })).workflow).toMatchObject({
    isPaused: true,
    nextRunAt: null,
  });
  expect((await user.mutate(sdk.ResumeWorkflowDocument, { id: workflow.id })).workflow.nextRunAt).toBe(
    workflow.nextRunAt,
  );
});

test("feeds are read at every run; with onlyNew a URL comes again only if it failed", async () => {
  const user = await selvage.newOrganization();
  const site = await shopOf(3);
  const sitemap = (...paths) =>
    answer(
      200,
      {},
      gzipSync(`<urlset>${paths.map((path) => `<url><loc>${site.url(path)}</loc></url>`).join("")}</urlset>`),
    );
  site.routes["/index.xml"] = answer(
    200,
    {},
    `<sitemapindex><sitemap><loc>${site.url("/a.xml.gz")}</loc></sitemap></sitemapindex>`,
  );
  site.routes["/a.xml.gz"] = sitemap("/p/0", "/p/9", "/about");
  const workflow = await workflowOf(user, {
    feeds: [{ url: site.url("/index.xml"), onlyNew: true, pattern: "/p/" }, { url: site.url("/p/2") }],
  });

  const first = await workflow.run();
  expect(pathsOf(first)).toEqual(["/a.xml.gz", "/index.xml", "/p/0", "/p/2", "/p/9"]);
  expect(first[1].failure.code).toBe("NOT_A_FEED");
  site.routes["/a.xml.gz"] = sitemap("/p/0", "/p/1", "/p/9");
  expect(pathsOf((await workflow.run()).filter(({ pageType }) => pageType))).toEqual(["/p/1", "/p/9"]);
});

test("a second large sitemap is checked against the first, of which the statistics know nothing", async () => {
  const user = await selvage.newOrganization();
  const [old, young] = await Promise.all(
    [await workflowOf(user), await workflowOf(user)].map(({ name }) =>
      db.selectFrom("workflows").select("id").where("name", "=", name).executeTakeFirstOrThrow(),
    ),
  );
  const urls = (count, from) => range(count, from).map((n) => `https://large.example/${n}`);
  await markUrlsSeen(db, old.id, urls(500, 0));
  await sql`analyze seen_urls`.execute(db);
  await markUrlsSeen(db, young.id, urls(30_000, 0));
  expect(await findUnseenUrls(db, young.id, urls(30_000, 2))).toEqual(urls(2, 30_000));
});

test("a list is followed to its limits, and its new rows go to another workflow in the same run", async () => {
  const user = await selvage.newOrganization();
  const site = await shopOf(9);
  const list = (page) =>
    `<title>Kitchen</title><h1>Kitchen</h1><main><ul>${range(3, page * 3)
      .map(
        (n) =>
          `<li class="tile"><a href="/p/${n}">${ware(n).title}</a> <span class="price">€${ware(n).price}</span></li>`,
      )
      .join("")}</ul><a rel="next" href="/list?page=${(page + 1) % 3}">Next</a></main>`;
  for (const page of range(3)) site.routes[`/list?page=${page}`] = list(page);
  const products = await workflowOf(user);
  const follow = { workflowId: products.id, onlyNew: true, pattern: "/p/[^1]", maxPages: 50, maxUrls: 4 };
  const index = await workflowOf(user, {
    extractor: { pageType: "PRODUCT_LIST" },
    follow,
    urls: [site.url("/list?page=0")],
  });

  const first = await index.run();
  expect(pathsOf(first)).toEqual(["/list?page=0", "/list?page=1", "/p/0", "/p/2", "/p/3", "/p/4"]);
  expect(first.find(({ url }) => url.endsWith("/p/3")).result.values).toMatchObject(ware(3));
  expect(pathsOf((await index.run()).filter(({ pageType }) => pageType === "PRODUCT"))).toEqual([
    "/p/5",
    "/p/6",
    "/p/7",
    "/p/8",
  ]);
  expect(pathsOf(await index.run())).toEqual(["/list?page=0", "/list?page=1", "/list?page=2"]);
  expect((await index.now()).runs.nodes.map(({ totals }) => totals.completed)).toEqual([3, 7, 6]);
});

test("a row that the next page repeats, or that differs only in its anchor, counts once towards the limit", async () => {
  const user = await selvage.newOrganization();
  const site = await shopOf(5);
  const pages = [
    ["0", "0#reviews", "1"],
    ["1", "2"],
    ["2#size=m", "3", "4"],
  ];
  for (const [page, links] of pages.entries()) {
    const rows = links.map((link, n) => `<li><a href="/p/${link}">${ware(n).title}</a> <b>€${ware(n).price}</b></li>`);
    site.routes[`/list?page=${page}`] =
      `<h1>Kitchen</h1><ul>${rows.join("")}</ul><a rel="next" href="/list?page=${page + 1}">Next</a>`;
  }
  const follow = { workflowId: (await workflowOf(user)).id, maxUrls: 5 };
  const index = await workflowOf(user, {
    extractor: { pageType: "PRODUCT_LIST" },
    follow,
    urls: [site.url("/list?page=0")],
  });
  const rows = (await index.run()).filter(({ pageType }) => pageType === "PRODUCT");
  expect(rows.map(({ url }) => url.split("/p/")[1]).sort()).toEqual(["0", "1", "2", "2#size=m", "3"]);
});

test("jobs are cancelled and retried, singly or by filter", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(1));
  const site = await serveSite({ "/slow": held.route });
  const [failed] = await user.crawl([site.url("/later")]);
  const { jobs } = await user.submit({ pages: [{ url: site.url("/slow") }], extractor: {} });
  await expect.poll(() => site.requestsFor("/slow")).toHaveLength(1);

  expect((await user.mutate(sdk.CancelJobsDocument, { filter: {} })).errors).toMatchObject([{ code: "INVALID_INPUT" }]);
  expect((await user.mutate(sdk.CancelJobsDocument, { filter: { domain: "127.0.0.1" } })).count).toBe(1);
  held.release();
  await expect.poll(() => db.selectFrom("jobs").select("id").where("lease", "is not", null).execute()).toEqual([]);
  expect(await user.job(jobs[0].id)).toMatchObject({ status: "CANCELLED", result: null });

  site.routes["/later"] = productPage(2);
  expect((await user.mutate(sdk.RetryJobsDocument, { ids: [jobs[0].id] })).count).toBe(1);
  expect((await user.mutate(sdk.RetryJobsDocument, { filter: { status: "FAILED" } })).count).toBe(1);
  await user.settle();
  expect(await user.job(failed.id)).toMatchObject({ failure: null, httpStatus: 200, result: { values: ware(2) } });
  expect((await user.job(jobs[0].id)).result.values).toMatchObject(ware(1));
});
