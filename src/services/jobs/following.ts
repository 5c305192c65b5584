import type { Job } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import { addJobWarnings } from "../../db/workflow-runs.ts";
import type { Following, JobWarning } from "../../db/workflow-tables.ts";
import { findUrlsNotInRun } from "../../db/workflow-urls.ts";
import { getWorkflows, type WorkflowVersion } from "../../db/workflows.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import type { Feed } from "../../engine/page/feeds.ts";
import { definitionOf, type PageType } from "../../engine/page-types/index.ts";
import { domainOf } from "../runtime/domain-name.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import { specOf } from "../runtime/page-types.ts";
import { addJobs, newJob, type Origin, originOf } from "./creating.ts";
import { fetchable, type HandedOn, handOn, leftOut } from "./handing-on.ts";

/** The sitemap protocol's limit, for a sitemap's URLs and for an index's sitemaps. */
const MAX_FEED_ENTRIES = 50_000;
/** The protocol has one level and sites use two or three. The limit ends a chain that a site makes up as it goes. */
const MAX_INDEX_DEPTH = 5;

/** Jobs that carry on a job's work have its settings, whatever has become of the workflow. */
function sameOrigin({ organizationId, workflowRunId }: Job, { id, workflowId, settings }: WorkflowVersion): Origin {
  return originOf({ id: workflowId, versionId: id, settings, organizationId }, workflowRunId);
}

async function submit(tx: Transaction, job: Job, ...parts: HandedOn[]): Promise<void> {
  const jobs = parts.flatMap((part) => part.jobs);
  const warnings = parts.flatMap((part) => part.warnings);
  await addJobs(tx, jobs);
  await addJobWarnings(tx.db, job.id, warnings);
}

/** The workflows whose lists led to a job. Undefined where it follows nothing: a chain ends where it has been before. */
function chainTo({ lineage, workflowId }: Job): string[] | undefined {
  if (lineage.kind === "NEXT_PAGE") return lineage.via ?? [];
  if (lineage.kind !== "ROW") return [];
  return lineage.via?.includes(workflowId ?? "") ? undefined : lineage.via;
}

/** Submits a list page's next page, and hands its rows' URLs on. */
export async function followList(
  tx: Transaction,
  job: Job,
  version: WorkflowVersion,
  pageType: PageType,
  values: Values,
): Promise<void> {
  const { follow } = version.settings;
  const via = chainTo(job);
  if (!follow || !via) return;
  const { list } = definitionOf(await specOf(tx.db, job.organizationId, pageType));
  if (!list) return;
  const { pageNumber = 1, urlsSoFar = 0 } = job.lineage.kind === "NEXT_PAGE" ? job.lineage : {};
  const links = list.record.fields.find(({ name }) => /(?:^|_)urls?$/.test(name));
  const rows = await rowsOf(tx, job, follow, [values[links?.name ?? ""] ?? []].flat(), follow.maxUrls - urlsSoFar);

  const url = values.next_page_url;
  if (typeof url !== "string" || !(await isNewPage(tx, job, version, url))) return submit(tx, job, rows);
  const lineage = {
    kind: "NEXT_PAGE",
    pageNumber: pageNumber + 1,
    urlsSoFar: urlsSoFar + rows.jobs.length,
    via,
  } as const;
  const reason = reasonToStop(job, follow, url, lineage);
  const next: HandedOn = reason
    ? { jobs: [], warnings: [{ code: "PAGES_LEFT_OUT", message: `The next page, ${url}, was not read: ${reason}` }] }
    : { jobs: [newJob(sameOrigin(job, version), { url, reference: job.reference }, lineage)], warnings: [] };
  await submit(tx, job, next, rows);
}

async function rowsOf(tx: Transaction, job: Job, follow: Following, urls: unknown[], room: number): Promise<HandedOn> {
  if (!follow.workflowId) return { jobs: [], warnings: [] };
  const [target] = await getWorkflows(tx.db, job.organizationId, [follow.workflowId]);
  if (!target) {
    const reason = "the workflow that rows go to has been deleted.";
    return { jobs: [], warnings: leftOut("URLS_LEFT_OUT", urls.length, "row", reason) };
  }
  const reason = `follow.maxUrls is ${follow.maxUrls.toLocaleString("en")}.`;
  const via = [...(chainTo(job) ?? []), job.workflowId ?? ""];
  return handOn(tx, originOf(target, job.workflowRunId), urls, follow, { room, reason }, via);
}

/** A last page often links to itself, or back to the first. */
async function isNewPage(tx: Transaction, job: Job, { workflowId }: WorkflowVersion, url: string): Promise<boolean> {
  if (url === job.finalUrl || checkPageUrl(url, []).length > 0) return false;
  return !job.workflowRunId || (await findUrlsNotInRun(tx.db, job.workflowRunId, workflowId, [url])).length > 0;
}

function reasonToStop(
  job: Job,
  { maxPages, maxUrls }: Following,
  url: string,
  next: { pageNumber: number; urlsSoFar: number },
): string | undefined {
  if (domainOf(url) !== job.domain) return "it is on another domain.";
  if (next.pageNumber > maxPages) return `follow.maxPages is ${maxPages.toLocaleString("en")}.`;
  return next.urlsSoFar >= maxUrls ? `follow.maxUrls is ${maxUrls.toLocaleString("en")}.` : undefined;
}

/** Submits a feed's pages, or the sitemaps of an index. A run reads each of them once, so a loop of indexes ends. */
export async function followFeed(tx: Transaction, job: Job, version: WorkflowVersion, found: Feed): Promise<void> {
  if (job.lineage.kind !== "FEED") return;
  const { feed, depth = 0 } = job.lineage;
  const origin = sameOrigin(job, version);
  const perFile = { room: MAX_FEED_ENTRIES, reason: `one file may list ${MAX_FEED_ENTRIES.toLocaleString("en")}.` };
  const { room, reason } =
    depth < MAX_INDEX_DEPTH ? perFile : { room: 0, reason: `indexes are followed ${MAX_INDEX_DEPTH} deep.` };

  const { urls, warnings } = fetchable(found.sitemaps, "SITEMAPS_LEFT_OUT");
  const sitemaps: HandedOn = {
    jobs: urls.slice(0, room).map((url) => newJob(origin, { url }, { kind: "FEED", feed, depth: depth + 1 })),
    warnings: [...leftOut("SITEMAPS_LEFT_OUT", urls.length - room, "sitemap", reason), ...warnings],
  };
  const cut: JobWarning[] = found.isCutShort
    ? [{ code: "FEED_CUT_SHORT", message: "The file breaks off before its end, so entries may be missing." }]
    : [];
  await submit(tx, job, sitemaps, await handOn(tx, origin, found.urls, feed, perFile), { jobs: [], warnings: cut });
}
