import type { Selectable } from "kysely";
import { anyId } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type StoredPage = Selectable<Tables["pages"]>;

export async function insertPages(db: Db, pages: readonly StoredPage[]): Promise<void> {
  if (pages.length > 0) await db.insertInto("pages").values(pages).execute();
}

/** Page ids never leave the server; they come from jobs that the caller may read. */
export async function getPages(db: Db, ids: readonly string[]): Promise<Map<string, StoredPage>> {
  const pages = await db.selectFrom("pages").selectAll().where("id", "=", anyId(ids)).execute();
  return new Map(pages.map((page) => [page.id, page]));
}
