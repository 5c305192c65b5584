import { setTimeout as sleep } from "node:timers/promises";
import DataLoader from "dataloader";
import { findRevalidatable } from "../../../db/fetch-queue.ts";
import type { Job } from "../../../db/jobs.ts";
import { findRobotsRules } from "../../../db/robots.ts";
import { getVersionsOf } from "../../../db/workflows.ts";
import { readRobots } from "../../../net/robots.ts";
import type { Platform } from "../../runtime/platform.ts";
import { type Arrived, arrivalOf, storeArrivals } from "./arrivals.ts";
import { cookiesOf, packCookies } from "./job-cookies.ts";
import { visit } from "./visit.ts";
import { finishOrRequeue } from "./without-page.ts";

/** How long a page that has come waits for the others of its turn, to be stored together with them. */
const GATHER_MS = 50;

const originOf = (job: Job): string => new URL(job.targetUrl).origin;

/** Sends the next request of each leased job. Each promise settles when its answer is stored, and holds no page. */
export async function startRequests(
  platform: Platform,
  organizationId: string,
  lease: string,
  jobs: readonly Job[],
): Promise<Promise<void>[]> {
  const { db, vault } = platform;
  const versions = await getVersionsOf(db, jobs);
  const fetchesBefore = await findRevalidatable(db, jobs);
  const knownRules = await findRobotsRules(db, jobs.map(originOf));
  const robotsOf = new Map(knownRules.map(({ origin, rules }) => [origin, readRobots(origin, rules)]));

  const answers: Promise<unknown>[] = [];
  const together = new DataLoader(
    (arrivals: readonly Arrived[]) => storeArrivals(platform, organizationId, lease, arrivals).then(() => arrivals),
    {
      cache: false,
      batchScheduleFn: (store) =>
        void Promise.race([Promise.all(answers), sleep(GATHER_MS)]).then(() => setImmediate(store)),
    },
  );

  return jobs.map(async (job) => {
    const version = versions.find(({ id }) => id === job.workflowVersionId);
    const earlier = fetchesBefore.find(({ id }) => id === job.id);
    const cookies = cookiesOf(vault, job, version);
    const visiting = visit(platform, job, { version, earlier, cookies, robots: robotsOf.get(originOf(job)) });
    const arriving = visiting.then((visited) => arrivalOf(job, visited));
    answers.push(arriving.then(Boolean, Boolean));
    const arrived = await arriving;
    if (arrived) await together.load(arrived);
    else
      await finishOrRequeue(
        platform,
        { ...job, cookies: packCookies(vault, cookies, version) },
        version,
        lease,
        await visiting,
      );
  });
}
