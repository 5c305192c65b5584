import { setTimeout as sleep } from "node:timers/promises";
import DataLoader from "dataloader";
import { type Allowance, claimJobsToFetch, findRevalidatable } from "../../db/fetch-queue.ts";
import { lockReadyHosts, nextReadyTime, occupyHosts } from "../../db/hosts.ts";
import type { Job } from "../../db/jobs.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { getWorkflowVersions } from "../../db/workflows.ts";
import { underLease } from "../leases.ts";
import type { Platform } from "../platform.ts";
import { lackOfRoom } from "../room.ts";
import { type Arrived, arrivalOf, storeArrivals } from "./arrivals.ts";
import { takeDetour } from "./detours.ts";
import { robotsFor } from "./robots.ts";
import { visit } from "./visit.ts";

const REQUESTS_PER_TURN = 16;

/** In one process. It bounds the pages held in memory, and leaves slots for other organizations. */
const TURNS_PER_ORGANIZATION = 24;

/** How long a page that has come waits for the others of its turn, to be stored together with them. */
const GATHER_MS = 50;

/** After a full turn the next one waits this long, or for the first answers, so that quick hosts do not flood the process. */
const PAUSE_MS = 100;

const turnsUnderWay = new Map<string, number>();

/**
 * A few requests for an organization, to the free hosts that it has waited for longest. Redirects and retries go back in
 * line, so each of them meets robots.txt and the host's pace, and none waits in a worker.
 */
export async function takeFetchTurn(platform: Platform, organizationId: string): Promise<void> {
  const count = (change: number): number => (turnsUnderWay.get(organizationId) ?? 0) + change;
  // Each turn that ends asks for another, and so does the sweep.
  if (count(0) >= TURNS_PER_ORGANIZATION || (await lackOfRoom(platform))) return;
  turnsUnderWay.set(organizationId, count(1));
  try {
    await underLease(platform, "jobs", async (lease) => {
      const jobs = await transact(platform.db, (tx) => claim(tx, organizationId, lease));
      if (jobs.length > 0) await fetchAll(platform, organizationId, lease, jobs);
    });
  } finally {
    turnsUnderWay.set(organizationId, count(-1));
  }
}

async function claim(tx: Transaction, organizationId: string, lease: string): Promise<Job[]> {
  let left = REQUESTS_PER_TURN;
  const allowances = (await lockReadyHosts(tx.db, organizationId, REQUESTS_PER_TURN)).flatMap(
    ({ host, room }): Allowance[] => {
      const requests = Math.min(room, left);
      left -= requests;
      return requests > 0 ? [{ host, requests }] : [];
    },
  );
  const jobs = allowances.length > 0 ? await claimJobsToFetch(tx.db, organizationId, allowances, lease) : [];
  if (allowances.length > 0)
    await occupyHosts(
      tx.db,
      organizationId,
      lease,
      allowances.map(({ host }) => ({ host, requests: jobs.filter((job) => job.host === host).length })),
    );

  const at =
    jobs.length === REQUESTS_PER_TURN ? new Date(Date.now() + PAUSE_MS) : await nextReadyTime(tx.db, organizationId);
  if (at) tx.enqueue({ task: "fetch", payload: { organizationId }, at: at > new Date() ? at : undefined });
  return jobs;
}

async function fetchAll(
  platform: Platform,
  organizationId: string,
  lease: string,
  jobs: readonly Job[],
): Promise<void> {
  const { db } = platform;
  const versions = await getWorkflowVersions(
    db,
    jobs.map((job) => job.workflowVersionId),
  );
  const earlier = await findRevalidatable(db, jobs);
  const robots = await robotsFor(
    db,
    jobs.map((job) => new URL(job.targetUrl).origin),
  );

  const visits = jobs.map(async (job) => {
    const version = versions.find(({ id }) => id === job.workflowVersionId);
    const known = {
      version,
      earlier: earlier.find(({ id }) => id === job.id),
      robots: robots.get(new URL(job.targetUrl).origin),
    };
    const visited = await visit(platform, job, known);
    return { job, version, visited, arrived: await arrivalOf(job, visited) };
  });
  const allAnswered = Promise.allSettled(visits);
  const together = new DataLoader(
    (arrivals: readonly Arrived[]) =>
      transact(db, (tx) => storeArrivals(tx, organizationId, lease, arrivals)).then(() => arrivals),
    {
      cache: false,
      batchScheduleFn: (store) => void Promise.race([allAnswered, sleep(GATHER_MS)]).then(() => setImmediate(store)),
    },
  );

  const stored = visits.map(async (visiting) => {
    const { job, version, visited, arrived } = await visiting;
    await (arrived ? together.load(arrived) : takeDetour(db, job, version, lease, visited));
  });
  // The lease must outlast every request, also when one of them throws.
  await Promise.allSettled(stored);
  await Promise.all(stored);
}
