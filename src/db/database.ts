import { CamelCasePlugin, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { type Doorbell, installDoorbell } from "./doorbell.ts";
import { openEmbedded } from "./embedded/index.ts";
import { migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  pool: pg.Pool;
  doorbell: Doorbell;
  close(): Promise<void>;
}

/** A worker's five sets of slots each keep one connection to listen on. */
const POOL_SIZE = 15;

/** A machine that freezes or drops off the network closes no connection, and would keep its transactions' locks. */
const AGAINST_SILENCE = {
  idle_in_transaction_session_timeout: 30_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};

/** Counts and event positions are 64-bit in Postgres, and stay far below 2^53. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Connects to a Postgres server or opens the embedded one, and applies the given migrations: by default, all. */
export async function openDatabase(location: DatabaseLocation, log: Logger, migrations?: string[]): Promise<Database> {
  const server =
    "url" in location
      ? { connection: { connectionString: location.url, ...AGAINST_SILENCE }, close: async (): Promise<void> => {} }
      : await openEmbedded(location.folder);

  const pool = new pg.Pool({ ...server.connection, max: POOL_SIZE, types });
  const logLoss = (error: Error): void => log.warn({ err: error }, "A database connection was lost");
  pool.on("error", logLoss).on("connect", (client) => client.on("error", logLoss));

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    log: (event) => log.trace({ sql: event.query.sql, ms: event.queryDurationMillis }, "query"),
  });
  const disconnect = async (): Promise<void> => {
    await pool.end();
    await server.close();
  };

  try {
    await migrate(db, pool, log, migrations);
    const doorbell = await installDoorbell(server.connection, log);
    return { db, pool, doorbell, close: () => doorbell.close().then(disconnect) };
  } catch (error) {
    await disconnect();
    throw error;
  }
}
