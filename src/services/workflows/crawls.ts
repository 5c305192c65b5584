import { findCrawl } from "../../db/crawls.ts";
import { listFrontier } from "../../db/frontier.ts";
import type { Slice } from "../../db/paging.ts";
import { transact } from "../../db/transaction.ts";
import { getWorkflowRuns, type WorkflowRun } from "../../db/workflow-runs.ts";
import { listWorkflows } from "../../db/workflows.ts";
import type { Group } from "../../engine/crawl/focus.ts";
import { type CrawlReport, reasonLeft, reportOn } from "../../engine/crawl/report.ts";
import { type CrawlState, IN_SCOPE, type PageStatus } from "../../engine/crawl/state.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { cancelJobs } from "../jobs/control.ts";
import { stopCrawl } from "../jobs/run-endings.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { requireRoom } from "../runtime/disk-space.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import type { CrawlInput } from "./crawl-input.ts";
import { runWorkflow } from "./running.ts";
import { saveWorkflow, type WorkflowInput } from "./saving.ts";

export { SKIP_REASONS } from "../../engine/crawl/report.ts";
export type { CrawlSettings } from "../../engine/crawl/state.ts";

export interface RunOutcome {
  run?: WorkflowRun;
  errors: UserError[];
}

export type Progress = CrawlReport & { run: WorkflowRun; state: CrawlState };

export interface CrawledPage {
  id: string;
  url: string;
  status: PageStatus;
  depth: number;
  lastmod: string | null;
  pageType: PageType | null;
}

async function freeName({ db }: Platform, organizationId: string, { url, mapOnly }: CrawlInput): Promise<string> {
  const { host = "", pathname = "" } = URL.parse(url) ?? {};
  const name = `${mapOnly ? "Map" : "Crawl"} of ${host}${pathname.replace(/\/$/, "")}`.slice(0, 60);
  const namesakes = await listWorkflows(db, organizationId, name, { limit: 1, inverted: false });
  return namesakes.length > 0 ? `${name}, ${new Date().toISOString()}` : name;
}

/** Saves a new workflow that crawls, and runs it. */
export async function crawlSite(
  platform: Platform,
  caller: Caller,
  {
    name,
    fetch,
    credentials,
    schedule,
    ...crawl
  }: CrawlInput & Pick<WorkflowInput, "name" | "fetch" | "credentials" | "schedule">,
): Promise<RunOutcome> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  await requireRoom(platform);
  const save = async (): ReturnType<typeof saveWorkflow> => {
    const named = name ?? (await freeName(platform, organizationId, crawl));
    return saveWorkflow(platform, caller, undefined, { name: named, fetch, credentials, schedule, crawl });
  };
  let { workflow, errors } = await save();
  // Another call has taken the name meanwhile.
  for (let tries = 0; !name && tries < 5 && errors[0]?.path[0] === "name"; tries++)
    ({ workflow, errors } = await save());
  if (workflow) return runWorkflow(platform, caller, workflow.id);
  return { errors: errors.map((error) => ({ ...error, path: error.path.slice(error.path[0] === "crawl" ? 1 : 0) })) };
}

/** Cancels a run's unfinished jobs. A crawl takes no more. */
export async function cancelRun(platform: Platform, caller: Caller, runId: string): Promise<RunOutcome> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  const find = async (): Promise<WorkflowRun | undefined> =>
    (await getWorkflowRuns(platform.db, organizationId, [runId]))[0];
  if (!(await find())) return { errors: [userError("NOT_FOUND", ["id"], "There is no such run.")] };
  await transact(platform.db, (tx) => stopCrawl(tx, runId));
  const { errors } = await cancelJobs(platform, caller, { filter: { runId } });
  return { run: await find(), errors };
}

// The rest take runs that the caller has already been given.

export async function progressOf({ db }: Platform, run: WorkflowRun): Promise<Progress | undefined> {
  const stored = await findCrawl(db, run.id);
  if (!stored?.settings.crawl) return undefined;
  const { state, finishedAt } = stored;
  return { ...reportOn(state, stored.settings.crawl, finishedAt !== null), state, run: { ...run, finishedAt } };
}

export async function listCrawledPages(
  { db }: Platform,
  { run, state }: Progress,
  withSkipped: boolean,
  slice: Slice,
): Promise<CrawledPage[]> {
  const place = { workflowId: run.workflowId, runId: run.id };
  const entries = await listFrontier(db, place, withSkipped ? undefined : IN_SCOPE, slice);
  return entries.map(({ status, groupId, known, ...entry }) => ({
    ...entry,
    status: status === "WAITING" && run.finishedAt ? reasonLeft(state, state.groups[groupId] as Group) : status,
    pageType: known?.pageType ?? null,
  }));
}
