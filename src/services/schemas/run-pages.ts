import { findHealthOfUsers, type HealthKey } from "../../db/health.ts";
import type { JobWithPage } from "../../db/jobs.ts";
import { findEarlierFetches, findSamples, getSamples } from "../../db/samples.ts";
import type { SchemaRun } from "../../db/schema-runs.ts";
import type { Site } from "../../db/sites.ts";
import type { Drift } from "../../db/vocabulary.ts";
import { assess } from "../../engine/monitor/assess.ts";
import { newHistory, type SiteHistory } from "../../engine/monitor/health.ts";
import type { Visited } from "../runtime/engine-work/reading.ts";
import type { Platform } from "../runtime/platform.ts";
import { visitedPages } from "../runtime/visited-pages.ts";

/** What a run works on. It learns from the pages of one organization, the one that asked for it. */
export interface RunPages {
  key: HealthKey;
  history: SiteHistory;
  /** Set for a heal. */
  drift: Drift | undefined;
  /** A heal's failing pages, or else the latest. */
  pages: Visited[];
  /** Pages that are read rightly, and must stay so. */
  good: Visited[];
  /** The same of a shared site's other users. */
  othersGood: Visited[];
}

/** Of each kind of page. The engine picks among them those that cover their layouts. */
const MAX_PAGES = 12;
const MAX_EARLIER_FETCHES = 7;

/** Undefined if there is nothing left to learn from, as when the drift that started a heal has ended. */
export async function pagesFor(platform: Platform, run: SchemaRun, site: Site): Promise<RunPages | undefined> {
  const { db } = platform;
  const key = { organizationId: run.payerId, domain: site.domain, pageType: site.pageType };
  const records = await findHealthOfUsers(db, site);
  const history = records.find(({ organizationId }) => organizationId === run.payerId)?.history ?? newHistory();
  const { heal, good: goodIds } = assess(history);
  const drift = run.trigger === "DRIFT" || run.trigger === "UNSETTLED_FIELDS" ? (run.drift ?? heal) : undefined;
  if (run.trigger === "DRIFT" && !drift) return undefined;

  const shareable = site.organizationId ? undefined : true;
  const jobs = await (drift ? getSamples(db, key, drift.failing) : findSamples(db, { ...key, shareable }, MAX_PAGES));
  if (jobs.length === 0) return undefined;
  const earlier = drift ? await findEarlierFetches(db, key, jobs, new Date(drift.since)) : [];
  const goodOnes = [...earlier.slice(0, MAX_EARLIER_FETCHES), ...(await getSamples(db, key, goodIds))];
  const good = [...new Map(goodOnes.map((job) => [job.id, job])).values()].filter(
    ({ id }) => !jobs.some((job) => job.id === id),
  );

  const others = records.filter(({ organizationId }) => organizationId !== run.payerId).slice(0, MAX_PAGES);
  const othersGood: JobWithPage[] = [];
  for (const other of others) {
    const theirs = await getSamples(db, { ...other, shareable: true }, assess(other.history).good);
    othersGood.push(...theirs.slice(0, Math.floor(MAX_PAGES / others.length)));
  }

  const load = (some: JobWithPage[]): Promise<Visited[]> => visitedPages(platform, some.slice(0, MAX_PAGES));
  return { key, history, drift, pages: await load(jobs), good: await load(good), othersGood: await load(othersGood) };
}
