import {
  findEarlierIdentities,
  insertResults,
  type NewResult,
  type Result,
  type StoredResult,
} from "../../../db/results.ts";
import type { Db } from "../../../db/tables.ts";
import type { Transaction } from "../../../db/transaction.ts";
import type { Identity } from "../../../db/vocabulary.ts";
import { addJobWarnings } from "../../../db/workflow-runs.ts";
import { noteFetches } from "../../results/items/upkeep.ts";
import type { Content } from "../../runtime/engine-work/reading.ts";
import { reportResults } from "../../webhooks/result-messages.ts";
import type { Read } from "./read-pages.ts";
import { identityOf, rowsLeftOut, valuesLeftOut, warningsFor } from "./warnings.ts";

export type Extracted = Read & { content: Content };

/** `replaced` is the revision before, if there is one. */
export type Revision = Extracted & { revision: number; replaced?: Result };

export function isExtracted(read: Read): read is Extracted {
  return read.content !== undefined;
}

/** Stores the results of pages that were read, given in fetch order, keeps their items up and reports them to webhooks. */
export async function storeResults(
  tx: Transaction,
  organizationId: string,
  revisions: readonly Revision[],
): Promise<StoredResult[]> {
  if (revisions.length === 0) return [];
  const results = await insertResults(tx.db, await newResults(tx.db, organizationId, revisions));
  for (const { job, content, replaced } of revisions)
    if (!replaced) await addJobWarnings(tx.db, job.id, [...valuesLeftOut(content), ...rowsLeftOut(job, content)]);
  const news = revisions.map(({ job, replaced }, place) => ({ job, replaced, result: results[place] as StoredResult }));
  await reportResults(tx, organizationId, news);
  noteFetches(tx, organizationId, {
    results: news.map(({ job, result }) => ({
      ...result,
      finalUrl: job.finalUrl,
      isDetected: job.detectedConfidence !== null,
    })),
    withdrawn: news.flatMap(({ replaced }) => replaced?.fetchId ?? []),
  });
  return results;
}

/** Each is compared with its URL's fetch before. */
async function newResults(db: Db, organizationId: string, extracted: readonly Revision[]): Promise<NewResult[]> {
  const fetches = extracted.map(({ job }) => ({ url: new URL(job.url).href, fetchId: job.fetchId }));
  const stored = await findEarlierIdentities(db, organizationId, fetches);
  const inThisTurn = new Map<string, Identity>();

  return extracted.map(({ job, content, override, workflow, revision }) => {
    const url = new URL(job.url).href;
    const { values, evidence, qualityScore, pageTypeConfidence } = content.extraction;
    const earlier = inThisTurn.get(url) ?? stored.get(job.fetchId) ?? {};
    const identity = identityOf(content, earlier);
    inThisTurn.set(url, identity);
    return {
      organizationId,
      jobId: job.id,
      revision,
      url,
      domain: job.domain,
      pageType: content.pageType,
      fetchId: job.fetchId,
      fetchedAt: job.fetchedAt,
      fieldValues: values,
      evidence,
      qualityScore,
      structuredData: content.structuredData,
      warnings: warningsFor(job, content, earlier),
      identity,
      schemaIds: content.schemaIds,
      schemaUse: content.schemaUse,
      hasUnknownLayout: content.hasUnknownLayout,
      workflowId: job.workflowId,
      workflowRunId: job.workflowRunId,
      reference: job.reference,
      overrideVersionId: override?.versionId ?? null,
      workflowVersionId: workflow?.id ?? null,
      pageTypeConfidence,
      customFields: content.customFields,
    };
  });
}
