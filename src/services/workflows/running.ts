import { insertCrawl } from "../../db/crawls.ts";
import { clockOf } from "../../db/expressions.ts";
import { clearFrontier } from "../../db/frontier.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { findOpenRunId, insertWorkflowRun, type WorkflowRun } from "../../db/workflow-runs.ts";
import { listUrls } from "../../db/workflow-urls.ts";
import { lockWorkflow, updateWorkflow, type Workflow } from "../../db/workflows.ts";
import { startCrawl } from "../../engine/crawl/crawl.ts";
import { newCrawlState } from "../../engine/crawl/state.ts";
import { openCrawl } from "../jobs/crawling.ts";
import { addJobs, newJob, originOf } from "../jobs/creating.ts";
import { settleLater } from "../jobs/run-endings.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { lackOfRoom, requireRoom } from "../runtime/disk-space.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { NO_SUCH_WORKFLOW } from "./saving.ts";
import { nextTick } from "./ticks.ts";
import { MAX_WORKFLOW_URLS } from "./url-lists.ts";

const UNFINISHED = "The last run has not finished.";

export async function runWorkflow(
  platform: Platform,
  caller: Caller,
  id: string,
): Promise<{ run?: WorkflowRun; errors: UserError[] }> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  await requireRoom(platform);
  return transact(platform.db, async (tx) => {
    const workflow = await lockWorkflow(tx.db, organizationId, id);
    if (!workflow) return NO_SUCH_WORKFLOW;
    if (await findOpenRunId(tx.db, id)) return { errors: [userError("INVALID_INPUT", ["id"], UNFINISHED)] };
    return { run: await startRun(tx, workflow, false), errors: [] };
  });
}

/** Moves a schedule on and starts its run in one transaction, so a tick is taken once. Ticks that were missed count as one. */
export async function takeTick(platform: Platform, organizationId: string, workflowId: string): Promise<void> {
  const noRoom = await lackOfRoom(platform);
  await transact(platform.db, async (tx) => {
    const workflow = await lockWorkflow(tx.db, organizationId, workflowId);
    const time = await clockOf(tx.db);
    if (!workflow?.settings.schedule || !workflow.nextTickAt || workflow.nextTickAt > time) return;
    await updateWorkflow(tx.db, workflowId, { nextTickAt: nextTick(workflow.settings.schedule, time) });
    const skippedBecause = (await findOpenRunId(tx.db, workflowId)) ? UNFINISHED : noRoom;
    if (skippedBecause)
      await insertWorkflowRun(tx.db, {
        organizationId,
        workflowId,
        isScheduled: true,
        skippedBecause,
        finishedAt: time,
      });
    else await startRun(tx, workflow, true);
  });
}

async function startRun(tx: Transaction, workflow: Workflow, isScheduled: boolean): Promise<WorkflowRun> {
  const run = await insertWorkflowRun(tx.db, {
    organizationId: workflow.organizationId,
    workflowId: workflow.id,
    isScheduled,
  });
  const origin = originOf(workflow, run.id);
  const urls = await listUrls(tx.db, workflow.id, { limit: MAX_WORKFLOW_URLS, inverted: true });
  const { crawl, feeds } = workflow.settings;
  if (crawl) {
    await clearFrontier(tx.db, workflow.id, { keepsKnown: true });
    await insertCrawl(tx.db, workflow.versionId, newCrawlState(run.id, crawl));
    const opened = await openCrawl(tx, run.id);
    if (opened)
      await startCrawl(
        opened,
        urls.map(({ url }) => url),
      );
  } else {
    await addJobs(tx, [
      ...feeds.map((feed) => newJob(origin, feed, { kind: "FEED", feed })),
      ...urls.map((page) => newJob(origin, page, { kind: "FETCH" })),
    ]);
  }
  settleLater(tx, run.id);
  return run;
}
