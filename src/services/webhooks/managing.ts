import type { Delivery } from "../../db/deliveries.ts";
import * as deliveries from "../../db/deliveries.ts";
import type { Slice } from "../../db/paging.ts";
import { transact } from "../../db/transaction.ts";
import type { Webhook } from "../../db/webhooks.ts";
import * as webhooks from "../../db/webhooks.ts";
import type { WebhookEvent } from "../../db/workflow-tables.ts";
import { getWorkflows } from "../../db/workflows.ts";
import { newWebhookSecret } from "../../net/webhook.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import type { Platform } from "../runtime/platform.ts";
import { checkChangedFields } from "./changed-fields.ts";

export type { Attempt } from "../../db/workflow-tables.ts";
export type { Delivery, Webhook };

export interface WebhookInput {
  url: string;
  workflowId?: string | undefined;
  events: WebhookEvent[];
  changedFields: string[];
}

const MAX_WEBHOOKS = 100;
const NO_SUCH_WEBHOOK = userError("NOT_FOUND", ["id"], "There is no such webhook.");
const DISABLED = userError("INVALID_INPUT", ["id"], "Its receiver answered 410 Gone. Enable the webhook first.");

/** A webhook is sent results, so it needs the permission to read them. */
export async function createWebhook(
  { db, vault }: Platform,
  caller: Caller,
  input: WebhookInput,
): Promise<{ webhook?: Webhook; secret?: string; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const { url, workflowId, events, changedFields } = input;
  const [workflow] = workflowId === undefined ? [] : await getWorkflows(db, organizationId, [workflowId]);
  const errors = [
    ...checkPageUrl(url, ["url"]),
    ...(await checkChangedFields(db, organizationId, changedFields, workflow)),
  ];
  if (workflowId !== undefined && !workflow)
    errors.push(userError("NOT_FOUND", ["workflowId"], "There is no such workflow."));
  if (events.length === 0) errors.push(userError("INVALID_INPUT", ["events"], "Name at least one event."));
  if ((await webhooks.findWebhooks(db, organizationId)).length >= MAX_WEBHOOKS) {
    errors.push(userError("TOO_LARGE", [], `An organization may have at most ${MAX_WEBHOOKS} webhooks.`));
  }
  if (errors.length > 0) return { errors };
  const secret = newWebhookSecret();
  const webhook = await webhooks.insertWebhook(db, {
    organizationId,
    workflowId,
    url,
    events,
    changedFields,
    secret: vault.encrypt(secret),
  });
  return { webhook, secret, errors };
}

/** Undoes a receiver's 410, and ends a pause that it asked for. With a URL, another receiver takes its place. */
export async function enableWebhook(
  { db }: Platform,
  caller: Caller,
  id: string,
  url?: string,
): Promise<{ webhook?: Webhook; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const errors = url === undefined ? [] : checkPageUrl(url, ["url"]);
  if (errors.length > 0) return { errors };
  const webhook = await webhooks.updateWebhook(
    db,
    { organizationId, id },
    { url, disabledAt: null, pausedUntil: null },
  );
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
    const webhook = (await webhooks.findWebhooks(tx.db, organizationId)).find((one) => one.id === earlier?.webhookId);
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
    const webhook = (await webhooks.findWebhooks(tx.db, organizationId)).find((one) => one.id === id);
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
