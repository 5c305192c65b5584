import { EventEmitter } from "node:events";
import pg from "pg";
import type { Logger } from "pino";
import { anyId } from "./expressions.ts";
import type { Db } from "./tables.ts";

export const EVENTS_CHANNEL = "selvage_events";
const RECONNECT_MS = 1000;
const POLL_MS = 200;

/** Tells this process that an organization's event log has grown, whichever process wrote to it. */
export interface Notifications {
  /** False where the database passes on no notifications, so that its queue and logs must be polled. */
  arePushed: boolean;
  /** Yields at once, then after each growth until a signal aborts. Those that come while the reader is busy count as one. */
  watch(organizationId: string, until: readonly AbortSignal[]): AsyncGenerator<void>;
  /** How many readers of `watch` the organization has in this process. */
  watchers(organizationId: string): number;
  close(): Promise<void>;
}

/** By LISTEN, on a connection of its own. */
export async function listenForNotifications(connection: pg.ClientConfig, log: Logger): Promise<Notifications> {
  const logs = new EventEmitter();
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  const logLoss = (error: unknown): void => log.warn({ err: error }, "The connection that listens for events was lost");

  async function listen(): Promise<void> {
    client = new pg.Client(connection);
    client.on("notification", ({ payload }) => logs.emit(payload ?? "")).on("error", logLoss);
    client.once("end", () => {
      if (!closed) retry = setTimeout(() => listen().catch(logLoss), RECONNECT_MS).unref();
    });
    await client.connect();
    await client.query(`listen ${EVENTS_CHANNEL}`);
    // Any log may have grown while nobody listened.
    for (const organizationId of logs.eventNames()) logs.emit(organizationId);
  }

  async function close(): Promise<void> {
    closed = true;
    clearTimeout(retry);
    await client.end();
  }

  await listen().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return notificationsFrom(logs, true, close);
}

/** Where LISTEN hears nothing: one query at each interval for all the watched logs, and none while there is no watcher. */
export function pollForNotifications(db: Db, log: Logger): Notifications {
  const logs = new EventEmitter();
  let known = new Map<string, number>();
  let polling: Promise<void> | undefined;

  async function poll(): Promise<void> {
    const watched = logs.eventNames() as string[];
    if (watched.length === 0) return;
    const rows = await db.selectFrom("eventLogs").selectAll().where("organizationId", "=", anyId(watched)).execute();
    for (const row of rows) if (row.lastPosition !== known.get(row.organizationId)) logs.emit(row.organizationId);
    known = new Map(rows.map((row) => [row.organizationId, row.lastPosition]));
  }

  const timer = setInterval(() => {
    polling ??= poll()
      .catch((error: unknown) => log.debug({ err: error }, "The event logs could not be polled"))
      .finally(() => {
        polling = undefined;
      });
  }, POLL_MS);
  return notificationsFrom(logs, false, async () => {
    clearInterval(timer);
    await polling;
  });
}

/** `logs` emits an organization's id when its log has grown. */
function notificationsFrom(logs: EventEmitter, arePushed: boolean, close: () => Promise<void>): Notifications {
  logs.setMaxListeners(0);
  async function* watch(organizationId: string, until: readonly AbortSignal[]): AsyncGenerator<void> {
    let wake = (): void => {};
    const notify = (): void => wake();
    logs.on(organizationId, notify);
    for (const signal of until) signal.addEventListener("abort", notify);
    try {
      while (!until.some((signal) => signal.aborted)) {
        const notified = new Promise<void>((resolve) => {
          wake = resolve;
        });
        yield;
        await notified;
      }
    } finally {
      logs.off(organizationId, notify);
      for (const signal of until) signal.removeEventListener("abort", notify);
    }
  }
  return { arePushed, watch, watchers: (organizationId) => logs.listenerCount(organizationId), close };
}
