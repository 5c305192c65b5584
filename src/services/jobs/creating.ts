import { v7 as newId } from "uuid";
import { recordDomains } from "../../db/domains.ts";
import { joinLines } from "../../db/hosts.ts";
import { domainsOf, insertJobs, type Job, type NewJob } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Lineage, WorkflowSettings } from "../../db/workflow-tables.ts";
import type { AskedType } from "../../engine/page-types/index.ts";
import { domainOf } from "../runtime/domain-name.ts";

/** What all the jobs of a submission or a run have in common. */
export interface Origin {
  organizationId: string;
  pageType: AskedType | null;
  /** Of a submission with no workflow. */
  minConfidence?: number | undefined;
  workflow?: { id: string; versionId: string; settings: WorkflowSettings } | undefined;
  runId?: string | null;
}

/** A crawl tells each page's type, whatever its extractor names. */
export function askedTypeOf({ pageType, crawl }: WorkflowSettings): AskedType | null {
  return crawl ? "AUTO" : pageType;
}

export function readsFeed(lineage: Lineage): boolean {
  return lineage.kind === "FEED" || (lineage.kind === "CRAWL" && lineage.isFeed);
}

export function originOf(
  workflow: NonNullable<Origin["workflow"]> & { organizationId: string },
  runId: string | null,
): Origin {
  return { organizationId: workflow.organizationId, pageType: askedTypeOf(workflow.settings), workflow, runId };
}

export function newJob(
  { organizationId, pageType, minConfidence, workflow, runId }: Origin,
  page: { url: string; reference?: string | null },
  lineage: Lineage,
): NewJob {
  const url = new URL(page.url);
  return {
    id: newId(),
    organizationId,
    url: page.url,
    reference: page.reference ?? null,
    pageType: readsFeed(lineage) ? null : pageType,
    minConfidence: minConfidence ?? null,
    shareable: lineage.kind !== "UPLOAD" && !workflow?.settings.credentials,
    targetUrl: url.href,
    domain: domainOf(url),
    workflowId: workflow?.id ?? null,
    workflowVersionId: workflow?.versionId ?? null,
    workflowRunId: runId ?? null,
    lineage,
  };
}

/** Stores an organization's new jobs. A run has one job per URL, so a repeat within it is left out. */
export async function addJobs(tx: Transaction, jobs: readonly NewJob[]): Promise<void> {
  const [first] = jobs;
  if (!first) return;
  await insertJobs(tx.db, jobs);
  await recordDomains(tx.db, first.organizationId, domainsOf(jobs));
  const places = jobs.map(({ domain, pageId = null }) => ({ host: domain, pageId }));
  await giveTurns(tx, first.organizationId, places);
}

export async function giveTurns(
  tx: Transaction,
  organizationId: string,
  jobs: readonly Pick<Job, "host" | "pageId">[],
): Promise<void> {
  const hosts = jobs.filter((job) => !job.pageId).map((job) => job.host);
  if (hosts.length < jobs.length) tx.enqueue({ task: "extract", payload: { organizationId } });
  if (hosts.length === 0) return;
  await joinLines(tx.db, organizationId, hosts);
  tx.enqueue({ task: "fetch", payload: { organizationId } });
}
