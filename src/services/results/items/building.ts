import { advanceItemBuild, endItemBuild, lockItemBuild, nextResultsToBuild } from "../../../db/item-builds.ts";
import { transact } from "../../../db/transaction.ts";
import type { Platform } from "../../runtime/platform.ts";
import { updateItems } from "./upkeep.ts";

/** Few enough that new results never wait long for the lock on the items. */
const RESULTS_PER_TURN = 50;

/** Makes the items of the next stored results. What it finds is history, so nobody is alerted. */
export function takeBuildTurn({ db }: Platform, organizationId: string): Promise<void> {
  return transact(db, async (tx) => {
    const build = await lockItemBuild(tx.db, organizationId);
    if (!build) return;
    const results = await nextResultsToBuild(tx.db, build, RESULTS_PER_TURN);
    const gone = [...new Map(results.map((result) => [result.url, result])).values()].flatMap(({ url, goneAt }) =>
      goneAt.map((fetchedAt) => ({
        url,
        fetchedAt,
        jobId: null,
        workflowId: null,
        workflowRunId: null,
        reference: null,
      })),
    );
    await updateItems(tx, organizationId, { results, gone, withdrawn: results.map(({ fetchId }) => fetchId) }, "built");
    const last = results.at(-1);
    if (!last) return endItemBuild(tx.db, organizationId);
    await advanceItemBuild(tx.db, organizationId, last);
    tx.enqueue({ task: "build", payload: { organizationId } });
  });
}
