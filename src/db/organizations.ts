import type { Selectable } from "kysely";
import { v7 as newId } from "uuid";
import type { Db, Tables } from "./tables.ts";

export type Organization = Selectable<Tables["organizations"]>;

export function insertOrganization(db: Db, name: string): Promise<Organization> {
  return db.insertInto("organizations").values({ id: newId(), name }).returningAll().executeTakeFirstOrThrow();
}

export function getOrganization(db: Db, id: string): Promise<Organization> {
  return db.selectFrom("organizations").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export function updateOrganization(
  db: Db,
  id: string,
  changes: Partial<Pick<Organization, "pageDays" | "resultDays" | "sendsPrivatePagesToModel">>,
): Promise<Organization> {
  return db
    .updateTable("organizations")
    .set({ id, ...changes })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findOrganizationsWithRetention(db: Db): Promise<Organization[]> {
  return db
    .selectFrom("organizations")
    .selectAll()
    .where((eb) => eb("pageDays", "is not", null).or("resultDays", "is not", null))
    .execute();
}
