import { isDeepStrictEqual } from "node:util";
import { fromNow } from "../../db/expressions.ts";
import { findHealthOfUsers } from "../../db/health.ts";
import { resumeJobsAwaiting } from "../../db/job-queue.ts";
import { getProgress, NO_BACK_OFF, updateProgress } from "../../db/learning-progress.ts";
import { closeRun, deleteRun, insertFinishedRun, type SchemaRun } from "../../db/schema-runs.ts";
import { updateVersionInForce } from "../../db/schemas.ts";
import { findSitePair, getSite, type Site } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Drift, RunOutcome } from "../../db/vocabulary.ts";
import { updateHealth } from "./health-records.ts";
import { ENOUGH_SAMPLES, learnFromNewPages, openRun, startHeal } from "./opening-runs.ts";
import type { Proposal } from "./proposing.ts";
import { applyProposals, findSharedPartner, publish } from "./publishing.ts";
import { reportOf, reportWithout } from "./reports.ts";

/** The first proposal is for the run's own site. */
export type RunResult = { proposals: Proposal[]; drift: Drift | undefined } | "FAILED" | "SUPERSEDED";

const FIRST_BACK_OFF_MS = 5 * 60_000;
const MAX_BACK_OFF_MS = 24 * 60 * 60_000;

/** Closes a run whose organization's sites are locked, applies what it learnt, and opens the runs that follow. */
export async function conclude(tx: Transaction, run: SchemaRun, locked: Site[], result: RunResult): Promise<void> {
  const isCurrent = ({ site }: Proposal): boolean =>
    locked.some(({ id, edits, isPinned }) => id === site.id && edits === site.edits && !isPinned);
  const isOvertaken = typeof result !== "string" && !result.proposals.every(isCurrent);
  let isWaitingForModel = false;
  if (typeof result === "string" || isOvertaken) {
    const outcome = result === "FAILED" ? result : "SUPERSEDED";
    await closeRun(tx.db, run.id, { outcome, report: reportWithout(outcome), schemaId: null });
    if (outcome === "FAILED") await backOff(tx, run.siteId, run.payerId, null);
  } else {
    await apply(tx, run, result.proposals, result.drift);
    isWaitingForModel = result.proposals.some((one) => one.wantsModel && outcomeOf(one) === "NOTHING_FOUND");
  }
  // With nothing to give them yet, the jobs wait on for the model.
  for (const organizationId of isWaitingForModel ? [] : await resumeJobsAwaiting(tx.db, run.siteId))
    tx.enqueue({ task: "extract", payload: { organizationId } });
  await openRunsAskedFor(tx, run, await getSite(tx.db, run.siteId), isOvertaken);
}

function outcomeOf({ site, revision }: Proposal): RunOutcome {
  if (revision.isBetter) return "PUBLISHED";
  return site.schemaId ? "NOT_BETTER" : "NOTHING_FOUND";
}

async function apply(tx: Transaction, run: SchemaRun, proposals: Proposal[], drift: Drift | undefined): Promise<void> {
  const { payerId, trigger } = run;
  const published = await store(tx, run, proposals);
  const isSound = ({ site, revision }: Proposal): boolean => site.schemaId !== null && revision.unrepaired.length === 0;
  const hasGained = published.size > 0 || proposals.every(isSound);
  for (const proposal of proposals) {
    const { site, wantsModel } = proposal;
    const ending = { outcome: outcomeOf(proposal), report: reportOf(proposal), schemaId: published.get(site) ?? null };
    if (site.id !== run.siteId) await insertFinishedRun(tx.db, { siteId: site.id, trigger, payerId, ...ending });
    else if (await isOnlyACheck(tx, run, proposal, proposals.length > 1)) await deleteRun(tx.db, run.id);
    else await closeRun(tx.db, run.id, ending);

    if (!drift) await updateProgress(tx.db, site.id, payerId, { sampleCount: proposal.pages.length });
    if (hasGained) await updateProgress(tx.db, site.id, payerId, NO_BACK_OFF);
    else if (!wantsModel) await backOff(tx, site.id, payerId, drift?.fields ?? []);
    if (wantsModel) await openRun(tx, { siteId: site.id, trigger: "UNSETTLED_FIELDS", payerId, drift });
  }

  await applyProposals(tx, payerId, proposals, drift);
}

/** Returns the ids of the new versions. The shared one comes first, so that the private one can name it. */
async function store(tx: Transaction, run: SchemaRun, proposals: Proposal[]): Promise<Map<Site, string>> {
  const published = new Map<Site, string>();
  const hasPrivateVersion = proposals.some(({ site, revision }) => site.organizationId && revision.isBetter);
  for (const proposal of proposals) {
    const { site, before, revision, discoveredBy } = proposal;
    if (revision.isBetter) {
      const [sibling] = published.values();
      const partner = sibling ?? (run.trigger === "DRIFT" ? await findSharedPartner(tx.db, proposal) : null);
      const version = { document: revision.schema, discoveredBy, publishedWithId: partner };
      const untold = !site.organizationId && hasPrivateVersion ? run.payerId : null;
      published.set(site, await publish(tx, site, version, untold));
    } else if (site.schemaId && !isDeepStrictEqual(before, revision.schema)) {
      await updateVersionInForce(tx.db, site, revision.schema);
    }
  }
  return published;
}

/**
 * A shared schema is also tried on each organization's first pages, and on those where only its private schema fails.
 * If it reads them well, nothing has happened to it.
 */
async function isOnlyACheck(
  tx: Transaction,
  run: SchemaRun,
  proposal: Proposal,
  isBesideOwn: boolean,
): Promise<boolean> {
  const { site, revision, drifting } = proposal;
  if (site.organizationId || revision.isBetter) return false;
  if (run.trigger === "DRIFT") return isBesideOwn && drifting?.length === 0;
  return run.trigger === "MORE_PAGES" && (await findHealthOfUsers(tx.db, site)).length > 1;
}

/** `stuckFields` is null where it is not known what failed, so that nothing but the end of the wait brings another try. */
async function backOff(tx: Transaction, siteId: string, payerId: string, stuckFields: string[] | null): Promise<void> {
  const { fruitlessRuns } = await getProgress(tx.db, siteId, payerId);
  await updateProgress(tx.db, siteId, payerId, {
    fruitlessRuns: fruitlessRuns + 1,
    nextRunAt: fromNow(Math.min(FIRST_BACK_OFF_MS * 2 ** fruitlessRuns, MAX_BACK_OFF_MS)),
    stuckFields,
    ...(!stuckFields && { sampleCount: ENOUGH_SAMPLES }),
  });
}

/** What was asked for while this run held the site. After its own heal, only another failing result brings the next. */
async function openRunsAskedFor(tx: Transaction, run: SchemaRun, site: Site, isOvertaken: boolean): Promise<void> {
  const wasHeal = run.trigger === "DRIFT" || run.trigger === "UNSETTLED_FIELDS";
  const users = await findHealthOfUsers(tx.db, site);
  for (const user of users) {
    const assessment = await updateHealth(tx, user);
    if (assessment.heal && (!wasHeal || isOvertaken || user.organizationId !== run.payerId))
      await startHeal(tx, user, assessment, await findSitePair(tx.db, user));
  }
  if (site.organizationId && wasHeal) return;
  for (const organizationId of new Set([run.payerId, ...users.map((user) => user.organizationId)]))
    await learnFromNewPages(tx, site, organizationId);
}
