import { sql } from "kysely";
import { expect, test } from "vitest";
import { BacklogDocument } from "../../src/sdk/index.ts";
import { takeExtractTurn } from "../../src/services/jobs/extraction/extract-turn.ts";
import { takeFetchTurn } from "../../src/services/jobs/fetching/fetch-turn.ts";
import { recoverWork } from "../../src/services/workflows/sweep.ts";
import { heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";

// No worker runs here: the tests take the turns themselves, so as to stop between them.
const selvage = await runSelvage({ worker: false });
const { platform, operator } = selvage;
const { db } = platform;
const { id: organizationId } = await db.selectFrom("organizations").select("id").executeTakeFirstOrThrow();

async function outliveLeases() {
  await sql`update jobs set lease_expires_at = now() - interval '1 second' where lease is not null`.execute(db);
  await recoverWork(platform);
}

test("a job and its queue entry are there when the submission returns", async () => {
  await operator.submit({ pages: [upload("queued.example", 1)] });
  const { rows } = await sql`select task_identifier from graphile_worker.jobs`.execute(db);
  expect(rows).toEqual([{ taskIdentifier: "extract" }]);
  await takeExtractTurn(platform, organizationId);
});

test("a fetch that has lost its lease is done again, and its late answer is dropped", async () => {
  const held = heldRoute("<p>Late</p>");
  const site = await serveSite({ "/p": held.route });
  const { jobs } = await operator.submit({ pages: [{ url: site.url("/p") }] });
  await takeFetchTurn(platform, organizationId);
  const stalled = takeFetchTurn(platform, organizationId);
  await expect.poll(() => site.requestsFor("/p")).toHaveLength(1);

  await outliveLeases();
  site.routes["/p"] = "<p>Fresh</p>";
  await takeFetchTurn(platform, organizationId);
  held.release();
  await stalled;
  await takeExtractTurn(platform, organizationId);

  const { job } = await operator.request("query($id: ID!) { job(id: $id) { status html } }", { id: jobs[0].id });
  expect(job).toEqual({ status: "COMPLETED", html: "<p>Fresh</p>" });
});

test("fetching waits while many pages are due, and a page that it brings is read without loading it", async () => {
  const site = await serveSite({ "/p": productPage(3).padEnd(20_000) });
  const waiting = range(100).map((n) => ({ ...upload("ahead.example", n), html: `<p>${n}` }));
  await operator.submit({ pages: waiting });
  const { jobs } = await operator.submit({ pages: [{ url: site.url("/p") }] });
  await takeFetchTurn(platform, organizationId);
  expect(site.requests).toEqual([]);

  const unfinished = async () => (await operator.request(BacklogDocument)).backlog.jobs;
  while ((await unfinished()) > 1) await takeExtractTurn(platform, organizationId);
  while (site.requestsFor("/p").length === 0) await takeFetchTurn(platform, organizationId);
  const queries = await selvage.queriesDuring(() => takeExtractTurn(platform, organizationId));
  expect(queries.filter((query) => query.startsWith('select * from "pages"'))).toEqual([]);
  expect(await operator.job(jobs[0].id)).toMatchObject({ status: "COMPLETED" });
});

test("a job waits for discovery without a lease, and completes without it when its minute is up", async () => {
  const { jobs } = await operator.submit({ pages: [upload("waiting.example", 2)], extractor: {} });
  await takeExtractTurn(platform, organizationId);
  const { rows } = await sql`
    select lease, due_at - now() between '50 s' and '55 s' as within_the_minute from jobs where finished_at is null`.execute(
    db,
  );
  expect(rows).toEqual([{ lease: null, withinTheMinute: true }]);
  expect((await operator.request(BacklogDocument)).backlog).toEqual({ jobs: 1, schemaRuns: 1 });

  await sql`update jobs set due_at = now()`.execute(db);
  await takeExtractTurn(platform, organizationId);
  expect((await operator.job(jobs[0].id)).result).toMatchObject({ values: ware(2), schemas: [] });
});

test("a result commits only while its lease holds", async () => {
  const { jobs } = await operator.submit({
    pages: [{ url: "https://waiting.example/3", html: productPage(3) }],
    extractor: {},
  });
  await takeExtractTurn(platform, organizationId);
  await sql`update jobs set due_at = now()`.execute(db);
  const overtaken = async (name, input) => {
    await outliveLeases();
    return platform.engine.run(name, input);
  };
  await takeExtractTurn({ ...platform, engine: { ...platform.engine, run: overtaken } }, organizationId);
  expect((await operator.job(jobs[0].id)).status).toBe("QUEUED");

  await takeExtractTurn(platform, organizationId);
  const { job } = await operator.request("query($id: ID!) { job(id: $id) { revisions { revision } } }", {
    id: jobs[0].id,
  });
  expect(job.revisions).toEqual([{ revision: 1 }]);
});
