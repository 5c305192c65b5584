import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import type { HttpClient } from "./http-client.ts";
import { parseRetryAfter } from "./retry.ts";

/** The least that the Standard Webhooks specification recommends. */
const TIMEOUT_MS = 15_000;

export interface WebhookOutcome {
  httpStatus: number | null;
  problem: string | null;
  retryAfterMs?: number;
}

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/** One signed attempt. Only a 2xx counts, and a redirect is not followed. */
export async function sendWebhook(
  client: HttpClient,
  { url, secret, id, body }: { url: string; secret: string; id: string; body: string },
): Promise<WebhookOutcome> {
  const sentAt = new Date();
  const response = await client.request(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
    },
    body,
    maxBytes: 0,
    read: () => "nothing",
    followRedirects: false,
    timeoutMs: TIMEOUT_MS,
  });
  if (!response.ok) return { httpStatus: null, problem: response.message };
  const { status: httpStatus, headers } = response;
  if (httpStatus >= 200 && httpStatus < 300) return { httpStatus, problem: null };
  const retryAfterMs = parseRetryAfter(headers["retry-after"], Date.now());
  return { httpStatus, problem: `The receiver answered HTTP ${httpStatus}.`, retryAfterMs };
}
