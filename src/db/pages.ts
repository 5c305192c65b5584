import { type Selectable, sql } from "kysely";
import { anyId } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

/** A page's id is made from its organization and content, so an unchanged page is stored once. */
export type StoredPage = Selectable<Tables["pages"]>;

/** A page that is already there is locked, so that it is not deleted before the job that uses it commits. */
export async function insertPages(tx: Db, pages: readonly StoredPage[]): Promise<void> {
  if (pages.length === 0) return;
  const distinct = [...new Map(pages.map((page) => [page.id, page])).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  await tx
    .insertInto("pages")
    .values(distinct)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ size: sql`excluded.size` }).where(sql<boolean>`false`),
    )
    .execute();
}

/** Page ids never leave the server; they come from jobs that the caller may read. */
export async function getPages(db: Db, ids: readonly string[]): Promise<Map<string, StoredPage>> {
  const pages = await db.selectFrom("pages").selectAll().where("id", "=", anyId(ids)).execute();
  return new Map(pages.map((page) => [page.id, page]));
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
  await sql`
    delete from pages where id = ${anyId(free.map(({ id }) => id))} and not exists (select from jobs where page_id = pages.id)
  `.execute(tx);
}

/** An id that is given twice is counted twice. */
export async function sumPageSizes(db: Db, ids: readonly string[]): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(size), 0) as bytes from unnest(${ids}::uuid[]) given (id) join pages using (id)`.execute(db);
  return rows[0]?.bytes ?? 0;
}
