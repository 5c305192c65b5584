// What the thread of `startWorkerThread` runs: the same as `selvage worker`.
import { constants, getPriority, setPriority } from "node:os";
import { type MessagePort, parentPort } from "node:worker_threads";
import { countsOfThisThread } from "../../services/runtime/metrics.ts";
import { startSelvage } from "../selvage.ts";
import { readSettings } from "../settings.ts";
import type { Request } from "./in-thread.ts";

/** Enough for the API to get a core at once, and little enough that a busy machine still gives the worker its turns. */
const NICER_BY = 5;

// Only on Linux is a priority the thread's own. The threads that it starts inherit it.
if (process.platform === "linux") setPriority(Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW));

const api = parentPort as MessagePort;
const selvage = await startSelvage(readSettings(process.env), { api: false, worker: true });

api.on("message", async (request: Request) => {
  if (request.kind === "count") return request.replyTo.postMessage(await countsOfThisThread());
  await selvage.stop();
  process.exit();
});
api.postMessage("running");
