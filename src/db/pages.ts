import { type Selectable, sql } from "kysely";
import { anyId } from "./expressions.ts";
import { discardObjects, takeObjects } from "./page-objects.ts";
import type { Db, Tables } from "./tables.ts";

export type PageRow = Selectable<Tables["pages"]>;

/** A page's id is made from its organization and content, so an unchanged page is stored once. */
export type StoredPage = Omit<PageRow, "brotli" | "objectId" | "objectSize"> & { brotli: Buffer };

export interface NewPage extends StoredPage {
  /** An object that holds it: one that has just been written, or that of the same page from earlier. */
  objectId?: string | undefined;
  /** The object of the same page from earlier, if the store no longer has that. */
  missingObjectId?: string | undefined;
}

/**
 * A page that is already there is locked, so that it is not deleted before the job that uses it commits. One whose
 * object has been given up meanwhile goes into the database, like one with no object.
 */
export async function insertPages(tx: Db, pages: readonly NewPage[]): Promise<void> {
  if (pages.length === 0) return;
  const distinct = [...new Map(pages.map((page) => [page.id, page])).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const inStore = distinct.filter(({ objectId }) => objectId);
  const taken = await takeObjects(tx, objectIdsOf(inStore));
  const earlier = inStore.filter(({ objectId = "" }) => !taken.includes(objectId));
  const held = await lockObjectsOf(tx, earlier);
  const usable = new Set([...taken, ...held]);
  const rows = distinct.map(({ objectId = "", missingObjectId: _, ...page }) =>
    usable.has(objectId) ? { ...page, brotli: null, objectId, objectSize: page.brotli.length } : page,
  );
  const missing = distinct.flatMap(({ missingObjectId }) => missingObjectId ?? []);
  const written = await tx
    .insertInto("pages")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet({
          brotli: sql`excluded.brotli`,
          objectId: sql`excluded.object_id`,
          objectSize: sql`excluded.object_size`,
        })
        .where(sql<boolean>`pages.brotli is null and (pages.object_id is null or pages.object_id = ${anyId(missing)})`),
    )
    .returning("objectId")
    .execute();
  await discardUnused(tx, inStore, [...held, ...objectIdsOf(written)]);
  // A store that is failing may deny an object that it has.
  await discardObjects(tx, missing);
}

function objectIdsOf(pages: readonly { objectId?: string | null | undefined }[]): string[] {
  return pages.flatMap(({ objectId }) => objectId ?? []);
}

async function lockObjectsOf(tx: Db, pages: readonly NewPage[]): Promise<string[]> {
  if (pages.length === 0) return [];
  const rows = tx.selectFrom("pages").select("objectId");
  return objectIdsOf(
    await rows
      .where("id", "=", anyId(pages.map(({ id }) => id)))
      .forKeyShare()
      .execute(),
  );
}

/** Another process may have stored the same page first, or the write may have come after the sweep had given it up. */
function discardUnused(tx: Db, pages: readonly NewPage[], used: readonly string[]): Promise<void> {
  return discardObjects(
    tx,
    objectIdsOf(pages).filter((id) => !used.includes(id)),
  );
}

/** Page ids never leave the server; they come from jobs that the caller may read. */
export function getPages(db: Db, ids: readonly string[]): Promise<PageRow[]> {
  return db.selectFrom("pages").selectAll().where("id", "=", anyId(ids)).execute();
}

/** Under the id of each of these pages that is stored, its object, or null if it is in the database. */
export async function locatePages(db: Db, ids: readonly string[]): Promise<Map<string, string | null>> {
  const pages = await db
    .selectFrom("pages")
    .select(["id", "objectId"])
    .where("id", "=", anyId(ids))
    .where(sql<boolean>`(brotli is not null or object_id is not null)`)
    .execute();
  return new Map(pages.map(({ id, objectId }) => [id, objectId]));
}

/** Keeps these pages from being deleted until the transaction ends. Returns the ids of those that still exist. */
export async function lockPages(tx: Db, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const pages = await tx.selectFrom("pages").select("id").where("id", "=", anyId(ids)).forKeyShare().execute();
  return pages.map(({ id }) => id);
}

export function findPagesInDatabase(db: Db, limit: number): Promise<StoredPage[]> {
  // The order makes Postgres use the index, in place of reading past all the pages that have been moved.
  const pages = db.selectFrom("pages").selectAll().where("brotli", "is not", null).orderBy("organizationId");
  return pages.limit(limit).$narrowType<{ brotli: Buffer }>().execute();
}

/** Takes the bytes out of the rows of these pages, which have been written to objects. Returns how many they are. */
export async function recordMoves(tx: Db, pages: readonly NewPage[]): Promise<number> {
  const taken = await takeObjects(tx, objectIdsOf(pages));
  const moves = pages.filter(({ objectId = "" }) => taken.includes(objectId));
  const { rows } = await sql<Pick<PageRow, "objectId">>`
    update pages set brotli = null, object_id = move.object_id, object_size = octet_length(brotli)
    from (
      select id, given.object_id from pages
      join unnest(${moves.map(({ id }) => id)}::uuid[], ${objectIdsOf(moves)}::uuid[]) given (id, object_id) using (id)
      where brotli is not null for no key update of pages skip locked) move
    where pages.id = move.id returning pages.object_id`.execute(tx);
  await discardUnused(tx, pages, objectIdsOf(rows));
  return rows.length;
}

/** So that the next fetch of these pages' URLs brings the page, and not "304 Not Modified". */
export async function forgetValidators(db: Db, ids: readonly string[]): Promise<void> {
  await db.updateTable("jobs").set({ validators: null }).where("pageId", "=", anyId(ids)).execute();
}

/** Deletes those of these pages that no job uses. One that is locked is about to be used. */
export async function deleteUnusedPages(tx: Db, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const free = await tx
    .selectFrom("pages")
    .select("id")
    .where("id", "=", anyId(ids))
    .forUpdate()
    .skipLocked()
    .execute();
  const { rows } = await sql<Pick<PageRow, "objectId">>`
    delete from pages where id = ${anyId(free.map(({ id }) => id))} and not exists (select from jobs where page_id = pages.id)
    returning object_id`.execute(tx);
  await discardObjects(tx, objectIdsOf(rows));
}

/** An id that is given twice is counted twice. */
export async function sumPageSizes(db: Db, ids: readonly string[]): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(size), 0) as bytes from unnest(${ids}::uuid[]) given (id) join pages using (id)`.execute(db);
  return rows[0]?.bytes ?? 0;
}
