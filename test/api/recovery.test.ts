import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { enqueue } from "../../src/db/queue.ts";
import { transact } from "../../src/db/transaction.ts";
import { CreateWebhookDocument, RunWorkflowDocument } from "../../src/sdk/index.ts";
import { takeExtractTurn } from "../../src/services/jobs/extraction/extract-turn.ts";
import { takeFetchTurn } from "../../src/services/jobs/fetching/fetch-turn.ts";
import { EngineFailure } from "../../src/services/runtime/engine-pool.ts";
import { MAX_LOST_LEASES } from "../../src/services/runtime/leases.ts";
import { performRun } from "../../src/services/schemas/running.ts";
import { takeDeliveryTurn } from "../../src/services/webhooks/delivering.ts";
import { recoverWork } from "../../src/services/workflows/sweep.ts";
import { serveSite } from "../kit/origin.ts";
import { POSTGRES_URL, runSelvage } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

// No worker runs here: the tests take the turns themselves.
const selvage = await runSelvage({ worker: false });
const { platform, operator } = selvage;
const { db } = platform;
const { id: organizationId } = await db.selectFrom("organizations").select("id").executeTakeFirstOrThrow();

const rowsOf = async (query) => (await query.execute(db)).rows;
const loggedErrors = () => selvage.errors.splice(0).map(({ msg }) => msg);
const withFailingEngine = (error) => ({
  ...platform,
  engine: { ...platform.engine, run: () => Promise.reject(error) },
});
const statusesOf = (jobs) => Promise.all(jobs.map(async ({ id }) => (await operator.job(id)).status));

async function outliveLeases() {
  await sql`update jobs set lease_expires_at = now() - interval '1 second' where lease is not null`.execute(db);
  await recoverWork(platform);
}

async function forbid(condition) {
  await sql`alter table jobs add constraint forbidden check (not (${condition})) not valid`.execute(db);
  onTestFinished(() => sql`alter table jobs drop constraint forbidden`.execute(db));
}

test("a page that brings down every turn that holds it fails alone", async () => {
  await forbid(sql`url = 'https://poison.example/p/2' and status = 'COMPLETED'`);
  const { jobs } = await operator.submit({ pages: range(4).map((n) => upload("poison.example", n)) });
  for (const _ of range(MAX_LOST_LEASES)) {
    for (const _ of jobs) await takeExtractTurn(platform, organizationId).catch(() => {});
    await outliveLeases();
  }
  expect(await statusesOf(jobs)).toEqual(["COMPLETED", "COMPLETED", "FAILED", "COMPLETED"]);
});

test("a job that cannot be recovered keeps the sweep from no other", async () => {
  const { jobs } = await operator.submit({ pages: range(3).map((n) => upload("swept.example", n)) });
  await sql`update jobs set lease = gen_random_uuid(), status = 'EXTRACTING' where domain = 'swept.example'`.execute(
    db,
  );
  await forbid(sql`url = 'https://swept.example/p/0' and lease is null`);
  await outliveLeases();
  expect(await statusesOf(jobs)).toEqual(["EXTRACTING", "QUEUED", "QUEUED"]);
  expect(loggedErrors()).toEqual(["A job could not be recovered"]);
});

test("a site backs off for a failure of the engine, but not for a lost connection", async () => {
  await operator.submit({ pages: [upload("learning.example", 1)], extractor: {} });
  await takeExtractTurn(platform, organizationId);
  const [{ id }] = await rowsOf(sql`select id from schema_runs`);
  const state = () =>
    rowsOf(sql`select outcome, fruitless_runs from schema_runs left join learning_progress using (site_id)`);

  await expect(performRun(withFailingEngine(new Error("Connection terminated")), id)).rejects.toThrow("terminated");
  expect(await state()).toEqual([{ outcome: null, fruitlessRuns: null }]);

  await sql`update schema_runs set lease_expires_at = now() - interval '1 second'`.execute(db);
  await performRun(withFailingEngine(new EngineFailure("learn", true, undefined)), id);
  expect(await state()).toEqual([{ outcome: "FAILED", fruitlessRuns: 1 }]);
  expect(loggedErrors()).toEqual(["A schema run failed"]);
});

test("a delivery that cannot be made backs off, and frees its receiver", async () => {
  await takeExtractTurn(platform, organizationId);
  await operator.mutate(CreateWebhookDocument, { url: selvage.url });
  await operator.submit({ pages: [upload("stored.example", 1)] });
  await takeExtractTurn(platform, organizationId);
  const [{ id }] = await rowsOf(sql`select id from webhooks`);

  await takeDeliveryTurn(withFailingEngine(new EngineFailure("decode", true, undefined)), id);
  expect(
    await rowsOf(
      sql`select failures, due_at > now() as waits, lease from deliveries join webhooks on webhooks.id = webhook_id`,
    ),
  ).toEqual([{ failures: 1, waits: true, lease: null }]);
  expect(loggedErrors()).toEqual(["A delivery could not be made"]);
});

test("a feed that breaks the engine fails at once, and frees its host", async () => {
  const site = await serveSite({ "/feed.xml": "<urlset/>" });
  const { id } = await workflowOf(operator, { feeds: [{ url: site.url("/feed.xml") }] });
  await operator.mutate(RunWorkflowDocument, { id });
  const broken = withFailingEngine(new EngineFailure("feed", true, undefined));
  for (const _ of ["robots.txt", "feed.xml"]) await takeFetchTurn(broken, organizationId);

  expect(await rowsOf(sql`select failure_code, leases from jobs join hosts on name = host`)).toEqual([
    { failureCode: "INTERNAL_ERROR", leases: [] },
  ]);
  expect(loggedErrors()).toEqual(["The engine failed on a feed"]);
});

test("a turn that is asked for while one is under way gets an entry of its own, and locks no other", async () => {
  const turn = { task: "tidy", payload: {} };
  await enqueue(db, [turn]);
  await enqueue(db, [turn]);
  const taken = await rowsOf(sql`
    update graphile_worker._private_jobs set locked_at = now(), locked_by = 'a worker' where key = 'tidy' returning id`);
  const version = () => rowsOf(sql`select ctid from graphile_worker._private_jobs where id = ${taken[0].id}`);
  const before = await version();
  await enqueue(db, [turn]);

  expect(await version()).toEqual(before);
  expect(
    await rowsOf(sql`select key, locked_by from graphile_worker.jobs where task_identifier = 'tidy' order by id`),
  ).toEqual([
    { key: null, lockedBy: "a worker" },
    { key: "tidy", lockedBy: null },
  ]);
});

test.runIf(POSTGRES_URL)("the loser of a deadlock starts again", async () => {
  let holders = 0;
  const lockBoth = (first, second) =>
    transact(db, async (tx) => {
      await sql`select pg_advisory_xact_lock(${first})`.execute(tx.db);
      holders++;
      await expect.poll(() => holders).toBeGreaterThan(1);
      await sql`select pg_advisory_xact_lock(${second})`.execute(tx.db);
    });
  await Promise.all([lockBoth(1, 2), lockBoth(2, 1)]);
  expect(holders).toBeGreaterThan(2);
});

test.runIf(POSTGRES_URL)("the server is told to end the transaction of a worker that has frozen", async () => {
  const setting = sql`select current_setting('idle_in_transaction_session_timeout') as after`;
  expect((await transact(db, (tx) => setting.execute(tx.db))).rows).toEqual([{ after: "30s" }]);
});
