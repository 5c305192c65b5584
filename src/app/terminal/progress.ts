export interface Progress {
  /** Call before printing anything else on the terminal. */
  clear(): void;
  show(done: number): void;
  /** For work with no known total. */
  tell(line: string): void;
}

const QUIET_FOR_MS = 1000;
const LOG_EVERY_MS = 5000;

/** Counts pages on standard error once a run has lasted: in place on a terminal, else a line now and then. */
export function startProgress(total?: number): Progress {
  const { stderr } = process;
  let nextAt = performance.now() + (stderr.isTTY ? QUIET_FOR_MS : LOG_EVERY_MS);
  function tell(line: string): void {
    if (performance.now() < nextAt) return;
    stderr.write(`${line}${stderr.isTTY ? "" : "\n"}`);
    if (!stderr.isTTY) nextAt = performance.now() + LOG_EVERY_MS;
  }
  return {
    tell,
    clear(): void {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
    show(done: number): void {
      if (done !== total) tell(`${done} of ${total} pages`);
    },
  };
}
