import type { Selectable } from "kysely";
import { v7 as newId } from "uuid";
import { now, oneId } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type SavedExport = Selectable<Tables["savedExports"]>;

export function insertSavedExport(
  db: Db,
  { request, ...rest }: Pick<SavedExport, "organizationId" | "name" | "secretHash"> & { request: object },
): Promise<SavedExport> {
  return db
    .insertInto("savedExports")
    .values({ id: newId(), ...rest, request: JSON.stringify(request) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findSavedExports(db: Db, organizationId: string): Promise<SavedExport[]> {
  return db.selectFrom("savedExports").selectAll().where("organizationId", "=", organizationId).orderBy("id").execute();
}

export function findSavedExport(db: Db, secretHash: Buffer): Promise<SavedExport | undefined> {
  return db.selectFrom("savedExports").selectAll().where("secretHash", "=", secretHash).executeTakeFirst();
}

export async function recordDownload(db: Db, id: string): Promise<void> {
  await db.updateTable("savedExports").set({ lastUsedAt: now }).where("id", "=", id).execute();
}

export async function removeSavedExport(db: Db, organizationId: string, id: string): Promise<boolean> {
  const deleted = await db
    .deleteFrom("savedExports")
    .where((eb) => eb.and({ organizationId, id: oneId(id) }))
    .returning("id")
    .execute();
  return deleted.length > 0;
}
