import { insertDeliveries, type NewDelivery } from "../../db/deliveries.ts";
import type { HealthKey } from "../../db/health.ts";
import { type Job, worksOn } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Health } from "../../db/vocabulary.ts";
import { findWebhooks, type Webhook } from "../../db/webhooks.ts";
import type { WorkflowRun } from "../../db/workflow-runs.ts";
import type { WebhookEvent } from "../../db/workflow-tables.ts";
import type { Json } from "../../engine/extract/extraction.ts";
import { publicId } from "../runtime/public-ids.ts";

export interface OutgoingMessage {
  to: Webhook;
  type: string;
  data: object;
  htmlJobId?: string;
}

const known = new WeakMap<Transaction, Map<string, Webhook[]>>();

/** An organization's webhooks for an event, read once per transaction. */
export async function webhooksFor(tx: Transaction, organizationId: string, event: WebhookEvent): Promise<Webhook[]> {
  const read = known.get(tx) ?? new Map<string, Webhook[]>();
  const webhooks = read.get(organizationId) ?? (await findWebhooks(tx.db, organizationId, { lock: true }));
  known.set(tx, read.set(organizationId, webhooks));
  return webhooks.filter(({ events, disabledAt }) => !disabledAt && events.includes(event));
}

export function covers(webhook: Webhook, { workflowId }: { workflowId: string | null }): boolean {
  return webhook.workflowId === null || webhook.workflowId === workflowId;
}

/** Deliveries commit with what they tell of, so none is lost and none tells of something that was rolled back. */
export async function queueMessages(tx: Transaction, messages: readonly OutgoingMessage[]): Promise<void> {
  const timestamp = new Date().toISOString();
  const deliveries = messages.map(({ to, type, data, htmlJobId = null }): NewDelivery => {
    tx.enqueue({ task: "deliver", payload: { webhookId: to.id } });
    return {
      organizationId: to.organizationId,
      webhookId: to.id,
      message: { type, timestamp, data: data as Record<string, Json> },
      htmlJobId,
    };
  });
  await insertDeliveries(tx.db, deliveries);
}

export function aboutJob({
  id,
  url,
  finalUrl,
  reference,
  domain,
  pageType,
  workflowId,
  workflowRunId,
  fetchedAt,
}: Job): object {
  return {
    ...{ jobId: publicId("Job", id), url, finalUrl, reference, domain, pageType, fetchedAt },
    workflowId: workflowId && publicId("Workflow", workflowId),
    runId: workflowRunId && publicId("WorkflowRun", workflowRunId),
  };
}

/** Tells of failed jobs, and of the pages of jobs with no extractor. */
export async function reportJobs(tx: Transaction, jobs: readonly Job[]): Promise<void> {
  const messages: OutgoingMessage[] = [];
  for (const job of jobs) {
    const to = async (event: WebhookEvent): Promise<Webhook[]> =>
      (await webhooksFor(tx, job.organizationId, event)).filter((webhook) => covers(webhook, job));
    if (job.status === "FAILED") {
      const data = {
        ...aboutJob(job),
        httpStatus: job.httpStatus,
        failure: { code: job.failureCode, message: job.failureMessage },
      };
      messages.push(...(await to("JOB_FAILED")).map((webhook) => ({ to: webhook, type: "job.failed", data })));
    } else if (job.status === "COMPLETED" && !job.pageType && job.pageId) {
      const unfiltered = (await to("RESULT")).filter(({ changedFields }) => changedFields.length === 0);
      messages.push(
        ...unfiltered.map((webhook) => ({ to: webhook, type: "page.stored", data: aboutJob(job), htmlJobId: job.id })),
      );
    }
  }
  await queueMessages(tx, messages);
}

export async function reportRun(tx: Transaction, run: WorkflowRun): Promise<void> {
  const data = {
    runId: publicId("WorkflowRun", run.id),
    workflowId: publicId("Workflow", run.workflowId),
    startedAt: run.createdAt,
    totals: run.totals,
    warnings: run.warnings,
  };
  const webhooks = (await webhooksFor(tx, run.organizationId, "RUN_FINISHED")).filter((webhook) =>
    covers(webhook, run),
  );
  await queueMessages(
    tx,
    webhooks.map((to) => ({ to, type: "run.finished", data })),
  );
}

/** A workflow's webhook hears of the sites that the workflow has jobs on. */
export async function reportHealth(
  tx: Transaction,
  { organizationId, domain, pageType }: HealthKey,
  previous: Health,
  current: Health,
): Promise<void> {
  const messages: OutgoingMessage[] = [];
  for (const to of await webhooksFor(tx, organizationId, "HEALTH_CHANGED")) {
    if (to.workflowId && !(await worksOn(tx.db, organizationId, { workflowId: to.workflowId, domain, pageType })))
      continue;
    messages.push({ to, type: "health.changed", data: { domain, pageType, previous, current } });
  }
  await queueMessages(tx, messages);
}
