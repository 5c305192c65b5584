import { Worker } from "node:worker_threads";
import { EmbeddedSocket } from "./socket.ts";
import type { FromThread, ToThread } from "./thread-messages.ts";

/** The same file whether this module runs from src or from dist. */
const THREAD_SCRIPT = new URL("../../../dist/db/embedded/thread.js", import.meta.url);
/** Enough for Postgres to reach its own `max_stack_depth`, and answer with an error, before V8's stack overflows. */
const STACK_MB = 64;

interface Thread {
  worker: Worker;
  /** Settles at the thread's end, with the reason if it failed. */
  ended: Promise<Error | undefined>;
}

/**
 * Connects sockets to the thread in which Postgres runs. If Postgres crashes, as it does when it cannot write its log,
 * every connection fails and the next new one starts it again.
 */
export class EmbeddedServer {
  readonly #folder: string;
  readonly #sockets = new Map<number, EmbeddedSocket>();
  #lastConnection = 0;
  #thread: Thread | undefined;
  #stopped = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  start(): Promise<void> {
    const { worker, ended } = this.#running();
    return new Promise((resolve, reject) => {
      worker.once("message", ({ kind }: FromThread) => kind === "ready" && resolve());
      ended.then(reject, reject);
    });
  }

  connect(): EmbeddedSocket {
    const connection = ++this.#lastConnection;
    const socket = new EmbeddedSocket({
      send: (bytes) => this.#post({ kind: "request", connection, bytes }, [bytes.buffer]),
      disconnect: () => {
        if (this.#sockets.delete(connection)) this.#post({ kind: "disconnect", connection });
      },
    });
    if (this.#stopped) return socket.destroy(new Error("The embedded database is closed."));
    this.#running();
    this.#sockets.set(connection, socket);
    return socket;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const socket of this.#sockets.values()) socket.destroy();
    this.#post({ kind: "stop" });
    const failure = await this.#thread?.ended;
    if (failure) throw failure;
  }

  #post(message: ToThread, transfer: ArrayBuffer[] = []): void {
    this.#thread?.worker.postMessage(message, transfer);
  }

  #running(): Thread {
    if (this.#thread) return this.#thread;
    // The process's own flags, such as a loader or --eval, are not meant for this script.
    const worker = new Worker(THREAD_SCRIPT, {
      workerData: this.#folder,
      execArgv: [],
      resourceLimits: { stackSizeMb: STACK_MB },
    });
    let failure: Error | undefined;
    const fail = (reason: string): void => {
      failure ??= new Error(`The embedded database in ${this.#folder} failed: ${reason}`);
    };
    worker.on("error", (error) => fail(error.message));
    worker.on("message", (message: FromThread) => {
      if (message.kind === "reply") this.#sockets.get(message.connection)?.push(message.bytes);
      else if (message.kind === "failed") fail(message.reason);
    });
    const ended = new Promise<Error | undefined>((resolve) => {
      worker.once("exit", () => {
        this.#thread = undefined;
        for (const socket of this.#sockets.values()) socket.destroy(failure);
        resolve(failure);
      });
    });
    this.#thread = { worker, ended };
    return this.#thread;
  }
}
