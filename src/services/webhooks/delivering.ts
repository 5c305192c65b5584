import { type Delivery, findDueDeliveries, nextDeliveryTime, recordAttempt } from "../../db/deliveries.ts";
import { getJobs } from "../../db/jobs.ts";
import { transact } from "../../db/transaction.ts";
import { claimWebhook, releaseWebhook, type Webhook } from "../../db/webhooks.ts";
import { sendWebhook } from "../../net/webhook.ts";
import { decodePages } from "../jobs/reading.ts";
import { underLease } from "../leases.ts";
import type { Platform } from "../platform.ts";
import { WRONG_KEY } from "../vault.ts";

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

async function attempt(platform: Platform, { url, secret: sealed }: Webhook, delivery: Delivery): Promise<void> {
  const { db, http, vault } = platform;
  const { id, organizationId, message, htmlJobId, failures } = delivery;
  const at = new Date().toISOString();
  const page = htmlJobId && {
    html: (await decodePages(platform, await getJobs(db, organizationId, [htmlJobId])))[0] ?? null,
  };
  const body = JSON.stringify({ ...message, data: { ...message.data, ...page } });
  const secret = vault.open(sealed);
  const outcome = secret
    ? await sendWebhook(http, { url, secret, id, body })
    : { httpStatus: null, problem: `The webhook's secret cannot be read. ${WRONG_KEY}` };
  const wait = BACK_OFF[failures];
  await recordAttempt(db, id, { at, ...outcome }, wait && wait * 1000);
}
