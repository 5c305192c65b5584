// Runs the engine's crawl over the frontier in the database. Only the few URLs that are being fetched are jobs.
import { findCrawl, type StoredCrawl, saveCrawlState } from "../../db/crawls.ts";
import { frontierOf } from "../../db/frontier.ts";
import type { Job } from "../../db/jobs.ts";
import { findRobotsRules } from "../../db/robots.ts";
import type { Transaction } from "../../db/transaction.ts";
import { findUrlsNotInRun } from "../../db/workflow-urls.ts";
import type { Crawl } from "../../engine/crawl/crawl.ts";
import { recordFailure, recordFeed, recordPage } from "../../engine/crawl/recording.ts";
import type { Visit } from "../../engine/crawl/survey.ts";
import { takeNext } from "../../engine/crawl/taking.ts";
import type { Feed } from "../../engine/page/feeds.ts";
import { type Robots, readRobots } from "../../net/robots.ts";
import { addJobs, newJob, originOf } from "./creating.ts";

type OpenCrawl = Crawl & { stored: StoredCrawl };

/** Enough to keep a host busy, and few enough that what a page teaches soon decides what is fetched. */
const WINDOW = 16;

const opened = new WeakMap<Transaction, Map<string, OpenCrawl | undefined>>();

/** Locks a run's crawl, if it has one. `advanceCrawl` saves what is then changed. */
export async function openCrawl(tx: Transaction, runId: string): Promise<OpenCrawl | undefined> {
  const crawls = opened.get(tx) ?? new Map<string, OpenCrawl | undefined>();
  opened.set(tx, crawls);
  if (!crawls.has(runId)) {
    const stored = await findCrawl(tx.db, runId, { lock: true });
    const settings = stored?.settings.crawl;
    const frontier = stored && frontierOf(tx.db, stored.workflowId, runId);
    crawls.set(runId, settings && frontier ? { stored, settings, state: stored.state, frontier } : undefined);
  }
  return crawls.get(runId);
}

async function robotsOf({ db }: Transaction, url: string): Promise<Robots> {
  const { origin } = new URL(url);
  return readRobots(origin, (await findRobotsRules(db, [origin]))[0]?.rules ?? "");
}

async function placeOf(tx: Transaction, job: Job): Promise<{ crawl: OpenCrawl; key: string } | undefined> {
  if (job.lineage.kind !== "CRAWL" || !job.workflowRunId) return undefined;
  const crawl = await openCrawl(tx, job.workflowRunId);
  return crawl && { crawl, key: job.lineage.key };
}

async function sitemapsFor(tx: Transaction, { lineage, targetUrl }: Job): Promise<string[]> {
  return lineage.kind === "CRAWL" && lineage.isStart ? (await robotsOf(tx, targetUrl)).sitemaps : [];
}

/** Says whether the page makes a result. */
export async function noteCrawledPage(tx: Transaction, job: Job, visit: Visit): Promise<boolean> {
  const place = await placeOf(tx, job);
  const about = { sitemaps: await sitemapsFor(tx, job), now: job.fetchedAt?.getTime() ?? Date.now() };
  return !place || recordPage(place.crawl, place.key, visit, about);
}

export async function noteCrawledFeed(tx: Transaction, job: Job, feed: Feed): Promise<void> {
  const place = await placeOf(tx, job);
  if (place) await recordFeed(place.crawl, place.key, feed);
}

/** For a job that failed or was cancelled. */
export async function noteCrawlFailure(tx: Transaction, job: Job, isGone: boolean): Promise<void> {
  const place = await placeOf(tx, job);
  const isCancelled = job.status === "CANCELLED";
  if (place) await recordFailure(place.crawl, place.key, { isGone, isCancelled, sitemaps: await sitemapsFor(tx, job) });
}

/** Makes jobs of a crawl's next URLs, and saves its state. */
export async function advanceCrawl(tx: Transaction, runId: string): Promise<void> {
  const crawl = await openCrawl(tx, runId);
  if (!crawl) return;
  const { organizationId, workflowId, versionId, settings, finishedAt } = crawl.stored;
  const origin = originOf({ id: workflowId, versionId, settings, organizationId }, runId);
  const { allows } = await robotsOf(tx, crawl.state.home);

  for (let isDone = finishedAt !== null; !isDone; ) {
    const entries = await takeNext(crawl, { window: WINDOW, now: Date.now(), allows });
    const urls = entries.map(({ url }) => url);
    // A run has one job per URL, and a URL has two keys if the crawl has learnt of a session id in between.
    const fresh = new Set(urls.length > 0 ? await findUrlsNotInRun(tx.db, runId, workflowId, urls) : []);
    const repeats = entries.filter(({ url }) => !fresh.delete(url));
    const jobs = entries
      .filter((entry) => !repeats.includes(entry))
      .map(({ url, key, kind, depth }) =>
        newJob(origin, { url }, { kind: "CRAWL", key, isFeed: kind === "FEED", isStart: depth === 0 }),
      );
    await addJobs(tx, jobs);
    for (const { key } of repeats) await recordFailure(crawl, key, { isGone: false, sitemaps: [] });
    isDone = repeats.length === 0;
  }
  await saveCrawlState(tx.db, crawl.state);
}
