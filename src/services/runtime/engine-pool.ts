import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { limitConcurrency } from "../../net/concurrency-limit.ts";
import type * as work from "./engine-thread.ts";
import { engineVersion } from "./engine-version.ts";

export type WorkName = keyof typeof work;
export type WorkInput<Name extends WorkName> = Parameters<(typeof work)[Name]>[0];
export type WorkOutput<Name extends WorkName> = ReturnType<(typeof work)[Name]>;

/** Runs the engine off the event loop. A piece of work that crashes or stalls costs its own thread, which is replaced. */
export interface EnginePool {
  threads: number;
  /** Differs between builds whose threads may answer differently. */
  version: string;
  /**
   * Rejects with an `EngineFailure`. The time limit starts when a thread is free for the work.
   * `moved` are bytes in the input that the caller gives up, which spares copying them.
   */
  run<Name extends WorkName>(name: Name, input: WorkInput<Name>, moved?: Uint8Array): Promise<WorkOutput<Name>>;
  close(): Promise<void>;
}

/** The work threw, ran out of memory or time, or took its thread down. Trying it again would end the same way. */
export class EngineFailure extends Error {
  readonly timedOut: boolean;

  constructor(work: WorkName, timedOut: boolean, cause: unknown) {
    super(`The engine ${timedOut ? "ran out of time" : "failed"} in "${work}"`, { cause });
    this.timedOut = timedOut;
  }
}

export interface PoolOptions {
  timeLimitMs: number;
  keepsThreads: boolean;
  /** What the threads run. */
  script?: URL;
}

/** A thread runs compiled code, also when this file is loaded from src. */
const ENGINE_SCRIPT = new URL("../../../dist/services/runtime/engine-thread.js", import.meta.url);

/** A page's nodes die young. With room for them all, they are never copied to the old generation. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 1024 };
const IDLE_THREAD_MS = 5 * 60_000;

/** One core is left for the API; two threads at least, so that one slow page does not hold up all others. */
const THREADS = Math.max(2, availableParallelism() - 1);

/** A small buffer shares its memory with others, and so cannot be moved. */
function ownMemoryOf(bytes: Uint8Array | undefined): ArrayBuffer[] {
  return bytes && bytes.length === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : [];
}

export function startEnginePool(log: Logger, options: PoolOptions): EnginePool {
  const pool = new Piscina({
    filename: (options.script ?? ENGINE_SCRIPT).href,
    minThreads: options.keepsThreads ? THREADS : 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: HEAP_LIMITS,
    // A thread that waits in its event loop collects garbage between pages, when there is no tree to copy.
    atomics: "disabled",
  });
  pool.on("error", (error: unknown) => log.error({ err: error }, "An idle engine thread failed"));

  // Work waits here and not in Piscina, which does not say when it starts a task.
  const inTurn = limitConcurrency(THREADS);

  return {
    threads: THREADS,
    version: engineVersion(),
    run: (name, input, moved) =>
      inTurn(async () => {
        const limit = new AbortController();
        const timer = setTimeout(() => limit.abort(), options.timeLimitMs);
        try {
          return await pool.run(input, { name, signal: limit.signal, transferList: ownMemoryOf(moved) });
        } catch (error) {
          throw new EngineFailure(name, limit.signal.aborted, error);
        } finally {
          clearTimeout(timer);
        }
      }),
    close: () => pool.destroy(),
  };
}
