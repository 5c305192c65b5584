import { findWebhooksWithDeliveriesDue } from "../../db/deliveries.ts";
import { findOrganizationsInLine, joinLines } from "../../db/hosts.ts";
import { findOrganizationsBuilding } from "../../db/item-builds.ts";
import { findAbandonedJobs, findOrganizationsWithPagesDue, releaseJobs } from "../../db/job-queue.ts";
import type { Job } from "../../db/jobs.ts";
import { deleteSpentTurns, enqueue, type Turn } from "../../db/queue.ts";
import { findOrganizationsReextracting } from "../../db/reextractions.ts";
import { findUnattendedRuns } from "../../db/schema-runs.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { findDueWorkflows } from "../../db/workflows.ts";
import { failed, finishJobs } from "../jobs/endings.ts";
import { leaveHosts } from "../jobs/fetching/arrivals.ts";
import { MAX_LOST_LEASES } from "../runtime/leases.ts";
import type { Platform } from "../runtime/platform.ts";
import { openConsultationsDue } from "../schemas/consultation-retries.ts";
import { turnFor } from "../schemas/opening-runs.ts";
import { sendDueDigests } from "../webhooks/alerts/digests.ts";

export const SWEEP_EVERY_MS = 5000;

/** Frees what dead workers held, and makes sure that all work that is due has a turn in the queue. */
export async function recoverWork({ db, hostDelayMs, log, model, pageStore }: Platform): Promise<void> {
  for (const job of await findAbandonedJobs(db)) {
    await transact(db, async (tx) => {
      await recover(tx, job);
      if (!job.pageId) await leaveHosts(tx, job.lease, [{ host: job.host, restMs: hostDelayMs }]);
    }).catch((error: unknown) => log.error({ err: error, jobId: job.id }, "A job could not be recovered"));
  }
  if (model) await openConsultationsDue(db);
  await sendDueDigests(db);
  const due = {
    fetch: await findOrganizationsInLine(db),
    extract: await findOrganizationsWithPagesDue(db),
    reextract: await findOrganizationsReextracting(db),
    build: await findOrganizationsBuilding(db),
  };
  const turns = Object.entries(due).flatMap(([task, ids]) =>
    ids.map((organizationId) => ({ task, payload: { organizationId } }) as Turn),
  );
  await enqueue(db, [
    ...turns,
    ...(pageStore ? [{ task: "offload", payload: {} } as const] : []),
    ...(await findUnattendedRuns(db)).map(turnFor),
    ...(await findDueWorkflows(db)).map(
      ({ id, organizationId }): Turn => ({ task: "tick", payload: { organizationId, workflowId: id } }),
    ),
    ...(await findWebhooksWithDeliveriesDue(db)).map(
      (webhookId): Turn => ({ task: "deliver", payload: { webhookId } }),
    ),
  ]);
  await deleteSpentTurns(db);
}

async function recover(tx: Transaction, job: Job & { lease: string }): Promise<void> {
  const lostLeases = job.lostLeases + 1;
  if (lostLeases >= MAX_LOST_LEASES) {
    const message = `A worker was lost ${lostLeases} times while it held this job.`;
    await finishJobs(tx, job.lease, [job.id], failed({ code: "INTERNAL_ERROR", message }));
    return;
  }
  await releaseJobs(tx.db, job.lease, [job.id], { lostLeases, status: "QUEUED" });
  if (!job.pageId) await joinLines(tx.db, job.organizationId, [job.host]);
}
