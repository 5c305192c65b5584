import { claimJobsToExtract, isSuspect, releaseJobs } from "../../../db/job-queue.ts";
import { transact } from "../../../db/transaction.ts";
import { underLease } from "../../runtime/leases.ts";
import type { Platform } from "../../runtime/platform.ts";
import { commitReads } from "./committing.ts";
import { type PendingRead, prepareReads, type Read } from "./read-pages.ts";
import { settingsOfJobs } from "./settings.ts";

/** Enough to share the cost of a turn's transactions. */
const PAGES_PER_TURN = 32;

/** After this long a turn begins no further page, so that another organization's turn comes soon. */
const TURN_MS = 2000;

/** A page that takes longer is finished alone, and the others of its turn go on without it. */
const STALL_MS = 2000;

/** Gates and extracts the next few pages of an organization. */
export function takeExtractTurn(platform: Platform, organizationId: string): Promise<void> {
  const { db } = platform;
  const nextTurn = { task: "extract", payload: { organizationId } } as const;
  return underLease(platform, "jobs", async (lease) => {
    const claimed = await transact(db, async (tx) => {
      const jobs = await claimJobsToExtract(tx.db, organizationId, lease, PAGES_PER_TURN);
      if (jobs.length === PAGES_PER_TURN || jobs.some(isSuspect)) tx.enqueue(nextTurn);
      if (jobs.length === PAGES_PER_TURN) tx.enqueue({ task: "fetch", payload: { organizationId } });
      return jobs;
    });
    if (claimed.length === 0) return;
    const settingsFor = await settingsOfJobs(db, organizationId, claimed);
    const pending = await prepareReads(platform, organizationId, claimed, settingsFor);
    const { done, stalled } = await readInTime(pending);
    await commitReads(db, organizationId, lease, done);

    const notBegun = pending.slice(done.length + (stalled ? 1 : 0)).map(({ job }) => job.id);
    if (notBegun.length > 0) {
      await transact(db, async (tx) => {
        await releaseJobs(tx.db, lease, notBegun, {});
        tx.enqueue(nextTurn);
      });
    }
    if (stalled) await commitReads(db, organizationId, lease, [await stalled]);
  });
}

/** Reads one page after another, until the time is up or one stalls. */
async function readInTime(pending: readonly PendingRead[]): Promise<{ done: Read[]; stalled?: Promise<Read> }> {
  const end = performance.now() + TURN_MS;
  const done: Read[] = [];
  for (const { read } of pending) {
    const reading = read();
    const inTime = await unlessStalled(reading);
    if (!inTime) return { done, stalled: reading };
    done.push(inTime);
    if (performance.now() > end) break;
  }
  return { done };
}

function unlessStalled(reading: Promise<Read>): Promise<Read | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, STALL_MS, undefined);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
