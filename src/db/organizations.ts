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

export function setRetentionDays(
  db: Db,
  id: string,
  days: Partial<Pick<Organization, "pageDays" | "resultDays">>,
): Promise<Organization> {
  return db
    .updateTable("organizations")
    .set({ id, ...days })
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
