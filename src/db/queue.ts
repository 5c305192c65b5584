import { Logger as QueueLogger, type SharedOptions } from "graphile-worker";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import pg from "pg";
import type { Logger } from "pino";
import type { Db } from "./tables.ts";

/**
 * What each task is given. An entry in the queue is a turn, not a job: the work itself is a row of `jobs` or
 * `schema_runs`, taken under a lease. An organization has one entry per task however much work it has, and goes to the
 * back of the queue after each turn, which is what makes turns fair.
 */
export interface TaskPayloads {
  fetch: { organizationId: string };
  extract: { organizationId: string };
  learn: { runId: string };
  consult: { runId: string };
  reextract: { organizationId: string };
  build: { organizationId: string };
  tick: { organizationId: string; workflowId: string };
  deliver: { webhookId: string };
  sweep: Record<string, never>;
  tidy: Record<string, never>;
  offload: Record<string, never>;
}

export type TaskName = keyof TaskPayloads;

export type Turn = { [Name in TaskName]: { task: Name; payload: TaskPayloads[Name]; at?: Date | undefined } }[TaskName];

export const TURNS_CHANNEL = "selvage_turns";

/** Turns due within the same tick share one entry. */
const TICK_MS = 20;

/** While the database is away, every poll fails in the same words. */
const REPEAT_ERROR_MS = 10_000;

/**
 * graphile-worker has no setting to leave its LISTEN out. With it, every new turn would make all of a worker's runners ask
 * the queue, and a transaction pooler would log a warning.
 */
export class ClientWithoutListen extends pg.Client {
  override query(query: unknown, ...rest: unknown[]): never {
    const isListen = typeof query === "string" && query.startsWith("LISTEN ");
    return Reflect.apply(super.query, this, [isListen ? "" : query, ...rest]) as never;
  }
}

export function queueOptions(pgPool: pg.Pool, log: Logger, ownsSessions = false): SharedOptions {
  const justLogged = new LRUCache<string, true>({ max: 20, ttl: REPEAT_ERROR_MS });
  const logger = new QueueLogger(() => (level, message, details) => {
    if (level !== "error" || justLogged.has(message)) return log.trace(message);
    justLogged.set(message, true);
    log.error({ err: details?.error }, message);
  });
  // Planning a poll costs five times as much as running it, but in a shared session the statements' names would collide.
  return { pgPool, logger, noPreparedStatements: !ownsSessions };
}

/**
 * A turn that is already waiting keeps its place. Keys are taken in order, so that transactions cannot deadlock. Workers
 * are told each task, and in how many milliseconds it is due by the database's clock.
 */
export async function enqueue(db: Db, turns: readonly Turn[]): Promise<void> {
  const entries = new Map(turns.map(entryOf).map((entry) => [entry.key, entry]));
  if (entries.size === 0) return;
  await sql`
    select count(graphile_worker.add_job(
      task, payload, run_at => at, max_attempts => 1, job_key => key, job_key_mode => 'preserve_run_at'
    )), count(pg_notify(
      ${TURNS_CHANNEL}, task || ' ' || greatest(0, ceil(extract(epoch from at - clock_timestamp()) * 1000))
    ))
    from json_to_recordset(${JSON.stringify([...entries.values()].sort((a, b) => (a.key < b.key ? -1 : 1)))})
      as turn (key text, task text, payload json, at timestamptz)`.execute(db);
}

function entryOf(turn: Turn): Turn & { key: string } {
  const key = [turn.task, ...Object.values(turn.payload)].join(":");
  if (!turn.at) return { ...turn, key };
  const tick = Math.floor(turn.at.getTime() / TICK_MS) + 1;
  return { ...turn, key: `${key}@${tick}`, at: new Date(tick * TICK_MS) };
}

/** Removes the entries of dead workers, hours later. Their work has returned long before, when its lease ran out. */
export async function deleteSpentTurns(db: Db): Promise<void> {
  await sql`
    select graphile_worker.complete_jobs(array(select id from graphile_worker.jobs where attempts >= max_attempts))
  `.execute(db);
}
