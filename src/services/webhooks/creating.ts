import type { ItemFilter } from "../../db/alert-tables.ts";
import { findWebhooks, insertWebhook, type Webhook } from "../../db/webhooks.ts";
import type { WebhookEvent, WebhookFormat } from "../../db/workflow-tables.ts";
import { getWorkflows } from "../../db/workflows.ts";
import { newWebhookSecret } from "../../net/webhook.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { readItemFilter } from "./alerts/filter-input.ts";
import { checkChangedFields } from "./changed-fields.ts";
import { checkReceiver, formatOf } from "./formats.ts";

export interface WebhookInput extends ItemFilter {
  url: string;
  format?: WebhookFormat | null;
  workflowId?: string | undefined;
  events: WebhookEvent[];
  changedFields: string[];
  digest: boolean;
}

const MAX_WEBHOOKS = 100;

export function checkEvents(
  { events, when, whenItem, itemTypes, digest }: Omit<WebhookInput, "url" | "changedFields">,
  format: WebhookFormat,
): UserError[] {
  const isAboutItems = digest || [when, whenItem, itemTypes].some((list) => list?.length);
  const problems = [
    events.length === 0 && "Name at least one event.",
    isAboutItems &&
      !events.includes("ITEM_CHANGED") &&
      "when, whenItem, itemTypes and digest need the event ITEM_CHANGED.",
    format !== "JSON" &&
      events.includes("RESULT") &&
      "Results are sent only as JSON. Name the event ITEM_CHANGED instead.",
  ];
  return problems.flatMap((problem) => (problem ? userError("INVALID_INPUT", ["events"], problem) : []));
}

/** A webhook is sent results, so it needs the permission to read them. */
export async function createWebhook(
  platform: Platform,
  caller: Caller,
  input: WebhookInput,
): Promise<{ webhook?: Webhook; secret?: string; errors: UserError[] }> {
  const { db, vault } = platform;
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const { url, workflowId, events, changedFields, digest } = input;
  const format = input.format ?? formatOf(url);
  const [workflow] = workflowId === undefined ? [] : await getWorkflows(db, organizationId, [workflowId]);
  const items = await readItemFilter(db, organizationId, input);
  const errors = [
    ...checkReceiver(platform, url, format),
    ...checkEvents(input, format),
    ...(await checkChangedFields(db, organizationId, changedFields, workflow)),
    ...items.errors,
  ];
  if (workflowId !== undefined && !workflow)
    errors.push(userError("NOT_FOUND", ["workflowId"], "There is no such workflow."));
  if ((await findWebhooks(db, organizationId)).length >= MAX_WEBHOOKS)
    errors.push(userError("TOO_LARGE", [], `An organization may have at most ${MAX_WEBHOOKS} webhooks.`));
  if (errors.length > 0) return { errors };
  const secret = newWebhookSecret();
  const webhook = await insertWebhook(db, {
    ...{ organizationId, workflowId, url, format, events, changedFields },
    itemFilter: JSON.stringify(items.filter),
    isDigest: digest,
    secret: vault.encrypt(secret),
  });
  return { webhook, secret, errors };
}
