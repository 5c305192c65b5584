import { holdsLease } from "../../db/leases.ts";
import { claimRun, type SchemaRun } from "../../db/schema-runs.ts";
import { findSites, getSite, type Site } from "../../db/sites.ts";
import { transact } from "../../db/transaction.ts";
import { EngineFailure } from "../runtime/engine-pool.ts";
import { MAX_LOST_LEASES, underLease } from "../runtime/leases.ts";
import type { Platform } from "../runtime/platform.ts";
import { conclude, type RunResult } from "./concluding.ts";
import { consult, samplesForModel } from "./consulting.ts";
import { fieldsLeft, proposeAll } from "./proposing.ts";
import { layoutsAdded } from "./publishing.ts";
import { pagesFor } from "./run-pages.ts";

/** Does the work of a discovery, a heal or a question to a model under a lease, and commits it while that holds. */
export function performRun(platform: Platform, runId: string): Promise<void> {
  const { db, log } = platform;
  return underLease(platform, "schemaRuns", async (lease) => {
    const run = await claimRun(db, runId, lease);
    if (!run) return;
    const site = await getSite(db, run.siteId);
    const giveUp = (error: unknown): "FAILED" => {
      // A lost connection says nothing of the site, which must not back off for it. The run returns with its lease.
      if (!(error instanceof EngineFailure)) throw error;
      log.error({ err: error, domain: site.domain }, "A schema run failed");
      return "FAILED";
    };
    const result = run.lostLeases < MAX_LOST_LEASES ? await work(platform, run, site).catch(giveUp) : "FAILED";

    await transact(db, async (tx) => {
      const locked = await findSites(tx.db, run.payerId, [site.domain], { lock: true });
      if (await holdsLease(tx.db, "schemaRuns", runId, lease)) await conclude(tx, run, locked, result);
    });
  });
}

/** Only what the first discovery of a layout or a heal leaves goes to a model, in a run of its own. */
async function work(platform: Platform, run: SchemaRun, site: Site): Promise<RunResult> {
  const input = await pagesFor(platform, run, site);
  if (!input) return "SUPERSEDED";
  if (run.trigger === "UNSETTLED_FIELDS") return { ...input, proposals: [await consult(platform, run, site, input)] };
  const proposals = await proposeAll(platform, site, input);
  for (const proposal of proposals) {
    const isFirstLook =
      run.trigger !== "MORE_PAGES" || layoutsAdded(proposal.before, proposal.revision.schema).length > 0;
    const samples = isFirstLook && fieldsLeft(proposal).length > 0 ? await samplesForModel(platform, proposal) : [];
    proposal.wantsModel = samples.length > 0;
  }
  return { ...input, proposals };
}
