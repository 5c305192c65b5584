// What a PostgreSQL server needs and the embedded database does not. None of it relies on a session, which a pooler such
// as PgBouncer may swap after every transaction.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from "kysely";
import pg from "pg";

/** A notification takes milliseconds. If a slow one is taken for none, polling still works. */
const NOTIFICATION_WAIT_MS = 2000;
const LOCK_RETRY_MS = 100;

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)|^ERR_TLS_CERT_ALTNAME_INVALID$/;

export type Pooling = "none" | "session" | "transaction";

/**
 * Connects for the first time. A pooler makes up the process id that it greets a client with, and under transaction
 * pooling LISTEN does not hear another connection.
 */
export async function detectPooling(connection: pg.ClientConfig): Promise<Pooling> {
  const [listener, sender] = [new pg.Client(connection), new pg.Client(connection)];
  const channel = `selvage_probe_${randomBytes(8).toString("hex")}`;
  try {
    // A lost connection also fails the query that is under way.
    for (const client of [listener, sender]) await client.on("error", () => undefined).connect();
    await listener.query(`listen ${channel}`);
    const heard = new Promise<boolean>((resolve) => listener.once("notification", () => resolve(true)));
    await sender.query(`notify ${channel}`);
    if (!(await Promise.race([heard, sleep(NOTIFICATION_WAIT_MS, false, { ref: false })]))) return "transaction";
    const { rows } = await sender.query("select pg_backend_pid() as id");
    return rows[0].id === (sender as pg.Client & { processID?: number }).processID ? "none" : "session";
  } catch (error) {
    throw withRemedy(error as NodeJS.ErrnoException);
  } finally {
    await Promise.all([listener.end(), sender.end()]);
  }
}

function withRemedy(error: NodeJS.ErrnoException): Error {
  if (!UNTRUSTED_CERTIFICATE.test(error.code ?? "")) return error;
  return new Error(
    `The database's certificate is not trusted: ${error.message}. Unlike psql, Selvage checks it under sslmode=require too. ` +
      "In DATABASE_URL, use sslmode=verify-full&sslrootcert=FILE with the certificate or its authority's, and a host name " +
      "that it lists. To encrypt without checking whom you talk to, use sslmode=no-verify.",
    { cause: error },
  );
}

export const POOL_OPTIONS: Record<Pooling, pg.PoolConfig> = {
  none: {},
  // Connections beyond the pooler's pool size wait until another closes, which a busy one would never do.
  session: { maxLifetimeSeconds: 1, idleTimeoutMillis: 1000 },
  transaction: {},
};

/** A machine that freezes or drops off the network closes no connection, and would keep its transactions' locks. */
class IdleLimitDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const { isolationLevel, accessMode = "" } = settings;
    const begin = `begin ${isolationLevel ? `isolation level ${isolationLevel}` : ""} ${accessMode}`.trim();
    await connection.executeQuery(CompiledQuery.raw(`${begin}; set local idle_in_transaction_session_timeout = '30s'`));
  }
}

export function remoteDialect(pool: pg.Pool): PostgresDialect {
  return Object.assign(new PostgresDialect({ pool }), { createDriver: (): Driver => new IdleLimitDriver({ pool }) });
}

/** Processes that start together migrate one after another. One that waits holds none of a pooler's connections. */
export async function withMigrationLock(pool: pg.Pool, work: () => Promise<void>): Promise<void> {
  const holder = await pool.connect();
  try {
    for (;;) {
      await holder.query("begin; set local idle_in_transaction_session_timeout = 0");
      const { rows } = await holder.query("select pg_try_advisory_xact_lock(hashtext('selvage migrations')) as held");
      if (rows[0].held) return await work();
      await holder.query("rollback");
      await sleep(LOCK_RETRY_MS);
    }
  } finally {
    await holder.query("rollback").finally(() => holder.release());
  }
}
