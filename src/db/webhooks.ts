import type { Insertable, Selectable, UpdateObject } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, now } from "./expressions.ts";
import { leasedTo, NO_LEASE } from "./leases.ts";
import type { Db, Tables } from "./tables.ts";

export type Webhook = Selectable<Tables["webhooks"]>;

export function insertWebhook(db: Db, webhook: Omit<Insertable<Tables["webhooks"]>, "id">): Promise<Webhook> {
  return db
    .insertInto("webhooks")
    .values({ id: newId(), ...webhook })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Newest first. With `lock`, none of them can be deleted until the transaction ends. */
export function findWebhooks(db: Db, organizationId: string, { lock = false } = {}): Promise<Webhook[]> {
  return db
    .selectFrom("webhooks")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .orderBy("id", "desc")
    .$if(lock, (webhooks) => webhooks.forKeyShare())
    .execute();
}

export async function deleteWebhook(db: Db, organizationId: string, id: string): Promise<boolean> {
  const deleted = await db
    .deleteFrom("webhooks")
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId([id]))
    .executeTakeFirst();
  return deleted.numDeletedRows > 0;
}

export function updateWebhook(
  db: Db,
  { organizationId, id }: Pick<Webhook, "organizationId" | "id">,
  changes: UpdateObject<Tables, "webhooks">,
): Promise<Webhook | undefined> {
  return db
    .updateTable("webhooks")
    .set(changes)
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId([id]))
    .returningAll()
    .executeTakeFirst();
}

/** Undefined while another turn holds it, or it is paused. */
export function claimWebhook(db: Db, id: string, lease: string): Promise<Webhook | undefined> {
  return db
    .updateTable("webhooks")
    .set(leasedTo(lease))
    .where("id", "=", id)
    .where((eb) => eb("lease", "is", null).or("leaseExpiresAt", "<", now))
    .where((eb) => eb("pausedUntil", "is", null).or("pausedUntil", "<=", now))
    .returningAll()
    .executeTakeFirst();
}

export async function releaseWebhook(tx: Db, id: string, lease: string): Promise<void> {
  await tx
    .updateTable("webhooks")
    .set(NO_LEASE)
    .where((eb) => eb.and({ id, lease }))
    .execute();
}
