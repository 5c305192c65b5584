import { v7 as newId } from "uuid";
import { recordDomains } from "../../db/domains.ts";
import { type Arrival, recordArrivals } from "../../db/fetch-queue.ts";
import { type Departure, vacateHosts } from "../../db/hosts.ts";
import { releaseJobs } from "../../db/job-queue.ts";
import type { Job } from "../../db/jobs.ts";
import { deleteUnusedPages, insertPages, type StoredPage } from "../../db/pages.ts";
import type { Transaction } from "../../db/transaction.ts";
import { packPage } from "../stored-page.ts";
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
  tx: Transaction,
  organizationId: string,
  lease: string,
  all: readonly Arrived[],
): Promise<void> {
  await insertPages(
    tx.db,
    all.flatMap(({ page }) => page ?? []),
  );
  const held = await recordArrivals(
    tx.db,
    lease,
    all.map(({ arrival }) => arrival),
  );
  const lost = all.filter(({ job }) => !held.includes(job.id));
  if (lost.length > 0) {
    await releaseJobs(
      tx.db,
      lease,
      lost.map(({ job }) => job.id),
      {},
    );
    await deleteUnusedPages(
      tx.db,
      lost.map(({ page }) => page?.id ?? null),
    );
  }
  const redirected = all.filter(({ job }) => job.redirects > 0);
  if (redirected.length > 0)
    await recordDomains(
      tx.db,
      organizationId,
      redirected.map(({ job }) => job.host),
    );
  await leaveHosts(
    tx,
    lease,
    all.map(({ job, restMs }) => ({ host: job.host, restMs })),
  );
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
