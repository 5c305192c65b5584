import { fromNow } from "../../db/expressions.ts";
import { resumeJobsAwaiting } from "../../db/job-queue.ts";
import { holdsLease } from "../../db/leases.ts";
import { claimRun, closeRun, type SchemaRun } from "../../db/schema-runs.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import { getSite, lockSite, type Site, updateSite } from "../../db/sites.ts";
import type { DiscoveryMethod, RunOutcome, RunReport } from "../../db/tables.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import type { Attribute } from "../../engine/attribute.ts";
import { type Layout, sameLayout } from "../../engine/discovery/layouts.ts";
import { MAX_LOST_LEASES, underLease } from "../leases.ts";
import type { Platform } from "../platform.ts";
import { ENOUGH_SAMPLES, learnFromNewPages, openRun } from "./opening-runs.ts";
import { type Draft, publish } from "./publishing.ts";

/** What a run starts from. */
export interface Study {
  run: SchemaRun;
  site: Site;
  inForce: Attribute[];
  /** Of the version in force. A refinement keeps its selectors, and so its method. */
  discoveredBy: DiscoveryMethod;
}

/** What a run comes to. */
export interface Lesson {
  /** Present when it measures better than the version in force. */
  draft?: Draft;
  report: RunReport;
  /** The layouts of the samples, on which whatever is in force afterwards has been verified. */
  layouts: Layout[];
  sampleCount?: number;
  /** Whether a model should look at what is left. */
  wantsModel?: boolean;
}

const FIRST_BACK_OFF_MS = 5 * 60_000;
const MAX_BACK_OFF_MS = 24 * 60 * 60_000;
const MAX_LAYOUTS = 20;

/** Does a run's work under a lease, and commits it only while the version that it started from is in force. */
export function performRun(platform: Platform, runId: string, work: (study: Study) => Promise<Lesson>): Promise<void> {
  const { db, log } = platform;
  return underLease(platform, "schemaRuns", async (lease) => {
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
    const giveUp = (error: unknown): undefined =>
      void log.error({ err: error, domain: site.domain }, "A schema run failed");
    const lesson = run.lostLeases < MAX_LOST_LEASES ? await work(study).catch(giveUp) : undefined;

    await transact(db, async (tx) => {
      const current = await lockSite(tx.db, site.id);
      if (await holdsLease(tx.db, "schemaRuns", runId, lease)) await conclude(tx, study, current, lesson);
    });
  });
}

function outcomeOf({ site }: Study, current: Site, lesson: Lesson | undefined): RunOutcome {
  if (!lesson) return "FAILED";
  if (current.schemaId !== site.schemaId) return "SUPERSEDED";
  if (lesson.draft) return "PUBLISHED";
  return site.schemaId ? "NOT_BETTER" : "NOTHING_FOUND";
}

async function conclude(tx: Transaction, study: Study, site: Site, lesson: Lesson | undefined): Promise<void> {
  const { run } = study;
  const outcome = outcomeOf(study, site, lesson);
  const schemaId = outcome === "PUBLISHED" && lesson?.draft ? await publish(tx, site, lesson.draft) : null;
  await closeRun(tx.db, run.id, { outcome, schemaId, report: lesson?.report ?? null });

  // After a failure, only the end of the back-off brings another try.
  const sampleCount = lesson ? lesson.sampleCount : ENOUGH_SAMPLES;
  if (sampleCount && outcome !== "SUPERSEDED") await updateSite(tx.db, site.id, { sampleCount });

  const goesOn = lesson?.wantsModel && outcome !== "SUPERSEDED";
  if (goesOn) await openRun(tx, { siteId: site.id, trigger: "UNSETTLED_FIELDS", payerId: run.payerId });
  if (lesson && (outcome === "PUBLISHED" || outcome === "NOT_BETTER")) await remember(tx, site, lesson);
  // With nothing to give them yet, the jobs wait on for the model.
  if (goesOn && outcome === "NOTHING_FOUND") return;
  if (outcome === "NOTHING_FOUND" || outcome === "FAILED") await backOff(tx, site);

  for (const organizationId of await resumeJobsAwaiting(tx.db, site.id)) {
    tx.enqueue({ task: "extract", payload: { organizationId } });
  }
  await learnFromNewPages(tx, await getSite(tx.db, site.id), run.payerId);
}

function remember(tx: Transaction, site: Site, lesson: Lesson): Promise<void> {
  const added = lesson.layouts.filter((layout) => !site.layouts.some((known) => sameLayout(known, layout)));
  return updateSite(tx.db, site.id, {
    layouts: JSON.stringify([...site.layouts, ...added].slice(-MAX_LAYOUTS)),
    fruitlessRuns: 0,
  });
}

function backOff(tx: Transaction, { id, fruitlessRuns }: Site): Promise<void> {
  const waitMs = Math.min(FIRST_BACK_OFF_MS * 2 ** fruitlessRuns, MAX_BACK_OFF_MS);
  return updateSite(tx.db, id, { fruitlessRuns: fruitlessRuns + 1, nextRunAt: fromNow(waitMs) });
}
