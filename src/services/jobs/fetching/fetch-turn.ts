import { type Allowance, claimJobsToFetch } from "../../../db/fetch-queue.ts";
import { lockReadyHosts, nextReadyTime, occupyHosts } from "../../../db/hosts.ts";
import { hasPagesDue } from "../../../db/job-queue.ts";
import type { Job } from "../../../db/jobs.ts";
import { type Transaction, transact } from "../../../db/transaction.ts";
import { lackOfRoom } from "../../runtime/disk-space.ts";
import { underLease } from "../../runtime/leases.ts";
import type { Platform } from "../../runtime/platform.ts";
import { ifRoomFor } from "./load.ts";
import { startRequests } from "./requests.ts";

const REQUESTS_PER_TURN = 32;

/** Fetching further ahead would bring no result sooner. Each full turn of extraction asks for a turn of fetching. */
const MAX_PAGES_DUE = 90;

/** After a full turn the next one waits this long, or for the first answers, so that quick hosts do not flood the process. */
const PAUSE_MS = 100;

/**
 * A few requests for an organization, to the free hosts that it has waited for longest. Redirects and retries go back in
 * line, so each of them meets robots.txt and the host's pace, and none waits in a worker.
 */
export async function takeFetchTurn(platform: Platform, organizationId: string): Promise<void> {
  // A turn may be dropped: each request that ends asks for another, and so does the sweep.
  await ifRoomFor({ organizationId, requests: REQUESTS_PER_TURN }, (load) =>
    underLease(platform, "jobs", async (lease) => {
      if (await lackOfRoom(platform)) return;
      const jobs = await transact(platform.db, (tx) => claim(tx, organizationId, lease));
      if (jobs.length === 0) return;
      load.requests = jobs.length;
      const requests = await startRequests(platform, organizationId, lease, jobs);
      // The lease must outlast every request, also when one of them throws.
      await Promise.allSettled(requests.map((request) => request.finally(() => load.requests--)));
      await Promise.all(requests);
    }),
  );
}

async function claim(tx: Transaction, organizationId: string, lease: string): Promise<Job[]> {
  if (await hasPagesDue(tx.db, organizationId, MAX_PAGES_DUE)) return [];
  let left = REQUESTS_PER_TURN;
  const allowances = (await lockReadyHosts(tx.db, organizationId, REQUESTS_PER_TURN)).flatMap(
    ({ host, room }): Allowance[] => {
      const requests = Math.min(room, left);
      left -= requests;
      return requests > 0 ? [{ host, requests }] : [];
    },
  );
  const jobs = allowances.length > 0 ? await claimJobsToFetch(tx.db, organizationId, allowances, lease) : [];
  const taken = allowances.map(({ host }) => ({ host, requests: jobs.filter((job) => job.host === host).length }));
  if (taken.length > 0) await occupyHosts(tx.db, organizationId, lease, taken);

  const at =
    jobs.length === REQUESTS_PER_TURN ? new Date(Date.now() + PAUSE_MS) : await nextReadyTime(tx.db, organizationId);
  if (at) tx.enqueue({ task: "fetch", payload: { organizationId }, at: at > new Date() ? at : undefined });
  return jobs;
}
