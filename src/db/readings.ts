import { type Selectable, sql } from "kysely";
import type { Db, Tables } from "./tables.ts";

export type SavedReading = Selectable<Tables["readings"]>;

/** The saved readings of these pages, where they were made from the same input. */
export async function findReadings(db: Db, wanted: readonly Omit<SavedReading, "packed">[]): Promise<SavedReading[]> {
  if (wanted.length === 0) return [];
  const { rows } = await sql<SavedReading>`
    select * from readings
    where page_id = any(${wanted.map(({ pageId }) => pageId)}::uuid[])
      and input_digest = any(${wanted.map(({ inputDigest }) => inputDigest)}::text[])`.execute(db);
  return rows;
}

/** A page has one reading, the latest. The jobs that use these pages must be locked, so that the pages stay. */
export async function saveReadings(tx: Db, readings: readonly SavedReading[]): Promise<void> {
  if (readings.length === 0) return;
  const distinct = [...new Map(readings.map((reading) => [reading.pageId, reading])).values()];
  await tx
    .insertInto("readings")
    .values(distinct.sort((a, b) => (a.pageId < b.pageId ? -1 : 1)))
    .onConflict((conflict) =>
      conflict.column("pageId").doUpdateSet({ inputDigest: sql`excluded.input_digest`, packed: sql`excluded.packed` }),
    )
    .execute();
}
