import { EventEmitter } from "node:events";
import pg from "pg";
import type { Logger } from "pino";

export const DOORBELL_CHANNEL = "selvage_events";
const RECONNECT_MS = 1000;

/** Tells this process that an organization's event log has grown, whichever process wrote to it. */
export interface Doorbell {
  /** Yields at once, then after each ring until a signal aborts. Rings that come while the reader is busy count as one. */
  rings(organizationId: string, until: readonly AbortSignal[]): AsyncGenerator<void>;
  /** How many readers of `rings` the organization has in this process. */
  listeners(organizationId: string): number;
  close(): Promise<void>;
}

export async function installDoorbell(connection: pg.ClientConfig, log: Logger): Promise<Doorbell> {
  const bell = new EventEmitter().setMaxListeners(0);
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  const logLoss = (error: unknown): void => log.warn({ err: error }, "The connection that listens for events was lost");

  async function listen(): Promise<void> {
    client = new pg.Client(connection);
    client.on("notification", ({ payload }) => bell.emit(payload ?? "")).on("error", logLoss);
    client.once("end", () => {
      if (!closed) retry = setTimeout(() => listen().catch(logLoss), RECONNECT_MS).unref();
    });
    await client.connect();
    await client.query(`listen ${DOORBELL_CHANNEL}`);
    // Any log may have grown while nobody listened.
    for (const organizationId of bell.eventNames()) bell.emit(organizationId);
  }

  async function* rings(organizationId: string, until: readonly AbortSignal[]): AsyncGenerator<void> {
    let wake = (): void => {};
    const ring = (): void => wake();
    bell.on(organizationId, ring);
    for (const signal of until) signal.addEventListener("abort", ring);
    try {
      while (!until.some((signal) => signal.aborted)) {
        const rung = new Promise<void>((resolve) => {
          wake = resolve;
        });
        yield;
        await rung;
      }
    } finally {
      bell.off(organizationId, ring);
      for (const signal of until) signal.removeEventListener("abort", ring);
    }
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
  return { rings, listeners: (organizationId) => bell.listenerCount(organizationId), close };
}
