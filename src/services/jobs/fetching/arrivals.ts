import { v7 as newId } from "uuid";
import { recordDomains } from "../../../db/domains.ts";
import { type Arrival, recordArrivals } from "../../../db/fetch-queue.ts";
import { type Departure, vacateHosts } from "../../../db/hosts.ts";
import { releaseJobs } from "../../../db/job-queue.ts";
import { idsOf, type Job, pageIdsOf } from "../../../db/jobs.ts";
import { deleteUnusedPages, insertPages, type NewPage, type StoredPage } from "../../../db/pages.ts";
import { type Transaction, transact } from "../../../db/transaction.ts";
import { uploadPages } from "../../runtime/page-store/pages.ts";
import type { Platform } from "../../runtime/platform.ts";
import { packPage } from "../../runtime/stored-page.ts";
import type { Visit } from "./visit.ts";

export interface Arrived {
  job: Job;
  arrival: Arrival;
  /** Undefined when the stored page is still current. */
  page: StoredPage | undefined;
  restMs: number | null;
}

/** Undefined unless the request ended in a page. */
export async function arrivalOf(job: Job, { answer, steps, restMs }: Visit): Promise<Arrived | undefined> {
  const stamp = { id: job.id, steps, fetchId: newId(), fetchedAt: new Date() };
  if (answer.kind === "same page") return { job, restMs, page: undefined, arrival: { ...answer.earlier, ...stamp } };
  if (answer.kind !== "page") return undefined;
  const { status, body, contentType = null, etag, lastModified, finalUrl } = answer;
  const page = await packPage(job.organizationId, { body, contentType });
  const validators = etag || lastModified ? { etag, lastModified } : null;
  return { job, restMs, page, arrival: { ...stamp, httpStatus: status, pageId: page.id, validators, finalUrl } };
}

export async function storeArrivals(
  platform: Platform,
  organizationId: string,
  lease: string,
  all: readonly Arrived[],
): Promise<void> {
  const pages = await uploadPages(
    platform,
    all.flatMap(({ page }) => page ?? []),
  );
  await transact(platform.db, (tx) => commit(tx, organizationId, lease, all, pages));
}

async function commit(
  tx: Transaction,
  organizationId: string,
  lease: string,
  all: readonly Arrived[],
  pages: readonly NewPage[],
): Promise<void> {
  const arrivals = all.map(({ arrival }) => arrival);
  await insertPages(tx.db, pages);
  const held = await recordArrivals(tx.db, lease, arrivals);

  const lost = arrivals.filter(({ id }) => !held.includes(id));
  await releaseJobs(tx.db, lease, idsOf(lost), {});
  await deleteUnusedPages(tx.db, pageIdsOf(lost));

  const redirectedTo = all.flatMap(({ job }) => (job.redirects > 0 ? job.host : []));
  if (redirectedTo.length > 0) await recordDomains(tx.db, organizationId, redirectedTo);
  const departures = all.map(({ job, restMs }) => ({ host: job.host, restMs }));
  await leaveHosts(tx, lease, departures);
  tx.enqueue({ task: "extract", payload: { organizationId } });
  tx.enqueue({ task: "fetch", payload: { organizationId } });
}

/** Ends requests to hosts, and gives everyone in their lines a turn for when they have rested. */
export async function leaveHosts(tx: Transaction, lease: string, departures: readonly Departure[]): Promise<void> {
  for (const { restsUntil, organizationIds } of await vacateHosts(tx.db, lease, departures)) {
    for (const organizationId of organizationIds)
      tx.enqueue({ task: "fetch", payload: { organizationId }, at: restsUntil ?? undefined });
  }
}
