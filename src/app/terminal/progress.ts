export interface Progress {
  /** Call before printing anything else on the terminal. */
  clear(): void;
  show(done: number): void;
}

const QUIET_FOR_MS = 1000;
const LOG_EVERY_MS = 5000;

/** Counts pages on standard error once a run has lasted: in place on a terminal, else a line now and then. */
export function startProgress(total: number): Progress {
  const { stderr } = process;
  let nextAt = performance.now() + (stderr.isTTY ? QUIET_FOR_MS : LOG_EVERY_MS);
  return {
    clear(): void {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
    show(done: number): void {
      if (performance.now() < nextAt || done === total) return;
      stderr.write(`${done} of ${total} pages${stderr.isTTY ? "" : "\n"}`);
      if (!stderr.isTTY) nextAt = performance.now() + LOG_EVERY_MS;
    },
  };
}
