import { v7 as newId } from "uuid";
import { recordDomains } from "../../../db/domains.ts";
import { type Arrival, recordArrivals } from "../../../db/fetch-queue.ts";
import { type Departure, joinLines, vacateHosts } from "../../../db/hosts.ts";
import { releaseJobs } from "../../../db/job-queue.ts";
import { idsOf, type Job, pageIdsOf } from "../../../db/jobs.ts";
import {
  deleteUnusedPages,
  insertPages,
  locatePages,
  lockPages,
  type NewPage,
  type StoredPage,
} from "../../../db/pages.ts";
import { type Transaction, transact } from "../../../db/transaction.ts";
import type { Upload } from "../../runtime/page-input.ts";
import { uploadPages } from "../../runtime/page-store/pages.ts";
import type { Platform } from "../../runtime/platform.ts";
import { packPage, pageIdOf } from "../../runtime/stored-page.ts";
import { keepFreshPage } from "../fresh-pages.ts";
import type { Visit } from "./visit.ts";

export interface Arrived {
  job: Job;
  arrival: Arrival;
  /** Undefined after HTTP 304. */
  sent: (Upload & { id: string }) | undefined;
  restMs: number | null;
}

/** Undefined unless the request ended in a page. */
export function arrivalOf(job: Job, { answer, steps, restMs }: Visit): Arrived | undefined {
  const stamp = { id: job.id, steps, fetchId: newId(), fetchedAt: new Date() };
  if (answer.kind === "same page") return { job, restMs, sent: undefined, arrival: { ...answer.earlier, ...stamp } };
  if (answer.kind !== "page") return undefined;
  const { status, body, contentType = null, etag, lastModified, finalUrl } = answer;
  const pageId = pageIdOf(job.organizationId, { body, contentType });
  const validators = etag || lastModified ? { etag, lastModified } : null;
  const arrival = { ...stamp, httpStatus: status, pageId, validators, finalUrl };
  return { job, restMs, sent: { id: pageId, body, contentType }, arrival };
}

export async function storeArrivals(
  platform: Platform,
  organizationId: string,
  lease: string,
  all: readonly Arrived[],
): Promise<void> {
  const pages = await uploadPages(platform, await packNewPages(platform, organizationId, all));
  for (const { sent } of all) if (sent && pages.some(({ id }) => id === sent.id)) keepFreshPage(sent.id, sent);
  await transact(platform.db, (tx) => commit(tx, organizationId, lease, all, pages));
}

/** A page that is stored already is neither compressed nor written again, unless the page store has lost it. */
async function packNewPages(
  { db, pageStore }: Platform,
  organizationId: string,
  all: readonly Arrived[],
): Promise<StoredPage[]> {
  const sent = all.flatMap((one) => one.sent ?? []);
  if (sent.length === 0) return [];
  const located = await locatePages(db, idsOf(sent));
  const packed = sent.map(async (page) => {
    const objectId = located.get(page.id);
    const isStored = objectId ? await pageStore?.has(objectId).catch(() => true) : located.has(page.id);
    return isStored ? [] : packPage(organizationId, page, page.id);
  });
  return (await Promise.all(packed)).flat();
}

async function commit(
  tx: Transaction,
  organizationId: string,
  lease: string,
  all: readonly Arrived[],
  pages: readonly NewPage[],
): Promise<void> {
  const arrivals = all.map(({ arrival }) => arrival);
  const written = idsOf(pages);
  await insertPages(tx.db, pages);
  const earlier = pageIdsOf(arrivals).filter((id) => !written.includes(id));
  const stored = new Set<string | null>([...written, ...(await lockPages(tx.db, earlier))]);
  const held = await recordArrivals(
    tx.db,
    lease,
    arrivals.filter(({ pageId }) => stored.has(pageId)),
  );

  // The others are no longer held, or their unchanged page has just been deleted and they go back in line.
  const others = arrivals.filter(({ id }) => !held.includes(id));
  const requeued = await releaseJobs(tx.db, lease, idsOf(others), { status: "QUEUED" });
  if (requeued.length > 0)
    await joinLines(
      tx.db,
      organizationId,
      requeued.map(({ host }) => host),
    );
  await deleteUnusedPages(tx.db, pageIdsOf(others));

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
