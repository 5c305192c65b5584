import { type Selectable, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, anyText } from "./expressions.ts";
import type { Db, Tables } from "./tables.ts";

export type Override = Selectable<Tables["overrides"]>;
export type OverrideKey = Pick<Override, "organizationId" | "domain" | "pageType">;

export function findOverride(db: Db, { organizationId, domain, pageType }: OverrideKey): Promise<Override | undefined> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where((eb) => eb.and({ organizationId, domain, pageType, inForce: true }))
    .executeTakeFirst();
}

/** The version in force. Holds off other changes of it until the transaction ends. */
export async function lockOverride(tx: Db, key: OverrideKey): Promise<Override | undefined> {
  await sql`select pg_advisory_xact_lock(hashtext(${`override ${key.organizationId} ${key.domain}`}))`.execute(tx);
  return findOverride(tx, key);
}

export async function retireOverride(tx: Db, versionId: string): Promise<void> {
  await tx.updateTable("overrides").set({ inForce: false }).where("versionId", "=", versionId).execute();
}

/** `id` is that of the override that this one replaces, if any. */
export function insertOverride(
  tx: Db,
  key: OverrideKey,
  { attributes, fallbacks }: Pick<Override, "attributes" | "fallbacks">,
  id: string = newId(),
): Promise<Override> {
  return tx
    .insertInto("overrides")
    .values({
      ...key,
      id,
      versionId: newId(),
      attributes: JSON.stringify(attributes),
      fallbacks: JSON.stringify(fallbacks),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findOverridesInForce(db: Db, organizationId: string, domains: readonly string[]): Promise<Override[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where((eb) => eb.and({ organizationId, inForce: true }))
    .where("domain", "=", anyText(domains))
    .execute();
}

export function getOverrides(db: Db, organizationId: string, ids: readonly string[]): Promise<Override[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where((eb) => eb.and({ organizationId, inForce: true }))
    .where("id", "=", anyId(ids))
    .execute();
}

export function getOverrideVersions(db: Db, versionIds: readonly string[]): Promise<Override[]> {
  return db.selectFrom("overrides").selectAll().where("versionId", "=", anyId(versionIds)).execute();
}
