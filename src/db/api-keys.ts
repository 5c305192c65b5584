import { type Insertable, type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { Db, Tables } from "./tables.ts";

export type ApiKey = Selectable<Tables["apiKeys"]>;

export async function insertApiKey(db: Db, key: Omit<Insertable<Tables["apiKeys"]>, "id">): Promise<void> {
  await db
    .insertInto("apiKeys")
    .values({ id: newId(), ...key })
    .execute();
}

export function findApiKey(db: Db, secretHash: Buffer): Promise<ApiKey | undefined> {
  return db.selectFrom("apiKeys").selectAll().where("secretHash", "=", secretHash).executeTakeFirst();
}

/** Holds off other processes until the transaction ends, so that only one of them makes the first key. */
export async function lockOperatorKey(tx: Db): Promise<ApiKey | undefined> {
  await sql`select pg_advisory_xact_lock(hashtext('selvage operator'))`.execute(tx);
  return tx.selectFrom("apiKeys").selectAll().where("isOperator", "=", true).executeTakeFirst();
}

export async function replaceSecret(db: Db, id: string, secretHash: Buffer): Promise<void> {
  await db.updateTable("apiKeys").set({ secretHash }).where("id", "=", id).execute();
}
