import type { Transaction } from "../../db/transaction.ts";
import { closeWorkflowRun, countTotals, gatherWarnings, lockRunIfIdle } from "../../db/workflow-runs.ts";
import { reportRun } from "../webhooks/outbox.ts";
import { advanceCrawl, openCrawl } from "./crawling.ts";

/** Finishes a run at the end of the transaction, if it has no unfinished job then: following may still add some. */
export function settleLater(tx: Transaction, runId: string): void {
  tx.defer(`run ${runId}`, async () => {
    await advanceCrawl(tx, runId);
    const run = await lockRunIfIdle(tx.db, runId);
    if (!run) return;
    const totals = await countTotals(tx.db, runId);
    const warnings = await gatherWarnings(tx.db, runId);
    await closeWorkflowRun(tx.db, runId, totals, warnings);
    // A job that is retried later brings the totals up to date, but the run has finished once.
    if (run.finishedAt) return;
    tx.emit({ organizationId: run.organizationId, body: { kind: "RUN_FINISHED", runId } });
    await reportRun(tx, { ...run, totals, warnings });
  });
}

/** If the run is crawling, it takes no more URLs. */
export async function stopCrawl(tx: Transaction, runId: string): Promise<void> {
  const crawl = await openCrawl(tx, runId);
  if (!crawl || crawl.stored.finishedAt) return;
  crawl.state.isCancelled = true;
  settleLater(tx, runId);
}
