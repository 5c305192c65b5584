import { claimJobsToExtract, isSuspect, releaseJobs } from "../../../db/job-queue.ts";
import { transact } from "../../../db/transaction.ts";
import { underLease } from "../../runtime/leases.ts";
import type { Platform } from "../../runtime/platform.ts";
import { commitReads } from "./committing.ts";
import { type PendingRead, prepareReads, type Read } from "./read-pages.ts";
import { settingsOfJobs } from "./settings.ts";

/** Enough to share the cost of a turn's transactions. */
const PAGES_PER_TURN = 32;

/** No page, and no other organization, waits longer than this for the slow pages of a turn. */
const MAX_READING_MS = 2000;

/** Gates and extracts the next few pages of an organization. */
export function takeExtractTurn(platform: Platform, organizationId: string): Promise<void> {
  const { db } = platform;
  const nextTurn = { task: "extract", payload: { organizationId } } as const;
  return underLease(platform, "jobs", async (lease) => {
    const claimed = await transact(db, async (tx) => {
      const jobs = await claimJobsToExtract(tx.db, organizationId, lease, PAGES_PER_TURN);
      if (jobs.length === PAGES_PER_TURN || jobs.some(isSuspect)) tx.enqueue(nextTurn);
      return jobs;
    });
    if (claimed.length === 0) return;
    const settingsFor = await settingsOfJobs(db, organizationId, claimed);
    const pending = await prepareReads(platform, organizationId, claimed, settingsFor);
    const { done, late } = await readInTime(pending);

    const notBegun = pending.slice(done.length + 1).map(({ job }) => job.id);
    if (notBegun.length > 0) {
      await transact(db, async (tx) => {
        await releaseJobs(tx.db, lease, notBegun, {});
        tx.enqueue(nextTurn);
      });
    }
    await commitReads(db, organizationId, lease, done);
    if (late) await commitReads(db, organizationId, lease, [await late]);
  });
}

/** Reads one page after another until the time is up. `late` is the reading that is then under way. */
async function readInTime(pending: readonly PendingRead[]): Promise<{ done: Read[]; late?: Promise<Read> }> {
  let timer: NodeJS.Timeout | undefined;
  const timeIsUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, MAX_READING_MS, undefined);
  });
  const done: Read[] = [];
  try {
    for (const { read } of pending) {
      const reading = read();
      const inTime = await Promise.race([reading, timeIsUp]);
      if (!inTime) return { done, late: reading };
      done.push(inTime);
    }
    return { done };
  } finally {
    clearTimeout(timer);
  }
}
