// An object's id is never used twice, and is at any time in `pages` or in `loose_objects`. So only what this database
// wrote is ever deleted, the bucket is never listed, and the row's lock decides between a commit and the sweep.
import { sql } from "kysely";
import { anyId, fromNow, now } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

/** A write that takes longer is not lost: its page goes into the database. */
const KEPT_MS = 60 * 60_000;

export type PageStoreRecord = Tables["pageStore"];

export function findPageStore(db: Db): Promise<PageStoreRecord | undefined> {
  return db.selectFrom("pageStore").selectAll().executeTakeFirst();
}

/** Of processes that start together, the first one's id stands. */
export async function savePageStore(db: Db, { id, location }: PageStoreRecord): Promise<PageStoreRecord> {
  const { rows } = await sql<PageStoreRecord>`
    insert into page_store values (${id}, ${location})
    on conflict ((true)) do update set location = excluded.location returning *`.execute(db);
  return rows[0] as PageStoreRecord;
}

export async function hasPagesInStore(db: Db): Promise<boolean> {
  const some = db.selectFrom("pages").select("id").where("objectId", "is not", null).limit(1);
  return (await some.executeTakeFirst()) !== undefined;
}

/** To be committed before the objects are written. */
export async function announceObjects(db: Db, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`insert into loose_objects select unnest(${ids}::uuid[]), ${fromNow(KEPT_MS)}`.execute(db);
}

/** Takes announced objects out of the sweep's reach. Returns those that it had not yet given up. */
export async function takeObjects(tx: Db, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const kept = tx.deleteFrom("looseObjects").where("id", "=", anyId(ids)).where("keptUntil", "is not", null);
  return (await kept.returning("id").execute()).map(({ id }) => id);
}

/** For objects that no page refers to once this transaction commits. */
export async function discardObjects(tx: Db, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`insert into loose_objects select unnest(${ids}::uuid[]) on conflict do nothing`.execute(tx);
}

/** Gives up the objects whose time has run out, and returns some of those that are to be deleted. */
export async function findDiscardedObjects(db: Db, limit: number): Promise<string[]> {
  const overdue = db.selectFrom("looseObjects").select("id").where("keptUntil", "<", now).forUpdate().skipLocked();
  await db.updateTable("looseObjects").set({ keptUntil: null }).where("id", "in", overdue).execute();
  const discarded = db.selectFrom("looseObjects").select("id").where("keptUntil", "is", null).limit(limit);
  return (await discarded.execute()).map(({ id }) => id);
}

export async function forgetObjects(db: Db, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await db.deleteFrom("looseObjects").where("id", "=", anyId(ids)).execute();
}
