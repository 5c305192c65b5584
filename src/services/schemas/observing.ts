import type { HealthKey } from "../../db/health.ts";
import type { JobWithPage } from "../../db/jobs.ts";
import { onSameSite, pairOf, type Site } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import { noteRereading, noteResult } from "../../engine/monitor/record.ts";
import type { Content } from "../runtime/engine-work/reading.ts";
import { updateHealth } from "./health-records.ts";
import { startHeal } from "./opening-runs.ts";
import { addToHistory } from "./score-history.ts";

interface Observed {
  job: JobWithPage;
  content: Content;
}

export function teaches({ content }: { content?: Content | undefined }): boolean {
  return content?.teaches ?? false;
}

/** Adds first results, in fetch order, to their sites' health and score history, and starts the heals that are due. */
export async function noteResults(
  tx: Transaction,
  results: readonly Observed[],
  locked: readonly Site[],
): Promise<void> {
  const firsts = results.filter(({ job }, at) => results.findIndex((other) => onSameSite(other.job, job)) === at);
  for (const { job: place, content } of firsts) {
    const key = { organizationId: place.organizationId, domain: place.domain, pageType: content.pageType };
    const own = results.filter(({ job }) => onSameSite(job, place));
    const assessment = await updateHealth(tx, key, (before) =>
      own
        .filter(teaches)
        .reduce(
          (history, { job, content: { observation } }) =>
            noteResult(history, { id: job.id, url: job.finalUrl, at: job.fetchedAt.getTime(), observation }),
          before,
        ),
    );
    await addToHistory(
      tx.db,
      key,
      own.map((read) => ({ fetchedAt: read.job.fetchedAt, extraction: read.content.extraction })),
    );
    await startHeal(tx, key, assessment, pairOf(locked, key));
  }
}

/** Health goes by how stored pages read now, so it shows at once what a heal, a lesson or a rollback has done. */
export async function noteReextracted(tx: Transaction, key: HealthKey, results: readonly Observed[]): Promise<void> {
  if (!results.some(teaches)) return;
  await updateHealth(tx, key, (before) =>
    results
      .filter(teaches)
      .reduce(
        (history, { job, content: { observation } }) => noteRereading(history, { id: job.id, observation }),
        before,
      ),
  );
}
