import { resolve } from "node:path";
import type pg from "pg";
import { lockFolder } from "./folder-lock.ts";
import { EmbeddedServer } from "./server.ts";

export interface EmbeddedDatabase {
  /** For `pg.Pool` and `pg.Client`. */
  connection: pg.PoolConfig;
  /** Cuts the connections still open, so end pools and clients first. */
  close(): Promise<void>;
}

/**
 * Opens the Postgres database in `folder`, creating it on first use.
 *
 * Its connections take turns on one session, a whole transaction at a time. So a transaction must not wait for another
 * connection, only `SET LOCAL` stays private, advisory locks exclude nobody, and statements must be unnamed.
 */
export async function openEmbedded(folder: string): Promise<EmbeddedDatabase> {
  const path = resolve(folder);
  const unlock = await lockFolder(path);
  const server = new EmbeddedServer(path);
  try {
    await server.start();
  } catch (error) {
    await unlock();
    throw error;
  }
  let closed: Promise<void> | undefined;
  return {
    // What is left out here, pg takes from the PG* environment variables.
    connection: { user: "postgres", database: "postgres", ssl: false, stream: () => server.connect() },
    close: () => (closed ??= server.stop().finally(unlock)),
  };
}
