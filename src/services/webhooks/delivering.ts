import { type Delivery, findDueDeliveries, nextDeliveryTime, recordAttempt } from "../../db/deliveries.ts";
import { getJobs } from "../../db/jobs.ts";
import { transact } from "../../db/transaction.ts";
import { claimWebhook, releaseWebhook, type Webhook } from "../../db/webhooks.ts";
import type { Attempt } from "../../db/workflow-tables.ts";
import { sendWebhook } from "../../net/webhook.ts";
import { decodePages } from "../jobs/reading.ts";
import { underLease } from "../leases.ts";
import type { Platform } from "../platform.ts";
import { WRONG_KEY } from "../vault.ts";

type Outcome = Omit<Attempt, "at">;

const AT_ONCE = 8;

/** In seconds, after each failed attempt. They add up to a day. */
const BACK_OFF = [5, 25, 90, 480, 1200, 1800, 7200, 14_400, 25_200, 36_000];

/** Sends a few of one receiver's deliveries. It has one turn at a time, so a dead receiver ties up a single slot. */
export function takeDeliveryTurn(platform: Platform, webhookId: string): Promise<void> {
  const { db } = platform;
  return underLease(platform, "webhooks", async (lease) => {
    const webhook = await claimWebhook(db, webhookId, lease);
    if (!webhook) return;
    const due = await findDueDeliveries(db, webhookId, AT_ONCE);
    await Promise.all(due.map((delivery) => attempt(platform, webhook, delivery)));
    await transact(db, async (tx) => {
      await releaseWebhook(tx.db, webhookId, lease);
      const at = await nextDeliveryTime(tx.db, webhookId);
      if (at !== undefined) tx.enqueue({ task: "deliver", payload: { webhookId }, at: at ?? undefined });
    });
  });
}

async function attempt(platform: Platform, webhook: Webhook, delivery: Delivery): Promise<void> {
  const at = new Date().toISOString();
  // Counted as an attempt, so that a delivery that cannot be made does not stay at the head of the receiver's line.
  const outcome = await send(platform, webhook, delivery).catch((error: unknown): Outcome => {
    platform.log.error({ err: error, deliveryId: delivery.id }, "A delivery could not be made");
    return { httpStatus: null, problem: "The message could not be made. The server's log has the cause." };
  });
  const wait = BACK_OFF[delivery.failures];
  await recordAttempt(platform.db, delivery.id, { at, ...outcome }, wait && wait * 1000);
}

async function send(platform: Platform, { url, secret: sealed }: Webhook, delivery: Delivery): Promise<Outcome> {
  const { db, http, vault } = platform;
  const { id, organizationId, message, htmlJobId } = delivery;
  const secret = vault.open(sealed);
  if (!secret) return { httpStatus: null, problem: `The webhook's secret cannot be read. ${WRONG_KEY}` };
  const page = htmlJobId && {
    html: (await decodePages(platform, await getJobs(db, organizationId, [htmlJobId])))[0] ?? null,
  };
  const body = JSON.stringify({ ...message, data: { ...message.data, ...page } });
  return sendWebhook(http, { url, secret, id, body });
}
