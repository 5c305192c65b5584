import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { lockFolder } from "../../../src/db/embedded/folder-lock.ts";
import { openEmbedded } from "../../../src/db/embedded/index.ts";
import { inAnotherProcess, initialized, scratchFolder } from "./kit.ts";

async function openAndQuery(folder: string, sql: string) {
  const database = await openEmbedded(folder);
  const pool = new pg.Pool(database.connection);
  try {
    return (await pool.query(sql)).rows;
  } finally {
    await pool.end();
    await database.close();
  }
}

describe("the lock", () => {
  test.each([
    ["short", "data"],
    ["longer than a socket's may be", "deep/".repeat(40)],
  ])("excludes until it is released, in a folder whose path is %s", async (_, path) => {
    const folder = join(scratchFolder(), path);
    const unlock = await lockFolder(folder);
    await expect(openEmbedded(folder)).rejects.toThrow(/already in use.*DATABASE_URL/);
    await unlock();
    await (await lockFolder(folder))();
    expect(readdirSync(folder)).toEqual([]);
  });

  test("never goes to two that race", async () => {
    const folder = scratchFolder();
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
    const winners = outcomes.filter((outcome) => outcome.status === "fulfilled");
    expect(winners.length).toBeLessThanOrEqual(1);
    await winners[0]?.value();
  });
});

test("another process is refused; after kill -9 the folder opens at once, with every commit and nothing else", async () => {
  const folder = join(scratchFolder(), "data");
  const writer = inAnotherProcess(
    folder,
    `await pool.query("create table numbers (n int)");
     for (let n = 1; ; n++) {
       await pool.query("insert into numbers values ($1)", [n]);
       console.log(n);
       await pool.query("begin; insert into numbers values (-1); rollback");
     }`,
  );
  await expect.poll(() => writer.lines().length).toBeGreaterThan(50);
  await expect(openEmbedded(folder)).rejects.toThrow("already in use");
  await writer.kill();

  const [stored] = await openAndQuery(folder, "select min(n), max(n), count(*)::int from numbers");
  expect(stored).toMatchObject({ min: 1, count: stored.max });
  expect(stored.max).toBeGreaterThanOrEqual(writer.lines().length);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(readdirSync(folder)).toEqual(["postgres"]);
});

test("a kill during the first start leaves a folder that opens", async () => {
  const folder = scratchFolder();
  const first = inAnotherProcess(folder, "");
  await expect.poll(() => existsSync(join(folder, "postgres", "PG_VERSION")), { interval: 1 }).toBe(true);
  await first.kill();
  expect(readdirSync(folder)).toContain("postgres.unfinished");
  rmSync(join(folder, "postgres", "global"), { recursive: true, force: true });

  expect(await openAndQuery(folder, "select 1 as one")).toEqual([{ one: 1 }]);
});

test("somebody else's files are left alone, and the lock is given back", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "postgres"));
  writeFileSync(join(folder, "postgres", "notes.txt"), "mine");
  await expect(openEmbedded(folder)).rejects.toThrow("is not a Postgres database");
  expect(readdirSync(folder, { recursive: true })).toEqual(["postgres", join("postgres", "notes.txt")]);
});

test("each commit is synced before it is acknowledged, and one that cannot be is an error that loses nothing", async () => {
  const folder = scratchFolder();
  const [log, fault, spy] = ["syncs.log", "fault", "spy.cjs"].map((name) => join(folder, name));
  writeFileSync(
    String(spy),
    `const fs = require("node:fs");
     const { fsyncSync } = fs;
     fs.fsyncSync = (descriptor) => {
       if (fs.existsSync(${JSON.stringify(fault)})) throw Object.assign(new Error("full"), { code: "ENOSPC" });
       fsyncSync(descriptor);
       fs.appendFileSync(${JSON.stringify(log)}, "s");
     };
     require("node:module").syncBuiltinESMExports();`,
  );
  const child = inAnotherProcess(
    await initialized(join(folder, "data")),
    `const fs = await import("node:fs");
     await pool.query("create table numbers (n int)");
     for (let n = 0; n < 10; n++) {
       await pool.query("insert into numbers values (1)");
       fs.appendFileSync(${JSON.stringify(log)}, "A");
     }
     fs.writeFileSync(${JSON.stringify(fault)}, "");
     await pool.query("insert into numbers values (2)").catch((error) => console.log(error.message));
     fs.rmSync(${JSON.stringify(fault)});
     console.log((await pool.query("select count(*) from numbers where n = 1")).rows[0].count);
     await pool.end();
     await database.close();`,
    { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` },
  );
  expect(await child.closed).toEqual([0, null]);
  expect(readFileSync(String(log), "utf8")).toMatch(/^(s+A){10}s*$/);
  expect(child.lines()).toEqual([expect.stringMatching(/could not fsync.*No space left/), "10"]);
});

test("a statement that overflows even the thread's stack fails, and the next connection finds the data whole", async () => {
  const database = await openEmbedded(await initialized(scratchFolder()));
  const pool = new pg.Pool(database.connection);
  await pool.query("create table kept as select 1 as one");
  await expect(pool.query("select $1::jsonb", ["[".repeat(5_000_000)])).rejects.toThrow(/failed: .*stack/);
  expect((await pool.query("select * from kept")).rows).toEqual([{ one: 1 }]);
  await pool.end();
  await database.close();
});
