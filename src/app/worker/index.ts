import type { TaskList } from "graphile-worker";
import type { Database } from "../../db/database.ts";
import { enqueue, queueOptions } from "../../db/queue.ts";
import { TIDY_EVERY_MS } from "../../services/results/expiring.ts";
import type { Platform, TaskName } from "../../services/runtime/platform.ts";
import { SWEEP_EVERY_MS } from "../../services/workflows/sweep.ts";
import { build } from "../../tasks/build.ts";
import { consult } from "../../tasks/consult.ts";
import { deliver } from "../../tasks/deliver.ts";
import { extract } from "../../tasks/extract.ts";
import { fetch } from "../../tasks/fetch.ts";
import { learn } from "../../tasks/learn.ts";
import { offload } from "../../tasks/offload.ts";
import { reextract } from "../../tasks/reextract.ts";
import { sweep } from "../../tasks/sweep.ts";
import type { Task } from "../../tasks/task.ts";
import { tick } from "../../tasks/tick.ts";
import { tidy } from "../../tasks/tidy.ts";
import { keepRunning } from "./runner.ts";

const FETCH_TURNS_AT_ONCE = 320;
const CONSULTATIONS_AT_ONCE = 16;
const RECEIVERS_AT_ONCE = 32;
const CHORES_AT_ONCE = 4;

/** Where turns are announced, polling only finds those whose notification was lost. */
const POLL_MS = { announced: 2000, unannounced: 100 };

/** Starts working through the queue, and returns the function that drains and stops it. */
export async function startWorker(
  platform: Platform,
  { pool, ownsSessions }: Pick<Database, "pool" | "ownsSessions">,
): Promise<() => Promise<void>> {
  function start(concurrency: number, tasks: { [Name in TaskName]?: Task<Name> }): Promise<() => Promise<void>> {
    const taskList: TaskList = {};
    for (const [name, task] of Object.entries(tasks)) taskList[name] = (payload) => task(platform, payload as never);
    const { arePushed, turns } = platform.notifications;
    const pollInterval = arePushed ? POLL_MS.announced : POLL_MS.unannounced;
    const options = queueOptions(pool, platform.log, ownsSessions);
    return keepRunning({ ...options, concurrency, pollInterval }, taskList, platform.log, turns);
  }

  // Each kind of waiting has slots of its own, so that a slow host, model, page or receiver holds up only its like.
  const stops = [
    await start(FETCH_TURNS_AT_ONCE, { fetch }),
    await start(CONSULTATIONS_AT_ONCE, { consult }),
    await start(platform.engine.threads + 1, { extract, reextract, learn, build }),
    await start(RECEIVERS_AT_ONCE, { deliver }),
    await start(CHORES_AT_ONCE, { sweep, tick, tidy, offload }),
  ];

  const askFor = (task: "sweep" | "tidy"): Promise<void> =>
    enqueue(platform.db, [{ task, payload: {} }]).catch((error: unknown) =>
      platform.log.warn({ err: error }, `The ${task} could not be queued`),
    );
  await askFor("sweep");
  const timers = [setInterval(askFor, SWEEP_EVERY_MS, "sweep"), setInterval(askFor, TIDY_EVERY_MS, "tidy")];

  return async () => {
    for (const timer of timers) clearInterval(timer);
    await Promise.all(stops.map((stop) => stop()));
  };
}
