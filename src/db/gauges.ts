import { sql } from "kysely";
import type { Db } from "./tables.ts";

export interface Gauges {
  waitingToFetch: number;
  waitingToExtract: number;
  leased: number;
  schemaRuns: number;
  reextractions: number;
  deliveries: number;
}

/** The unfinished work of the whole platform. Each count is read from a partial index. */
export async function readGauges(db: Db): Promise<Gauges> {
  const { rows } = await sql<Gauges>`
    select
      (select count(*) from jobs where finished_at is null and page_id is null and lease is null) as waiting_to_fetch,
      (select count(*) from jobs where finished_at is null and page_id is not null and lease is null) as waiting_to_extract,
      (select count(*) from jobs where lease is not null) as leased,
      (select count(*) from schema_runs where finished_at is null) as schema_runs,
      (select count(*) from reextractions where finished_at is null) as reextractions,
      (select count(*) from deliveries where status = 'PENDING') as deliveries`.execute(db);
  return rows[0] as Gauges;
}
