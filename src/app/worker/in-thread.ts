import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { type Counts, includeCountsOf } from "../../services/runtime/metrics.ts";

export type Request = { kind: "count"; replyTo: MessagePort } | { kind: "stop" };

/**
 * Runs a worker in a thread with its own event loop, heap and connections, so that downloading and storing pages does
 * not delay the API. It reads its settings from the environment. If it crashes, so does the process.
 * Returns the function that drains and stops it.
 */
export async function startWorkerThread(): Promise<() => Promise<void>> {
  const thread = new Worker(new URL("./thread.js", import.meta.url));
  await once(thread, "message");

  includeCountsOf((): Promise<Counts> => {
    const { port1: reply, port2: replyTo } = new MessageChannel();
    thread.postMessage({ kind: "count", replyTo } satisfies Request, [replyTo]);
    // The port closes unanswered once the thread has stopped.
    const answer = new Promise<Counts>((resolve) => reply.once("message", resolve).once("close", () => resolve([])));
    return answer.finally(() => reply.close());
  });

  return async () => {
    thread.postMessage({ kind: "stop" } satisfies Request);
    await once(thread, "exit");
  };
}
