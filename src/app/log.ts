import { isatty } from "node:tty";
import { destination, type Logger, pino } from "pino";
import { PinoPretty } from "pino-pretty";

/** Logs go to standard error: as JSON lines, or readably when that is a terminal. */
export function createLog(level: string): Logger {
  const stream = isatty(2) ? PinoPretty({ destination: 2, sync: true }) : destination({ dest: 2, sync: true });
  // pg hangs the whole connection on the errors of its pool.
  return pino({ level, base: null, redact: { paths: ["err.client"], remove: true } }, stream);
}
