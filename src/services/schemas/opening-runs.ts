import type { HealthKey } from "../../db/health.ts";
import { getProgress } from "../../db/learning-progress.ts";
import type { Turn } from "../../db/queue.ts";
import { findSamples, getSamples } from "../../db/samples.ts";
import { insertOpenRun, type NewRun, type SchemaRun } from "../../db/schema-runs.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import type { Site, SitePair } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Drift } from "../../db/vocabulary.ts";
import type { Assessment } from "../../engine/monitor/assess.ts";
import { definitionOf, isBuiltIn } from "../../engine/page-types/index.ts";
import { EMPTY_SCHEMA, hasOrigin } from "../../engine/schema/schema.ts";
import { specOf } from "../runtime/page-types.ts";
import { updateHealth } from "./health-records.ts";

/** A schema is refined as an organization's pages arrive, until it has been verified on this many of them. */
export const ENOUGH_SAMPLES = 5;

/** A layout that is new to the schema ends a back-off, unless this many runs in a row have gained nothing. */
const MAX_FRUITLESS_LAYOUTS = 4;

/** A run that waits for a model has a task of its own, so that it holds none of the engine's slots. */
export function turnFor({ id, trigger }: SchemaRun): Turn {
  return { task: trigger === "UNSETTLED_FIELDS" ? "consult" : "learn", payload: { runId: id } };
}

/** Does nothing if the locked site has a run open: there is one at a time, however many ask. */
export async function openRun(tx: Transaction, run: NewRun): Promise<SchemaRun | undefined> {
  const opened = await insertOpenRun(tx.db, run);
  if (opened) tx.enqueue(turnFor(opened));
  return opened;
}

/** Whether the site's page type is read as well without discovered selectors. People may still teach it fields. */
export async function needsNoSchema(db: Db, { organizationId, pageType }: Site): Promise<boolean> {
  return definitionOf(await specOf(db, organizationId, pageType)).needsNoSchema ?? false;
}

/**
 * Opens a discovery on a locked site that has no schema yet, or has learnt from fewer of the organization's pages than
 * there are now. One that is backing off has a single early try, when it first has enough to tell template from data.
 */
export async function learnFromNewPages(tx: Transaction, site: Site, payerId: string): Promise<void> {
  if (site.isPinned || (await needsNoSchema(tx.db, site))) return;
  const { sampleCount, isBackingOff } = await getProgress(tx.db, site.id, payerId);
  const needed = isBackingOff ? ENOUGH_SAMPLES : site.schemaId ? sampleCount + 1 : 1;
  if ((site.schemaId || isBackingOff) && sampleCount >= ENOUGH_SAMPLES) return;
  const source = {
    ...site,
    organizationId: payerId,
    shareable: isBuiltIn(site.pageType) ? !site.organizationId : undefined,
  };
  if ((await findSamples(tx.db, source, needed)).length < needed) return;
  await openRun(tx, { siteId: site.id, trigger: site.schemaId ? "MORE_PAGES" : "FIRST_PAGES", payerId });
}

/** Whether a site's schema has selectors that nobody taught. */
export async function hasDiscovered(db: Db, site: Site): Promise<boolean> {
  return hasOrigin((await getSchemaInForce(db, site))?.document ?? EMPTY_SCHEMA, "DISCOVERED");
}

/** Whether the organization's own schema has a part in a drift: for taught fields, private pages or its own discoveries. */
export async function concernsOwnSite(db: Db, own: Site, drift: Drift, hasPrivatePages: boolean): Promise<boolean> {
  const readsAlone = hasPrivatePages || !isBuiltIn(own.pageType);
  return !own.isPinned && (drift.taught.length > 0 || readsAlone || (await hasDiscovered(db, own)));
}

/** Opens one run for a drift: on the shared site if that may learn from the pages, as its run heals the private one too. */
export async function startHeal(
  tx: Transaction,
  key: HealthKey,
  { heal, reasons }: Assessment,
  { own, shared }: SitePair,
): Promise<void> {
  if (!heal) return;
  const isNewLayout = reasons.some(({ code }) => code === "NEW_LAYOUT");
  // A site backs off for the fields that it could not repair, not for one that breaks later.
  const isStuck = async (site: Site): Promise<boolean> => {
    const { isBackingOff, stuckFields, fruitlessRuns } = await getProgress(tx.db, site.id, key.organizationId);
    if (!isBackingOff || !stuckFields) return isBackingOff;
    if (isNewLayout && fruitlessRuns < MAX_FRUITLESS_LAYOUTS) return false;
    return heal.fields.every((field) => stuckFields.includes(field));
  };

  const failing = await getSamples(tx.db, key, heal.failing);
  if (failing.length === 0) return;
  const hasPrivatePages = failing.some((job) => !job.shareable);
  const isOwnDue = own && (await concernsOwnSite(tx.db, own, heal, hasPrivatePages)) && !(await isStuck(own));
  const concernsShared = isNewLayout || heal.fields.some((field) => !heal.taught.includes(field));
  const maySharedLearn = shared && !shared.isPinned && failing.some((job) => job.shareable);
  const site = maySharedLearn && (isOwnDue || (concernsShared && !(await isStuck(shared)))) ? shared : isOwnDue && own;
  if (!site || (!site.schemaId && (await needsNoSchema(tx.db, site)))) return;
  await openRun(tx, { siteId: site.id, trigger: "DRIFT", payerId: key.organizationId });
  await updateHealth(tx, key);
}
