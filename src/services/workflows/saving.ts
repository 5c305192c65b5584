import { isDeepStrictEqual } from "node:util";
import { v7 as newId } from "uuid";
import type { Db } from "../../db/tables.ts";
import { transact } from "../../db/transaction.ts";
import { findOpenRunId } from "../../db/workflow-runs.ts";
import type { Feed, FetchSettings, Following, Schedule, WorkflowSettings } from "../../db/workflow-tables.ts";
import * as workflows from "../../db/workflows.ts";
import { type AskedType, definitionOf } from "../../engine/page-types/index.ts";
import { stopCrawl } from "../jobs/run-endings.ts";
import { type AttributeInput, readAttributes } from "../runtime/attribute-input.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { checkMinConfidence } from "../runtime/confidence.ts";
import { checkName, type UserError, userError } from "../runtime/errors.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { checkChain } from "./chains.ts";
import { type CrawlInput, checkCrawl, crawlFrom } from "./crawl-input.ts";
import {
  type CredentialsInput,
  checkCredentials,
  checkFeeds,
  checkFetch,
  checkFollowing,
  checkSchedule,
  namesOf,
} from "./settings-input.ts";
import { nextTick } from "./ticks.ts";

type Loose<Settings> = {
  [Key in keyof Settings as null extends Settings[Key] ? never : Key]: Settings[Key];
} & Partial<Settings>;

/** What is left out stays as it is; null clears. */
export interface WorkflowInput {
  name?: string | null;
  extractor?: { pageType: AskedType; minConfidence?: number; attributes?: AttributeInput[] | null } | null;
  fetch?: Loose<FetchSettings> | null;
  credentials?: CredentialsInput | null;
  schedule?: Schedule | null;
  feeds?: Loose<Feed>[] | null;
  follow?: Loose<Following> | null;
  crawl?: CrawlInput | null;
}

export interface WorkflowOutcome {
  workflow?: workflows.Workflow;
  errors: UserError[];
}

export const NO_SUCH_WORKFLOW = { errors: [userError("NOT_FOUND", ["id"], "There is no such workflow.")] };

const PLAIN_FETCH: FetchSettings = { language: null, proxy: null, render: false, waitFor: null };
const BLANK: WorkflowSettings = {
  pageType: null,
  attributes: [],
  fetch: PLAIN_FETCH,
  credentials: null,
  schedule: null,
  feeds: [],
  follow: null,
};

/** Creates a workflow, or with an id updates it. Jobs already submitted keep the settings that they had. */
export async function saveWorkflow(
  platform: Platform,
  caller: Caller,
  id: string | undefined,
  input: WorkflowInput,
): Promise<WorkflowOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const { extractor, credentials } = input;
  const own = await attributesOf(platform, organizationId, extractor);

  return transact(platform.db, async ({ db: tx }) => {
    const before = id === undefined ? undefined : await workflows.lockWorkflow(tx, organizationId, id);
    if (id !== undefined && !before) return NO_SUCH_WORKFLOW;
    const name = input.name ?? before?.name ?? "";
    const settings = {
      ...(before?.settings ?? BLANK),
      ...changesIn(input),
      ...(extractor !== undefined && { attributes: own.attributes }),
    };
    const errors = [
      ...own.errors.map((error) => ({ ...error, path: ["extractor", ...error.path] })),
      ...checkMinConfidence(extractor?.minConfidence, ["extractor", "minConfidence"]),
      ...(credentials ? checkCredentials(credentials) : []),
      ...checkSettings(settings, [...platform.proxies.keys()], await hasRows(tx, organizationId, settings)),
      ...checkCrawl(settings),
      ...(await checkChain(tx, organizationId, before?.id, settings)),
      ...(await checkReferences(tx, organizationId, before?.id, name, input)),
    ];
    if (errors.length > 0) return { errors };

    const { schedule } = settings;
    const keepsTick = before && (before.isPaused || isDeepStrictEqual(before.settings.schedule, schedule));
    const saved = {
      ...{ id: before?.id ?? newId(), organizationId, name, settings },
      nextTickAt: keepsTick ? before.nextTickAt : schedule && nextTick(schedule, new Date()),
      credentials:
        credentials === undefined
          ? (before?.credentials ?? null)
          : credentials && platform.vault.encrypt(JSON.stringify(credentials)),
    };
    await workflows.saveWorkflow(tx, saved);
    // A pause is of the schedule, and goes with it.
    if (before?.settings.schedule && !schedule) await workflows.updateWorkflow(tx, saved.id, { isPaused: false });
    return { workflow: (await workflows.getWorkflows(tx, organizationId, [saved.id]))[0], errors };
  });
}

async function attributesOf(
  platform: Platform,
  organizationId: string,
  extractor: WorkflowInput["extractor"],
): ReturnType<typeof readAttributes> {
  if (!extractor?.attributes?.length) return { attributes: [], errors: [] };
  const { attributes, pageType } = extractor;
  if (pageType !== "AUTO") return readAttributes(platform, organizationId, attributes, pageType);
  const message = "Attributes belong to one page type. Name it in place of AUTO, or set an override for that type.";
  return { attributes: [], errors: [userError("INVALID_INPUT", ["attributes"], message)] };
}

function changesIn({
  extractor,
  fetch,
  credentials,
  schedule,
  feeds,
  follow,
  crawl,
}: WorkflowInput): Partial<WorkflowSettings> {
  return {
    ...(extractor !== undefined && { pageType: extractor?.pageType ?? null, minConfidence: extractor?.minConfidence }),
    ...(fetch !== undefined && { fetch: { ...PLAIN_FETCH, ...fetch } }),
    ...(credentials !== undefined && { credentials: credentials && namesOf(credentials) }),
    ...(schedule !== undefined && { schedule: schedule && { ...schedule } }),
    ...(feeds !== undefined && { feeds: (feeds ?? []).map((feed) => ({ pattern: null, ...feed })) }),
    ...(crawl !== undefined && { crawl: crawl && crawlFrom(crawl) }),
    ...(follow !== undefined && { follow: follow && { workflowId: null, pattern: null, ...follow } }),
  };
}

/** Whether its pages may be lists. */
async function hasRows(db: Db, organizationId: string, { pageType }: WorkflowSettings): Promise<boolean> {
  if (!pageType || pageType === "AUTO") return pageType === "AUTO";
  return definitionOf(await specOf(db, organizationId, pageType)).list !== undefined;
}

function checkSettings(
  { fetch, schedule, feeds, follow }: WorkflowSettings,
  proxies: string[],
  isList: boolean,
): UserError[] {
  return [
    ...checkFetch(fetch, proxies),
    ...(schedule ? checkSchedule(schedule) : []),
    ...checkFeeds(feeds),
    ...(follow ? checkFollowing(follow, isList) : []),
  ];
}

async function checkReferences(
  tx: Db,
  organizationId: string,
  id: string | undefined,
  name: string,
  { follow }: WorkflowInput,
): Promise<UserError[]> {
  const errors = checkName(name);
  const namesake = errors.length === 0 && (await workflows.findWorkflowNamed(tx, organizationId, name));
  if (namesake && namesake.id !== id)
    errors.push(userError("INVALID_INPUT", ["name"], "Another workflow has this name."));
  const target = follow?.workflowId ?? null;
  if (target === id) {
    const message = "A workflow cannot follow into itself. Choose the one that reads the rows' pages.";
    errors.push(userError("INVALID_INPUT", ["follow", "workflowId"], message));
  }
  if (target !== null && (await workflows.getWorkflows(tx, organizationId, [target])).length === 0) {
    errors.push(userError("NOT_FOUND", ["follow", "workflowId"], "There is no such workflow."));
  }
  return errors;
}

/** A paused workflow's schedule does not tick. It can still be run by hand, and submitted to. */
export function pauseWorkflow(
  { db }: Platform,
  caller: Caller,
  id: string,
  isPaused: boolean,
): Promise<WorkflowOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  return transact(db, async ({ db: tx }) => {
    const workflow = await workflows.lockWorkflow(tx, organizationId, id);
    if (!workflow) return NO_SUCH_WORKFLOW;
    const { schedule } = workflow.settings;
    const changes = {
      isPaused,
      nextTickAt: isPaused ? null : (workflow.nextTickAt ?? (schedule && nextTick(schedule, new Date()))),
    };
    await workflows.updateWorkflow(tx, id, changes);
    return { workflow: { ...workflow, ...changes }, errors: [] };
  });
}

/** Its URLs and webhooks go with it. Its jobs and results stay. One that another follows into is refused. */
export function deleteWorkflow(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  return transact(db, async (tx) => {
    if (!(await workflows.lockWorkflow(tx.db, organizationId, id))) return { deleted: false, ...NO_SUCH_WORKFLOW };
    const followers = await workflows.findWorkflowsFollowingInto(tx.db, organizationId, id);
    if (followers.length > 0) {
      const names = followers.map(({ name }) => `"${name}"`).join(", ");
      const message = `This workflow fetches the URLs found by ${names}. Change that following first.`;
      return { deleted: false, errors: [userError("INVALID_INPUT", ["id"], message)] };
    }
    const runId = await findOpenRunId(tx.db, id);
    if (runId) await stopCrawl(tx, runId);
    await workflows.deleteWorkflow(tx.db, id);
    return { deleted: true, errors: [] };
  });
}
