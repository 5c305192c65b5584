import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Runner,
  type RunnerOptions,
  run,
  type TaskList,
  type WorkerEventMap,
  type WorkerEvents,
  type WorkerPool,
} from "graphile-worker";
import type { Logger } from "pino";
import type { Notifications } from "../../db/notifications.ts";

const RESTART_EVERY_MS = 1000;

/** A turn that is due later than this is left to polling. */
const MAX_TIMER_MS = 60_000;

const RUNNING = {
  parsedCronItems: [],
  noHandleSignals: true,
  preset: {
    worker: {
      // With a local queue the workers share one poll. It is kept short so that a busy process hoards no turns.
      localQueue: { size: 2 },
      // graphile-worker waits for finished turns to be struck off, and watches for a failure, only if they go in batches.
      completeJobBatchDelay: 20,
    },
  },
} satisfies RunnerOptions;

/** After its last turn, a runner only strikes entries off the queue, and may wait for ever if that fails. */
const STRIKING_OFF_MS = 5000;

/**
 * Runs tasks until the function that it returns is called, which waits for those under way. graphile-worker gives up
 * when it cannot record the end of a task, as during a restart of the database, so its runner is then replaced.
 */
export async function keepRunning(
  options: RunnerOptions,
  tasks: TaskList,
  log: Logger,
  turns: Notifications["turns"],
): Promise<() => Promise<void>> {
  const underWay = new Set<Promise<unknown>>();
  const taskList: TaskList = {};
  for (const [name, task] of Object.entries(tasks)) {
    // A failure that graphile-worker could not record would end the process. The sweep brings the work back.
    taskList[name] = async (payload, helpers) => {
      const turn = Promise.resolve(task?.(payload, helpers)).catch((error: unknown) =>
        log.error({ err: error, task: name }, "A turn failed"),
      );
      underWay.add(turn);
      await turn;
      underWay.delete(turn);
    };
  }

  let isStopping = false;
  let runner: Promise<Runner | undefined>;
  let pool: WorkerPool | undefined;

  const nudge = (): void => pool?.nudge(1);
  function wake(inMs: number): void {
    if (inMs === 0) nudge();
    // A timer may fire a millisecond early.
    else if (inMs <= MAX_TIMER_MS) setTimeout(nudge, inMs + 2).unref();
  }
  for (const name of Object.keys(tasks)) turns.on(name, wake);

  function start(): Promise<Runner> {
    const events: WorkerEvents = new EventEmitter();
    events.once("pool:gracefulShutdown", () => {
      if (!isStopping) runner = restart();
    });
    events.on("pool:create", ({ workerPool }) => {
      pool = workerPool;
    });
    events.on("localQueue:init", ({ localQueue }) => returnTurnsBeforeRelease(localQueue));
    return run({ ...options, ...RUNNING, taskList, events });
  }

  async function restart(): Promise<Runner | undefined> {
    while (!isStopping) {
      try {
        return await start();
      } catch (error) {
        log.warn({ err: error }, "The worker waits for the database");
        await sleep(RESTART_EVERY_MS);
      }
    }
    return undefined;
  }

  runner = start();
  await runner;
  return async () => {
    isStopping = true;
    for (const name of Object.keys(tasks)) turns.off(name, wake);
    const stopped = (await runner)?.stop();
    while (underWay.size > 0) await Promise.all(underWay);
    await Promise.race([stopped, sleep(STRIKING_OFF_MS, undefined, { ref: false })]);
  };
}

/**
 * graphile-worker 0.17 marks its local queue as released before it hands back the turns in it. That trips a check of its
 * own, and leaves the handing back unwatched, so that its failure during an outage would end the process.
 */
function returnTurnsBeforeRelease(queue: WorkerEventMap["localQueue:init"]["localQueue"]): void {
  const release = queue.release.bind(queue);
  queue.release = (): ReturnType<typeof release> => {
    (queue as unknown as { returnJobs(): void }).returnJobs();
    return release();
  };
}
