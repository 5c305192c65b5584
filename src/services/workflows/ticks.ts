import { Cron } from "croner";
import type { Schedule } from "../../db/workflow-tables.ts";

const MINUTE_MS = 60_000;

/** The first tick after a time, or null if there is none. Throws for a malformed expression. */
export function nextTick({ cron, timeZone }: Schedule, after: Date): Date | null {
  const pattern = new Cron(cron.trim(), { timezone: timeZone, paused: true });
  // In the hour that the clocks repeat, the answer can be that hour's first pass, which is over.
  for (let from = after; ; from = new Date(from.getTime() + MINUTE_MS)) {
    const next = pattern.nextRun(from);
    if (!next || next > after) return next;
  }
}
