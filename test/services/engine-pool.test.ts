import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { startEnginePool } from "../../src/services/runtime/engine-pool.ts";
import { range } from "../kit/shop.ts";

const script = new URL("../kit/unruly-thread.js", import.meta.url);

test.each([
  { behaviour: "stalls", timeLimitMs: 5000, timedOut: true, everyThread: true },
  { behaviour: "exits", timeLimitMs: 50_000, timedOut: false, everyThread: true },
  { behaviour: "throws", timeLimitMs: 50_000, timedOut: false, everyThread: true },
  { behaviour: "hoards", timeLimitMs: 50_000, timedOut: false, everyThread: false },
])("work that $behaviour fails alone", async ({ behaviour, timeLimitMs, timedOut, everyThread }) => {
  const pool = startEnginePool(pino({ level: "silent" }), { timeLimitMs, keepsThreads: false, script });
  onTestFinished(pool.close);
  const bad = range(everyThread ? pool.threads : 1).map(() => pool.run("decode", behaviour).catch((error) => error));
  const queuedBehind = range(6).map((n) => pool.run("decode", `page ${n}`));

  expect(await Promise.all(queuedBehind)).toEqual(range(6).map((n) => `page ${n}`));
  for (const failure of await Promise.all(bad)) expect(failure.timedOut).toBe(timedOut);
});
