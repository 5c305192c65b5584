import { type Insertable, type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, now } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db, Tables } from "./tables.ts";

export type ApiKey = Selectable<Tables["apiKeys"]>;

export type LiveKey = ApiKey & { typesVersion: string | null };

export type KeyEnding = Partial<Pick<ApiKey, "expiresAt" | "revokedAt">>;

export function insertApiKey(db: Db, key: Omit<Insertable<Tables["apiKeys"]>, "id">): Promise<ApiKey> {
  return db
    .insertInto("apiKeys")
    .values({ id: newId(), ...key })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** One that is neither revoked nor expired. */
export function findLiveKey(db: Db, secretHash: Buffer): Promise<LiveKey | undefined> {
  return db
    .selectFrom("apiKeys")
    .innerJoin("organizations", "organizations.id", "organizationId")
    .selectAll("apiKeys")
    .select("typesVersion")
    .where((eb) => eb.and({ secretHash, revokedAt: null }))
    .where((eb) => eb("expiresAt", "is", null).or("expiresAt", ">", now))
    .executeTakeFirst();
}

export async function recordUse(db: Db, id: string): Promise<void> {
  await db.updateTable("apiKeys").set({ lastUsedAt: now }).where("id", "=", id).execute();
}

export function getApiKeys(db: Db, organizationId: string, ids: readonly string[]): Promise<ApiKey[]> {
  return db
    .selectFrom("apiKeys")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function listApiKeys(db: Db, organizationId: string, slice: Slice): Promise<ApiKey[]> {
  return sliced(
    db.selectFrom("apiKeys").selectAll().where("organizationId", "=", organizationId),
    "id",
    slice,
  ).execute();
}

/** The ids of the keys that can manage keys for good. Locked, so that two of them cannot end each other at once. */
export async function lockLastingManagers(tx: Db, organizationId: string): Promise<string[]> {
  const managers = await tx
    .selectFrom("apiKeys")
    .select("id")
    .where((eb) => eb.and({ organizationId, revokedAt: null, expiresAt: null }))
    .where(sql<boolean>`'ORG_MANAGE' = any(permissions)`)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  return managers.map(({ id }) => id);
}

export function endApiKey(db: Db, id: string, ending: KeyEnding): Promise<ApiKey> {
  return db.updateTable("apiKeys").set(ending).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
}

/** Holds off other processes until the transaction ends, so that only one of them makes the first key. */
export async function lockOperatorKey(tx: Db): Promise<ApiKey | undefined> {
  await sql`select pg_advisory_xact_lock(hashtext('selvage operator'))`.execute(tx);
  return findOperatorKey(tx);
}

export function findOperatorKey(db: Db): Promise<ApiKey | undefined> {
  return db.selectFrom("apiKeys").selectAll().where("isOperator", "=", true).executeTakeFirst();
}

export async function replaceSecret(db: Db, id: string, secretHash: Buffer): Promise<void> {
  await db.updateTable("apiKeys").set({ secretHash }).where("id", "=", id).execute();
}
