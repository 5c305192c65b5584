import { CamelCasePlugin, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { openEmbedded } from "./embedded/index.ts";
import { migrate } from "./migrate.ts";
import { listenForNotifications, type Notifications, pollForNotifications } from "./notifications.ts";
import { ClientWithoutListen } from "./queue.ts";
import { detectPooling, POOL_OPTIONS, remoteDialect, withMigrationLock } from "./remote-server.ts";
import type { Db, Tables } from "./tables.ts";

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  pool: pg.Pool;
  /** Whether each connection has a session to itself. The embedded database is one session, and a pooler shares them. */
  ownsSessions: boolean;
  notifications: Notifications;
  close(): Promise<void>;
}

/** A worker's five sets of slots each keep one connection, which graphile-worker would listen on. */
const POOL_SIZE = 15;

/** Finds out that a server has dropped off the network, which closes no connection. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** Counts and event positions are 64-bit in Postgres, and stay far below 2^53. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Connects to a Postgres server or opens the embedded one, and applies the given migrations: by default, all. */
export async function openDatabase(location: DatabaseLocation, log: Logger, migrations?: string[]): Promise<Database> {
  const isRemote = "url" in location;
  const server = isRemote
    ? { connection: { connectionString: location.url, ...KEEP_ALIVE }, close: async (): Promise<void> => {} }
    : await openEmbedded(location.folder);

  const pooling = isRemote ? await detectPooling(server.connection) : "none";
  const listens = pooling !== "transaction";
  if (!listens)
    log.info("The database passes on no notifications, as behind a transaction pooler, so Selvage polls it");

  const pool = new pg.Pool({
    ...server.connection,
    Client: ClientWithoutListen,
    max: POOL_SIZE,
    types,
    ...POOL_OPTIONS[pooling],
  });
  const logLoss = (error: Error): void => log.warn({ err: error }, "A database connection was lost");
  pool.on("error", logLoss).on("connect", (client) => client.on("error", logLoss));

  const db = new Kysely<Tables>({
    dialect: isRemote ? remoteDialect(pool) : new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    log: (event) => log.trace({ sql: event.query.sql, ms: event.queryDurationMillis }, "query"),
  });
  const disconnect = async (): Promise<void> => {
    await pool.end();
    await server.close();
  };

  try {
    const upgrade = (): Promise<void> => migrate(db, pool, log, migrations);
    // The embedded database serves one process, by the lock on its folder.
    await (isRemote ? withMigrationLock(pool, upgrade) : upgrade());
    const notifications = listens
      ? await listenForNotifications(server.connection, log)
      : pollForNotifications(db, log);
    const ownsSessions = isRemote && pooling === "none";
    return { db, pool, ownsSessions, notifications, close: () => notifications.close().then(disconnect) };
  } catch (error) {
    await disconnect();
    throw error;
  }
}
