import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type * as work from "./engine-thread.ts";

type Work = typeof work;

/** Runs the engine off the event loop. A piece of work that crashes or stalls costs its own thread, which is replaced. */
export interface EnginePool {
  threads: number;
  run<Name extends keyof Work>(name: Name, input: Parameters<Work[Name]>[0]): Promise<ReturnType<Work[Name]>>;
  close(): Promise<void>;
}

const TIME_LIMIT_MS = 60_000;
const HEAP_LIMIT_MB = 1024;

export function startEnginePool(log: Logger): EnginePool {
  // One core is left for the API; two threads at least, so that one slow page does not hold up all others.
  const threads = Math.max(2, availableParallelism() - 1);
  const pool = new Piscina({
    // A thread runs compiled code, also when this file is loaded from src.
    filename: new URL("../../dist/services/engine-thread.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
  });
  pool.on("error", (error: unknown) => log.error({ err: error }, "An idle engine thread failed"));

  return {
    threads,
    async run(name, input) {
      const limit = new AbortController();
      const timer = setTimeout(() => limit.abort(), TIME_LIMIT_MS);
      try {
        return await pool.run(input, { name, signal: limit.signal });
      } finally {
        clearTimeout(timer);
      }
    },
    close: () => pool.destroy(),
  };
}
