import { fromNow, now } from "../../db/expressions.ts";
import { findHealthOfUsers } from "../../db/health.ts";
import { resumeJobsAwaiting } from "../../db/job-queue.ts";
import { closeRun } from "../../db/schema-runs.ts";
import { findBannedExpressions } from "../../db/schemas.ts";
import { getSite, type Site, updateSite } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { RunOutcome, RunReport } from "../../db/vocabulary.ts";
import { updateHealth } from "../healing/health.ts";
import { startHeals } from "../healing/noticing.ts";
import { changesBetween, type Lesson, type Study } from "./lesson.ts";
import { ENOUGH_SAMPLES, learnFromNewPages, openRun } from "./opening-runs.ts";
import { applyToUsers, publish, rememberLayouts } from "./publishing.ts";

const FIRST_BACK_OFF_MS = 5 * 60_000;
const MAX_BACK_OFF_MS = 24 * 60 * 60_000;

const REASONS: Record<RunOutcome, string> = {
  PUBLISHED: "It reads more of the labels than the version in force, and loses none.",
  NOT_BETTER: "It gains nothing on the version in force, or loses something.",
  NOTHING_FOUND: "No selector passed the verifier.",
  ROLLED_BACK_BEFORE: "It has a selector of a version that was rolled back.",
  SUPERSEDED: "Meanwhile the version in force changed or was pinned, or the drift ended.",
  FAILED: "The engine failed. The server's log has the cause.",
};

/** Closes a run on a locked site, applies what it learnt, and opens the run that follows, if any. */
export async function conclude(
  tx: Transaction,
  study: Study,
  site: Site,
  ending: Lesson | "FAILED" | "SUPERSEDED",
): Promise<void> {
  const { run } = study;
  const lesson = typeof ending === "string" ? undefined : ending;
  const outcome = typeof ending === "string" ? ending : await judge(tx, study, site, ending);
  const holds = outcome !== "SUPERSEDED" && outcome !== "ROLLED_BACK_BEFORE" ? lesson : undefined;
  const report = reportOf(study, outcome, lesson);

  // The run is closed first, so that no health is announced as still healing.
  await closeRun(tx.db, run.id, { outcome, report, schemaId: null });
  if (holds?.wantsModel) await openRun(tx, { siteId: site.id, trigger: "UNSETTLED_FIELDS", payerId: run.payerId });
  if (holds) await apply(tx, study, site, holds, outcome === "PUBLISHED" ? report : undefined);
  // With nothing to give them yet, the jobs wait on for the model.
  if (holds?.wantsModel && outcome === "NOTHING_FOUND") return;

  const gained = outcome === "PUBLISHED" || (outcome === "NOT_BETTER" && !lesson?.healing?.unrepaired.length);
  if (gained) await updateSite(tx.db, site.id, { fruitlessRuns: 0, nextRunAt: now, stuckFields: [] });
  else if (outcome !== "SUPERSEDED" && !holds?.wantsModel) await backOff(tx, site, lesson);
  for (const organizationId of await resumeJobsAwaiting(tx.db, site.id))
    tx.enqueue({ task: "extract", payload: { organizationId } });
  await lookAhead(tx, await getSite(tx.db, site.id), study, outcome);
}

async function judge(tx: Transaction, study: Study, site: Site, { candidate, isBetter }: Lesson): Promise<RunOutcome> {
  if (site.schemaId !== study.site.schemaId || site.isPinned) return "SUPERSEDED";
  if (!isBetter) return candidate.attributes.length > 0 ? "NOT_BETTER" : "NOTHING_FOUND";
  const banned = await findBannedExpressions(tx.db, site);
  const isBanned = candidate.attributes.some(({ selectors }) =>
    selectors.some(({ expression }) => banned.includes(expression)),
  );
  return isBanned ? "ROLLED_BACK_BEFORE" : "PUBLISHED";
}

function reportOf({ inForce }: Study, outcome: RunOutcome, lesson: Lesson | undefined): RunReport {
  const attributes = lesson?.candidate.attributes;
  const isEngineVerdict = outcome === "PUBLISHED" || outcome === "NOT_BETTER";
  return {
    teachers: lesson?.teachers ?? [],
    agreement: lesson?.agreement ?? null,
    fieldsFound: [...new Set(attributes?.map(({ name }) => name))],
    driftingFields: lesson?.healing?.drifting ?? [],
    changes: changesBetween(inForce, attributes ?? inForce),
    reason: (isEngineVerdict && lesson?.reason) || REASONS[outcome],
  };
}

async function apply(
  tx: Transaction,
  { run }: Study,
  site: Site,
  lesson: Lesson,
  published: RunReport | undefined,
): Promise<void> {
  const { healing, sampleCount } = lesson;
  if (sampleCount) await updateSite(tx.db, site.id, { sampleCount });
  if (lesson.candidate.attributes.length > 0) await rememberLayouts(tx, site, lesson.layouts);
  if (published) {
    const schemaId = await publish(tx, site, lesson.candidate);
    await closeRun(tx.db, run.id, { outcome: "PUBLISHED", report: published, schemaId });
  }
  // A heal may also find that the selectors it suspected are right after all, which frees the values withheld.
  const changed = [...new Set([...(published?.changes.map(({ field }) => field) ?? []), ...(healing?.repaired ?? [])])];
  if (published || changed.length > 0 || healing?.unrepaired.length === 0) {
    await applyToUsers(tx, site, { changed, unrepaired: healing?.unrepaired ?? [] }, { since: healing?.since });
  }
}

function backOff(tx: Transaction, { id, fruitlessRuns }: Site, lesson: Lesson | undefined): Promise<void> {
  return updateSite(tx.db, id, {
    fruitlessRuns: fruitlessRuns + 1,
    nextRunAt: fromNow(Math.min(FIRST_BACK_OFF_MS * 2 ** fruitlessRuns, MAX_BACK_OFF_MS)),
    // With no lesson it is not known what failed, so nothing but the end of the back-off brings another try.
    stuckFields: lesson ? (lesson.healing?.drifting ?? []) : null,
    sampleCount: lesson ? undefined : ENOUGH_SAMPLES,
  });
}

/** What was asked for while this run held the site. After a heal, only another affected result brings the next one. */
async function lookAhead(
  tx: Transaction,
  site: Site,
  { run, site: before }: Study,
  outcome: RunOutcome,
): Promise<void> {
  const wasHeal = run.trigger === "DRIFT" || run.trigger === "UNSETTLED_FIELDS";
  const wasOvertaken = outcome === "SUPERSEDED" && site.schemaId !== before.schemaId;
  for (const record of await findHealthOfUsers(tx.db, site)) {
    const assessment = await updateHealth(tx, record);
    if (!wasHeal || wasOvertaken) await startHeals(tx, record, assessment, [site]);
  }
  await learnFromNewPages(tx, site, run.payerId);
}
