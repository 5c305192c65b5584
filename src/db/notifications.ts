import { EventEmitter } from "node:events";
import pg from "pg";
import type { Logger } from "pino";
import { anyId } from "./expressions.ts";
import { TURNS_CHANNEL } from "./queue.ts";
import type { Db } from "./tables.ts";

export const EVENTS_CHANNEL = "selvage_events";
const RECONNECT_MS = 1000;
const POLL_MS = 200;

/** Tells this process that an organization's event log or the queue has grown, whichever process wrote to it. */
export interface Notifications {
  /** False where the database passes on no notifications, so that its queue and logs must be polled. */
  arePushed: boolean;
  /** Emits a task's name, and in how many milliseconds its new turn is due. Silent where nothing is pushed. */
  turns: EventEmitter<Record<string, [inMs: number]>>;
  /** Yields at once, then after each growth until a signal aborts. Those that come while the reader is busy count as one. */
  watch(organizationId: string, until: readonly AbortSignal[]): AsyncGenerator<void>;
  /** How many readers of `watch` the organization has in this process. */
  watchers(organizationId: string): number;
  close(): Promise<void>;
}

/** By LISTEN, on a connection of its own. */
export async function listenForNotifications(connection: pg.ClientConfig, log: Logger): Promise<Notifications> {
  const logs = new EventEmitter();
  const turns: Notifications["turns"] = new EventEmitter();
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  const logLoss = (error: unknown): void => log.warn({ err: error }, "The connection that listens for events was lost");

  function pass({ channel, payload = "" }: pg.Notification): void {
    const [name = "", inMs] = payload.split(" ");
    if (channel === TURNS_CHANNEL) turns.emit(name, Number(inMs));
    else logs.emit(payload);
  }

  async function listen(): Promise<void> {
    client = new pg.Client(connection);
    client.on("notification", pass).on("error", logLoss);
    client.once("end", () => {
      if (!closed) retry = setTimeout(() => listen().catch(logLoss), RECONNECT_MS).unref();
    });
    await client.connect();
    for (const channel of [EVENTS_CHANNEL, TURNS_CHANNEL]) await client.query(`listen ${channel}`);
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
  return { ...watching(logs), arePushed: true, turns, close };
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
  async function close(): Promise<void> {
    clearInterval(timer);
    await polling;
  }
  return { ...watching(logs), arePushed: false, turns: new EventEmitter(), close };
}

/** `logs` emits an organization's id when its log has grown. */
function watching(logs: EventEmitter): Pick<Notifications, "watch" | "watchers"> {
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
  return { watch, watchers: (organizationId) => logs.listenerCount(organizationId) };
}
