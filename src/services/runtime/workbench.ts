import type { Logger } from "pino";
import { EngineFailure, startEnginePool, type WorkInput, type WorkName, type WorkOutput } from "./engine-pool.ts";
import { Refusal } from "./errors.ts";

/**
 * Engine work that a caller waits for, such as testing XPaths or teaching. It has threads of its own, and an
 * organization gets one at a time, so an expensive XPath delays neither jobs nor anybody else's tests.
 */
export interface Workbench {
  run<Name extends WorkName>(organizationId: string, name: Name, input: WorkInput<Name>): Promise<WorkOutput<Name>>;
  close(): Promise<void>;
}

const TIME_LIMIT_MS = 30_000;

export function openWorkbench(log: Logger): Workbench {
  const pool = startEnginePool(log, { timeLimitMs: TIME_LIMIT_MS, keepsThreads: false });
  const lastInLine = new Map<string, Promise<unknown>>();

  return {
    async run(organizationId, name, input) {
      const work = (): ReturnType<typeof pool.run<typeof name>> => pool.run(name, input);
      const turn = (lastInLine.get(organizationId) ?? Promise.resolve()).then(work, work);
      lastInLine.set(organizationId, turn);
      try {
        return await turn;
      } catch (error) {
        if (!(error instanceof EngineFailure && error.timedOut)) throw error;
        throw new Refusal(
          "TOO_COSTLY",
          `This took over the limit of ${TIME_LIMIT_MS / 1000} seconds. Try fewer fields or pages at a time.`,
        );
      } finally {
        if (lastInLine.get(organizationId) === turn) lastInLine.delete(organizationId);
      }
    },
    close: pool.close,
  };
}
