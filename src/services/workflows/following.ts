import type { Job, NewJob } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Feed } from "../../db/workflow-tables.ts";
import { findUnseenUrls, findUrlsNotInRun, markUrlsSeen } from "../../db/workflow-urls.ts";
import { getWorkflows, type WorkflowVersion } from "../../db/workflows.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import { compilePattern } from "../../engine/extract/field-rules.ts";
import { definitionOf, type PageType } from "../../engine/page-types/index.ts";
import { withoutAnchor } from "../../engine/values/url.ts";
import { domainOf } from "../domain-name.ts";
import { addJobs, newJob, type Origin, originOf } from "../jobs/creating.ts";
import { checkPageUrl } from "../page-input.ts";
import { MAX_FOLLOWED_URLS } from "./settings-input.ts";

const MAX_NESTED_SITEMAPS = 100;

const isFetchable = (url: unknown): url is string => typeof url === "string" && checkPageUrl(url, []).length === 0;

/** Jobs that carry on a job's work have its settings, whatever has become of the workflow. */
function sameOrigin({ organizationId, workflowRunId }: Job, { id, workflowId, settings }: WorkflowVersion): Origin {
  return originOf({ id: workflowId, versionId: id, settings, organizationId }, workflowRunId);
}

/** Groups the URLs that differ only in their anchor. Each is marked as seen, as a later anchor may be a new entry. */
function byPage(urls: readonly string[]): string[][] {
  const pages = new Map<string, string[]>();
  for (const url of urls) {
    // A fragment with parameters may choose a variant.
    const page = /#.*=/.test(url) ? url : withoutAnchor(url);
    if (!pages.get(page)?.push(url)) pages.set(page, [url]);
  }
  return [...pages.values()];
}

/** Jobs for the URLs that a workflow is to be handed, `limit` at most. Those are marked as seen, and the rest stay new. */
async function jobsFor(
  tx: Transaction,
  origin: Origin,
  found: readonly unknown[],
  { pattern, onlyNew }: Omit<Feed, "url">,
  limit: number,
): Promise<NewJob[]> {
  const workflowId = origin.workflow?.id ?? "";
  const matching = [...new Set(found.filter(isFetchable))].filter(
    (url) => !pattern || compilePattern(pattern).test(url),
  );
  const unseen = onlyNew ? await findUnseenUrls(tx.db, workflowId, matching) : matching;
  const wanted = origin.runId ? await findUrlsNotInRun(tx.db, origin.runId, workflowId, unseen) : unseen;
  const chosen = byPage(wanted).slice(0, limit);
  const fresh = new Set(await markUrlsSeen(tx.db, workflowId, chosen.flat()));
  return chosen
    .flatMap((urls) => urls.find((url) => !onlyNew || fresh.has(url)) ?? [])
    .map((url) => newJob(origin, { url }, { kind: "ROW" }));
}

/** Submits a list page's next page, and hands its rows' URLs on. Jobs made from rows or feeds follow nothing further. */
export async function followList(
  tx: Transaction,
  job: Job,
  version: WorkflowVersion,
  pageType: PageType,
  values: Values,
): Promise<void> {
  const { follow } = version.settings;
  if (!follow || job.lineage.kind === "ROW") return;
  const { pageNumber = 1, urlsSoFar = 0 } = job.lineage.kind === "NEXT_PAGE" ? job.lineage : {};

  const [target] = follow.workflowId ? await getWorkflows(tx.db, job.organizationId, [follow.workflowId]) : [];
  const links = definitionOf(pageType).table?.columns.find(({ name }) => /(?:^|_)urls?$/.test(name));
  const found = [values[links?.name ?? ""]].flat();
  const rows = target
    ? await jobsFor(tx, originOf(target, job.workflowRunId), found, follow, follow.maxUrls - urlsSoFar)
    : [];

  const url = values.next_page_url;
  const lineage = { kind: "NEXT_PAGE", pageNumber: pageNumber + 1, urlsSoFar: urlsSoFar + rows.length } as const;
  const goesOn =
    isFetchable(url) &&
    url !== job.finalUrl &&
    domainOf(url) === job.domain &&
    pageNumber < follow.maxPages &&
    lineage.urlsSoFar < follow.maxUrls;
  await addJobs(
    tx,
    goesOn ? [newJob(sameOrigin(job, version), { url, reference: job.reference }, lineage), ...rows] : rows,
  );
}

/** Submits a feed's pages, and the sitemaps of an index, which may not be indexes themselves. */
export async function followFeed(
  tx: Transaction,
  job: Job,
  version: WorkflowVersion,
  found: { urls: string[]; sitemaps: string[] },
): Promise<void> {
  if (job.lineage.kind !== "FEED") return;
  const { feed, isNested } = job.lineage;
  const origin = sameOrigin(job, version);
  const sitemaps = isNested ? [] : found.sitemaps.filter(isFetchable).slice(0, MAX_NESTED_SITEMAPS);
  await addJobs(tx, [
    ...sitemaps.map((url) => newJob(origin, { url }, { kind: "FEED", feed, isNested: true })),
    ...(await jobsFor(tx, origin, found.urls, feed, MAX_FOLLOWED_URLS)),
  ]);
}
