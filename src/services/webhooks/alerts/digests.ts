import type { Alert } from "../../../db/alert-tables.ts";
import { findDueDigests, takeDigest } from "../../../db/digests.ts";
import type { Db } from "../../../db/tables.ts";
import { transact } from "../../../db/transaction.ts";
import type { Webhook } from "../../../db/webhooks.ts";
import { publicId } from "../../runtime/public-ids.ts";
import { type OutgoingMessage, queueMessages, webhooksFor } from "../outbox.ts";

/** A longer digest says how many alerts there were, and the run's `itemChanges` has the rest. */
const MAX_ALERTS = 1000;

export interface Digest {
  runId: string | null;
  total: number;
  alerts: Alert[];
}

export function digestMessage(to: Webhook, { runId, total, alerts }: Digest): OutgoingMessage {
  return { to, type: "items.changed", data: { runId, total, alerts: alerts.slice(0, MAX_ALERTS) } };
}

/** Turns the alerts of each finished run into one delivery for each webhook that waited for them. */
export async function sendDueDigests(db: Db): Promise<void> {
  for (const due of await findDueDigests(db)) {
    await transact(db, async (tx) => {
      const to = (await webhooksFor(tx, due.organizationId, "ITEM_CHANGED")).find(({ id }) => id === due.webhookId);
      const digest = { runId: publicId("WorkflowRun", due.runId), ...(await takeDigest(tx.db, due, MAX_ALERTS)) };
      if (to && digest.total > 0) await queueMessages(tx, [digestMessage(to, digest)]);
    });
  }
}
