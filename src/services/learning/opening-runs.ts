import type { Turn } from "../../db/queue.ts";
import { findSamples } from "../../db/samples.ts";
import { insertOpenRun, type NewRun, type SchemaRun } from "../../db/schema-runs.ts";
import type { Site } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";

/** A schema is refined as pages arrive until it has been verified on this many. */
export const ENOUGH_SAMPLES = 5;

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

/**
 * Opens a run on a locked site that has no schema yet, or more pages than its young schema was made from. One that is
 * backing off has a single early try, when it first has enough pages to tell template from data.
 */
export async function learnFromNewPages(tx: Transaction, site: Site, payerId: string): Promise<void> {
  if (site.isPinned) return;
  const run: NewRun = { siteId: site.id, trigger: site.schemaId ? "MORE_PAGES" : "FIRST_PAGES", payerId };
  if (!site.schemaId && !site.isBackingOff) return void (await openRun(tx, run));
  if (site.sampleCount >= ENOUGH_SAMPLES) return;
  const samples = await findSamples(tx.db, site, ENOUGH_SAMPLES);
  if (samples.length >= (site.isBackingOff ? ENOUGH_SAMPLES : site.sampleCount + 1)) await openRun(tx, run);
}
