import { holdsLease } from "../../db/leases.ts";
import { claimRun } from "../../db/schema-runs.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import { getSite, lockSite } from "../../db/sites.ts";
import { transact } from "../../db/transaction.ts";
import { EngineFailure } from "../engine-pool.ts";
import { MAX_LOST_LEASES, underLease } from "../leases.ts";
import type { Platform } from "../platform.ts";
import { conclude } from "./concluding.ts";
import type { Lesson, Study } from "./lesson.ts";

/** Does a run's work under a lease, and commits it while that holds. `work` gives undefined if there is none left to do. */
export function performRun(
  { db, log }: Platform,
  runId: string,
  work: (study: Study) => Promise<Lesson | undefined>,
): Promise<void> {
  return underLease({ db, log }, "schemaRuns", async (lease) => {
    const run = await claimRun(db, runId, lease);
    if (!run) return;
    const site = await getSite(db, run.siteId);
    const schema = await getSchemaInForce(db, site);
    const study: Study = {
      run,
      site,
      inForce: schema?.attributes ?? [],
      discoveredBy: schema?.discoveredBy ?? "REVERSE_ENGINEERED",
    };
    const giveUp = (error: unknown): "FAILED" => {
      // A lost connection says nothing of the site, which must not back off for it. The run returns with its lease.
      if (!(error instanceof EngineFailure)) throw error;
      log.error({ err: error, domain: site.domain }, "A schema run failed");
      return "FAILED";
    };
    const lesson = run.lostLeases < MAX_LOST_LEASES ? await work(study).catch(giveUp) : "FAILED";

    await transact(db, async (tx) => {
      const current = await lockSite(tx.db, site.id);
      if (await holdsLease(tx.db, "schemaRuns", runId, lease))
        await conclude(tx, study, current, lesson ?? "SUPERSEDED");
    });
  });
}
