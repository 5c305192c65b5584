import { v7 as newId } from "uuid";
import type { ItemFilter } from "../../db/alert-tables.ts";
import type { Delivery } from "../../db/deliveries.ts";
import * as deliveries from "../../db/deliveries.ts";
import type { Slice } from "../../db/paging.ts";
import type { Db } from "../../db/tables.ts";
import { transact } from "../../db/transaction.ts";
import type { Webhook } from "../../db/webhooks.ts";
import * as webhooks from "../../db/webhooks.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { readItemFilter } from "./alerts/filter-input.ts";
import { checkEvents } from "./creating.ts";
import { checkReceiver, sendMessage } from "./formats.ts";

export type { Attempt } from "../../db/workflow-tables.ts";
export type { Delivery, Webhook };

const NO_SUCH_WEBHOOK = userError("NOT_FOUND", ["id"], "There is no such webhook.");
const DISABLED = userError("INVALID_INPUT", ["id"], "Its receiver answered 410 Gone. Enable the webhook first.");
const ENABLED = { disabledAt: null, pausedUntil: null };

async function findWebhook(db: Db, organizationId: string, id: string | undefined): Promise<Webhook | undefined> {
  return (await webhooks.findWebhooks(db, organizationId)).find((one) => one.id === id);
}

/** Sends a message of the type `webhook.test` at once, and tells how that went. It is neither logged nor tried again. */
export async function testWebhook(
  platform: Platform,
  caller: Caller,
  id: string,
): Promise<{ httpStatus?: number | null; problem?: string | null; errors: UserError[] }> {
  const webhook = await findWebhook(platform.db, permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ"), id);
  if (!webhook) return { errors: [NO_SUCH_WEBHOOK] };
  const message = { type: "webhook.test", timestamp: new Date().toISOString(), data: {} };
  const { httpStatus, problem } = await sendMessage(platform, webhook, newId(), message);
  return { httpStatus, problem, errors: [] };
}

/** Undoes a receiver's 410, and ends a pause that it asked for. */
export async function enableWebhook(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ webhook?: Webhook; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const webhook = await webhooks.updateWebhook(db, { organizationId, id }, ENABLED);
  return { webhook, errors: webhook ? [] : [NO_SUCH_WEBHOOK] };
}

/** What is left out stays as it is. A new URL is another receiver, of which the last one's answers say nothing. */
export async function updateWebhook(
  platform: Platform,
  caller: Caller,
  { id, url, digest, ...given }: ItemFilter & { id: string; url?: string | null; digest?: boolean | null },
): Promise<{ webhook?: Webhook; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const { db } = platform;
  const before = await findWebhook(db, organizationId, id);
  if (!before) return { errors: [NO_SUCH_WEBHOOK] };
  const changes = Object.entries(given).filter(([, list]) => list);
  const filter = { ...before.itemFilter, ...Object.fromEntries(changes) };
  const items = changes.length > 0 ? await readItemFilter(db, organizationId, filter) : undefined;
  const errors = [
    ...(typeof url === "string" ? checkReceiver(platform, url, before.format) : []),
    ...checkEvents({ ...filter, events: before.events, digest: digest ?? false }, before.format),
    ...(items?.errors ?? []),
  ];
  if (errors.length > 0) return { errors };
  const webhook = await webhooks.updateWebhook(db, before, {
    ...(url && { url, ...ENABLED }),
    ...(items && { itemFilter: JSON.stringify(items.filter) }),
    isDigest: digest ?? before.isDigest,
  });
  return { webhook, errors: webhook ? [] : [NO_SUCH_WEBHOOK] };
}

export async function deleteWebhook(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const deleted = await webhooks.deleteWebhook(db, permitted(caller, "WORKFLOWS_WRITE"), id);
  return { deleted, errors: deleted ? [] : [NO_SUCH_WEBHOOK] };
}

/** Sends a delivery again under the same id, with a new day of retries. */
export function redeliver(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ delivery?: Delivery; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  return transact(db, async (tx) => {
    const [earlier] = await deliveries.getDeliveries(tx.db, organizationId, [id]);
    const webhook = await findWebhook(tx.db, organizationId, earlier?.webhookId);
    if (webhook?.disabledAt) return { errors: [DISABLED] };
    const delivery = await deliveries.requeueDelivery(tx.db, organizationId, id);
    if (!delivery)
      return { errors: [userError("NOT_FOUND", ["id"], "There is no such delivery. The log is kept for seven days.")] };
    tx.enqueue({ task: "deliver", payload: { webhookId: delivery.webhookId } });
    return { delivery, errors: [] };
  });
}

/** Sends again all that a webhook has failed to deliver, whether or not it has given up. */
export function redeliverFailing(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ count: number; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  return transact(db, async (tx) => {
    const webhook = await findWebhook(tx.db, organizationId, id);
    if (!webhook || webhook.disabledAt) return { count: 0, errors: [webhook ? DISABLED : NO_SUCH_WEBHOOK] };
    tx.enqueue({ task: "deliver", payload: { webhookId: id } });
    return { count: await deliveries.requeueFailingDeliveries(tx.db, id), errors: [] };
  });
}

export function countFailingDeliveries(
  { db }: Platform,
  caller: Caller,
  webhookIds: readonly string[],
): ReturnType<typeof deliveries.countFailingDeliveries> {
  return deliveries.countFailingDeliveries(db, permitted(caller, "WORKFLOWS_READ", "JOBS_READ"), webhookIds);
}

export function listWebhooks({ db }: Platform, caller: Caller): Promise<Webhook[]> {
  return webhooks.findWebhooks(db, permitted(caller, "WORKFLOWS_READ"));
}

export function getDeliveries({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Delivery[]> {
  return deliveries.getDeliveries(db, permitted(caller, "WORKFLOWS_READ", "JOBS_READ"), ids);
}

export function listDeliveries(
  { db }: Platform,
  caller: Caller,
  { id }: Webhook,
  filter: deliveries.DeliveryFilter,
  slice: Slice,
): Promise<Delivery[]> {
  permitted(caller, "WORKFLOWS_READ", "JOBS_READ");
  return deliveries.listDeliveries(db, id, filter, slice);
}
