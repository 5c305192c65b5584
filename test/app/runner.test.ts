import { sql } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { keepRunning } from "../../src/app/worker/runner.ts";
import { openDatabase } from "../../src/db/database.ts";
import { enqueue, queueOptions } from "../../src/db/queue.ts";
import { migratedDatabase } from "../kit/selvage.ts";

test("a runner that stops hands back the turns that it has not started and strikes off the others, however slowly", async () => {
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line).msg) });
  const empty = await migratedDatabase();
  const { db, pool, notifications, close } = await openDatabase(readSettings(empty.variables).database, log);
  onTestFinished(() => close().then(empty.drop));
  await enqueue(
    db,
    ["a", "b"].map((runId) => ({ task: "learn", payload: { runId } })),
  );
  await sql`
    create function slowly() returns trigger language plpgsql as 'begin perform pg_sleep(0.3); return old; end';
    create trigger strike_off_slowly before delete on graphile_worker._private_jobs for each row execute function slowly()
  `.execute(db);
  const taken = async () => (await sql`select from graphile_worker.jobs where locked_at is not null`.execute(db)).rows;

  const started = [];
  const options = { ...queueOptions(pool, log), concurrency: 1 };
  const stop = await keepRunning(
    options,
    { learn: () => new Promise((finish) => started.push(finish)) },
    log,
    notifications.turns,
  );
  await expect.poll(() => started).toHaveLength(1);
  expect(await taken()).toHaveLength(2);

  const stopped = stop();
  await expect.poll(taken).toHaveLength(1);
  started[0]();
  await stopped;
  expect([started.length, await taken(), errors]).toEqual([1, [], []]);
});

test("a runner starts a turn when it is due, without polling", async () => {
  const log = pino({ level: "silent" });
  const empty = await migratedDatabase();
  const { db, pool, notifications, close } = await openDatabase(readSettings(empty.variables).database, log);
  const started = new Map();
  const options = { ...queueOptions(pool, log), pollInterval: 3_600_000 };
  const learn = ({ runId }) => void started.set(runId, new Date());
  const stop = await keepRunning(options, { learn }, log, notifications.turns);
  onTestFinished(() => stop().then(close).then(empty.drop));

  const at = new Date(Date.now() + 500);
  await enqueue(db, [
    { task: "learn", payload: { runId: "now" } },
    { task: "learn", payload: { runId: "later" }, at },
  ]);
  await expect.poll(() => [...started.keys()].sort()).toEqual(["later", "now"]);
  expect(started.get("later") >= at).toBe(true);
});
