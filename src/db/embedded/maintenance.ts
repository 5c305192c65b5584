import type { PGlite } from "@electric-sql/pglite";

const CHECKPOINT_AFTER_WAL_BYTES = 32 * 1024 * 1024;

/** Autovacuum's own tests and settings: https://www.postgresql.org/docs/current/routine-vacuuming.html#AUTOVACUUM */
const DUE_COMMANDS = `
  select format('%s %s', case when needs_vacuum then 'vacuum (analyze)' else 'analyze' end, oid::regclass) as command
  from (
    select oid,
      pg_stat_get_dead_tuples(oid) > 50 + 0.2 * reltuples
        or pg_stat_get_ins_since_vacuum(oid) > 1000 + 0.2 * reltuples
        or age(relfrozenxid) > current_setting('autovacuum_freeze_max_age')::int as needs_vacuum,
      pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples
        and relkind <> 't' and oid <> 'pg_statistic'::regclass as needs_analyze
    from pg_class
    where relkind in ('r', 'm', 't')
  ) as tables
  where needs_vacuum or needs_analyze
  union all
  select 'checkpoint' from pg_control_checkpoint()
  where pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_AFTER_WAL_BYTES}`;

/** Does the work of autovacuum and the checkpointer, two processes that PGlite lacks. */
export async function maintain(postgres: PGlite): Promise<void> {
  await postgres.exec("select pg_stat_force_next_flush()");
  const { rows } = await postgres.query<{ command: string }>(DUE_COMMANDS);
  for (const { command } of rows) await postgres.exec(command);
}
