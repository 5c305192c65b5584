import type { Alert } from "../../db/alert-tables.ts";
import { type DigestKey, insertDigestEntries } from "../../db/digests.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Webhook } from "../../db/webhooks.ts";
import { filtered } from "./alerts/conditions.ts";
import { digestMessage } from "./alerts/digests.ts";
import { type ItemChange, raiseAlerts } from "./alerts/raising.ts";
import { covers, type OutgoingMessage, queueMessages, webhooksFor } from "./outbox.ts";

export type { ItemChange };

/** Called among a transaction's deferred steps, before any run is settled. The changes of one item are in order. */
export async function reportItemChanges(
  tx: Transaction,
  organizationId: string,
  changes: readonly ItemChange[],
): Promise<void> {
  const raised = await raiseAlerts(tx.db, organizationId, changes);
  if (raised.length === 0) return;
  for (const { origin: _, ...one } of raised)
    tx.emit({ organizationId, body: { kind: "ITEM_CHANGED", domain: one.alert.domain, ...one } });

  for (const to of await webhooksFor(tx, organizationId, "ITEM_CHANGED")) {
    const atOnce: Alert[] = [];
    const waiting: (DigestKey & { alert: Alert })[] = [];
    for (const one of raised) {
      const alert = covers(to, one.origin) && filtered(one, to.itemFilter);
      const { runId } = one.origin;
      if (alert && to.isDigest && runId) waiting.push({ webhookId: to.id, runId, alert });
      else if (alert) atOnce.push(alert);
    }
    await insertDigestEntries(tx.db, waiting);
    await queueMessages(tx, messagesOf(to, atOnce));
  }
}

/** A program gets a request for each alert. A person gets one text for those that arose together. */
function messagesOf(to: Webhook, alerts: Alert[]): OutgoingMessage[] {
  if (to.format === "JSON") return alerts.map((data) => ({ to, type: "item.changed", data }));
  return alerts.length > 0 ? [digestMessage(to, { runId: null, total: alerts.length, alerts })] : [];
}
