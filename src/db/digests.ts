import { sql } from "kysely";
import { v7 as newId } from "uuid";
import type { Alert } from "./alert-tables.ts";
import type { Db } from "./tables.ts";

export interface DigestKey {
  webhookId: string;
  runId: string;
}

export async function insertDigestEntries(tx: Db, entries: readonly (DigestKey & { alert: Alert })[]): Promise<void> {
  const rows = JSON.stringify(entries.map((entry) => ({ id: newId(), ...entry, alert: JSON.stringify(entry.alert) })));
  if (entries.length === 0) return;
  await sql`
    insert into digest_entries (webhook_id, run_id, id, alert)
    select "webhookId", "runId", id, alert::json
    from json_to_recordset(${rows}) as entry("webhookId" uuid, "runId" uuid, id uuid, alert text)`.execute(tx);
}

/** Those whose runs have finished. It steps from run to run through the index, however many entries each has. */
export async function findDueDigests(db: Db): Promise<(DigestKey & { organizationId: string })[]> {
  const { rows } = await sql<DigestKey & { organizationId: string }>`
    with recursive runs(run_id) as (
      (select run_id from digest_entries order by run_id limit 1)
      union all
      select (select run_id from digest_entries where run_id > runs.run_id order by run_id limit 1)
      from runs where run_id is not null
    ), finished as materialized (
      select run_id from runs where not exists (select from workflow_runs where id = run_id and finished_at is null)
    )
    select distinct webhook_id, run_id, organization_id
    from finished join digest_entries using (run_id) join webhooks on webhooks.id = webhook_id`.execute(db);
  return rows;
}

/** Deletes all of a digest's entries, and returns the first of them. */
export async function takeDigest(
  tx: Db,
  { webhookId, runId }: DigestKey,
  limit: number,
): Promise<{ alerts: Alert[]; total: number }> {
  const { rows } = await sql<{ alert: Alert; total: number }>`
    with taken as (delete from digest_entries where run_id = ${runId} and webhook_id = ${webhookId} returning id, alert)
    select alert, count(*) over () as total from taken order by id limit ${limit}`.execute(tx);
  return { alerts: rows.map(({ alert }) => alert), total: rows[0]?.total ?? 0 };
}
