import {
  type Delivery,
  failPendingDeliveries,
  findDueDeliveries,
  nextDeliveryTime,
  postponeDelivery,
  recordAttempt,
} from "../../db/deliveries.ts";
import { fromNow, now } from "../../db/expressions.ts";
import { getJobs } from "../../db/jobs.ts";
import { transact } from "../../db/transaction.ts";
import { claimWebhook, releaseWebhook, updateWebhook, type Webhook } from "../../db/webhooks.ts";
import type { WebhookOutcome } from "../../net/webhook.ts";
import { underLease } from "../runtime/leases.ts";
import { PageStoreDown } from "../runtime/page-store/store.ts";
import type { Platform } from "../runtime/platform.ts";
import { decodePages } from "../runtime/visited-pages.ts";
import { sendMessage } from "./formats.ts";

/** A person reads messages in their order, and chat services limit their rate, so those go one by one. */
const AT_ONCE = 8;

/** In seconds, after each failed attempt. They add up to a day. */
const BACK_OFF = [5, 25, 90, 480, 1200, 1800, 7200, 14_400, 25_200, 36_000];

// Standard Webhooks, "Delivery success and failure": 410 disables an endpoint, and these ask the sender to slow down.
const GONE = 410;
const OVERLOADED = [429, 502, 504];
const PAUSE_MS = 30_000;
const MAX_RETRY_AFTER_MS = 24 * 60 * 60_000;

/** For a delivery with a page, while the page store is down. */
const WAIT_FOR_PAGE_MS = 5000;

/** Sends a few of one receiver's deliveries. It has one turn at a time, so a dead receiver ties up a single slot. */
export function takeDeliveryTurn(platform: Platform, webhookId: string): Promise<void> {
  const { db } = platform;
  return underLease(platform, "webhooks", async (lease) => {
    const webhook = await claimWebhook(db, webhookId, lease);
    if (!webhook) return;
    const due = webhook.disabledAt
      ? []
      : await findDueDeliveries(db, webhookId, webhook.format === "JSON" ? AT_ONCE : 1);
    const outcomes = await Promise.all(due.map((delivery) => attempt(platform, webhook, delivery)));
    await transact(db, async (tx) => {
      await releaseWebhook(tx.db, webhookId, lease);
      const isGone = outcomes.some(({ httpStatus }) => httpStatus === GONE);
      const pauseMs = Math.max(0, ...outcomes.map(pauseAfter));
      const current = await updateWebhook(tx.db, webhook, {
        pausedUntil: pauseMs > 0 && !isGone ? fromNow(pauseMs) : null,
        ...(isGone && { disabledAt: now }),
      });
      if (current?.disabledAt) return failPendingDeliveries(tx.db, webhookId);
      const at = await nextDeliveryTime(tx.db, webhookId);
      if (at !== undefined)
        tx.enqueue({ task: "deliver", payload: { webhookId }, at: current?.pausedUntil ?? at ?? undefined });
    });
  });
}

/** How long the receiver is sent nothing at all. */
function pauseAfter({ httpStatus, retryAfterMs }: WebhookOutcome): number {
  if (retryAfterMs !== undefined) return Math.min(retryAfterMs, MAX_RETRY_AFTER_MS);
  return OVERLOADED.includes(httpStatus ?? 0) ? PAUSE_MS : 0;
}

async function attempt(platform: Platform, webhook: Webhook, delivery: Delivery): Promise<WebhookOutcome> {
  const at = new Date().toISOString();
  // Counted as an attempt, so that a delivery that cannot be made does not stay at the head of the receiver's line.
  const outcome = await send(platform, webhook, delivery).catch((error: unknown): WebhookOutcome | undefined => {
    if (error instanceof PageStoreDown) return undefined;
    platform.log.error({ err: error, deliveryId: delivery.id }, "A delivery could not be made");
    return { httpStatus: null, problem: "The message could not be made. The server's log has the cause." };
  });
  if (!outcome) {
    await postponeDelivery(platform.db, delivery.id, WAIT_FOR_PAGE_MS);
    return { httpStatus: null, problem: null };
  }
  const wait = BACK_OFF[delivery.failures];
  const { httpStatus, problem } = outcome;
  await recordAttempt(
    platform.db,
    delivery.id,
    { at, httpStatus, problem },
    wait && Math.max(wait * 1000, pauseAfter(outcome)),
  );
  return outcome;
}

async function send(platform: Platform, webhook: Webhook, delivery: Delivery): Promise<WebhookOutcome> {
  const { id, organizationId, message, htmlJobId } = delivery;
  const page = htmlJobId && {
    html: (await decodePages(platform, await getJobs(platform.db, organizationId, [htmlJobId])))[0] ?? null,
  };
  return sendMessage(platform, webhook, id, { ...message, data: { ...message.data, ...(page || {}) } });
}
