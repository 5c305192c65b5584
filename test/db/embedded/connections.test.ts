import { randomBytes } from "node:crypto";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Logger, run } from "graphile-worker";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type EmbeddedDatabase, openEmbedded } from "../../../src/db/embedded/index.ts";
import { initialized } from "./kit.ts";

let folder: string;
let database: EmbeddedDatabase;
let pool: pg.Pool;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "selvage-embedded-"));
  database = await openEmbedded(await initialized(folder));
  pool = new pg.Pool({ ...database.connection, max: 10 });
});

afterAll(async () => {
  await pool.end();
  await database.close();
  await rm(folder, { recursive: true });
});

async function connect() {
  const client = new pg.Client(database.connection);
  await client.connect();
  onTestFinished(() => client.end());
  const heard: string[] = [];
  client.on("notification", ({ channel, payload }) => heard.push(`${channel} ${payload}`));
  return Object.assign(client, { heard });
}

async function scalar(sql: string, values: unknown[] = []) {
  return (await pool.query({ text: sql, values, rowMode: "array" })).rows[0]?.[0];
}

describe("queries", () => {
  test("carry large binary values both ways", async () => {
    const page = randomBytes(5_000_000);
    expect(page.equals(await scalar("select $1::bytea", [page]))).toBe(true);
  });

  test("get their own answers and errors, however many run at once", async () => {
    const divisors = Array.from({ length: 3000 }, (_, index) => index % 3);
    const client = await connect();
    const answers = await Promise.all(divisors.map((n) => scalar("select 6 / $1::int", [n]).catch(({ code }) => code)));
    expect(answers).toEqual(divisors.map((n) => (n === 0 ? "22012" : 6 / n)));
    expect((await client.query("select 1 as one")).rows).toEqual([{ one: 1 }]);
  });

  test("survive an error whose text reads like a crash", async () => {
    await expect(scalar("select $1::int", ["\nPANIC:  no"])).rejects.toMatchObject({ code: "22P02" });
  });

  test("get an error for a value that is nested too deeply", async () => {
    const nested = "[".repeat(100_000) + "]".repeat(100_000);
    await expect(scalar("select $1::jsonb::text", [nested])).rejects.toThrow("stack depth limit exceeded");
    expect(await scalar("select $1::int", [1])).toBe(1);
  });

  test("leave the event loop free", async () => {
    const finished: string[] = [];
    const slow = scalar("select count(*) from generate_series(1, 1000000)").then(() => finished.push("query"));
    await new Promise((resolve) => setTimeout(resolve, 5));
    finished.push("timer");
    await slow;
    expect(finished).toEqual(["timer", "query"]);
  });
});

describe("transactions", () => {
  test("do not interleave", async () => {
    await pool.query("create table counter as select 0 as n");
    const increment = async () => {
      const client = await pool.connect();
      await client.query("begin");
      const { rows } = await client.query("select n from counter");
      await client.query("update counter set n = $1", [rows[0].n + 1]);
      await client.query("commit");
      client.release();
    };
    await Promise.all(Array.from({ length: 40 }, increment));
    expect(await scalar("select n from counter")).toBe(40);
  });

  test.each([
    ["open", "select 1"],
    ["failed", "select 1 / 0"],
  ])("are rolled back when their connection ends while %s", async (state, lastQuery) => {
    const client = await connect();
    await client.query(`begin; create table left_${state} ()`);
    await client.query(lastQuery).catch(() => undefined);
    const table = scalar("select to_regclass($1)", [`left_${state}`]);
    await client.end();
    expect(await table).toBeNull();
  });
});

describe("notifications", () => {
  test("reach only the connections that listen, at commit", async () => {
    const [first, second, sender] = await Promise.all([connect(), connect(), connect()]);
    await first.query('LISTEN Apples; listen "Odd:""name"');
    await second.query("listen apples");
    await sender.query("begin; listen apples; notify apples, 'never'");
    await sender.query("rollback");
    await sender.query("notify apples, 'one'");
    await sender.query("select pg_notify($1, 'two')", ['Odd:"name']);
    await expect.poll(() => first.heard).toEqual(["apples one", 'Odd:"name two']);
    expect([second.heard, sender.heard]).toEqual([["apples one"], []]);
  });

  test.each(["unlisten pears", "UNLISTEN *"])("go on for others after %s", async (statement) => {
    const [staying, leaving] = await Promise.all([connect(), connect()]);
    await staying.query("listen pears");
    await leaving.query("listen pears");
    await leaving.query(statement);
    await leaving.query("notify pears, 'ripe'");
    await expect.poll(() => staying.heard).toEqual(["pears ripe"]);
    expect(leaving.heard).toEqual([]);
  });
});

test("two graphile-worker runners are woken by committed jobs, and run each once", async () => {
  const workerPool = new pg.Pool({ ...database.connection, max: 8 });
  const errors: Error[] = [];
  workerPool.on("error", (error) => errors.push(error));
  workerPool.on("connect", (client) => client.on("error", (error) => errors.push(error)));
  const done: number[] = [];
  const start = (task: string) =>
    run({
      pgPool: workerPool,
      concurrency: 3,
      noHandleSignals: true,
      noPreparedStatements: true,
      pollInterval: 3_600_000,
      logger: new Logger(() => () => undefined),
      taskList: { [task]: (payload) => void done.push((payload as { n: number }).n) },
    });
  const add = (task: string, from: number, to: number) =>
    `select graphile_worker.add_job('${task}', json_build_object('n', n)) from generate_series(${from}, ${to}) n`;
  const [first, second] = [await start("first"), await start("second")];

  await pool.query(`begin; ${add("first", 900, 999)}; rollback`);
  await pool.query(`${add("first", 0, 49)}; ${add("second", 50, 99)}`);
  await expect.poll(() => done.length).toBe(100);
  await first.stop();
  await pool.query(add("second", 100, 100));
  await expect.poll(() => scalar("select count(*)::int from graphile_worker.jobs")).toBe(0);
  await second.stop();
  await workerPool.end();

  expect(errors).toEqual([]);
  expect(done.sort((a, b) => a - b)).toEqual([...Array(101).keys()]);
});

test("neither a churning table nor the log grows without bound", async () => {
  await pool.query("create table churn (id int, page text); alter table churn alter page set storage external");
  const logFiles: number[] = [];
  for (let round = 0; round < 3; round++) {
    await pool.query("insert into churn select n, repeat('x', 100000) from generate_series(1, 500) n");
    const written = await scalar("select pg_current_wal_lsn()");
    await pool.query("delete from churn");
    await expect.poll(() => scalar("select pg_total_relation_size('churn')::int")).toBeLessThan(2_000_000);
    expect(await scalar("select redo_lsn >= $1 from pg_control_checkpoint()", [written])).toBe(true);
    logFiles.push((await readdir(join(folder, "postgres", "pg_wal"))).filter((name) => /^\d/.test(name)).length);
  }
  // Kept whole, three rounds would fill ten files of 16 MB.
  expect(Math.max(...logFiles)).toBeLessThanOrEqual(6);
  expect(await scalar("select pg_stat_get_analyze_count('churn'::regclass)::int")).toBeGreaterThan(0);
});
