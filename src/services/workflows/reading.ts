import type { Slice } from "../../db/paging.ts";
import type { WorkflowRun } from "../../db/workflow-runs.ts";
import * as runs from "../../db/workflow-runs.ts";
import type { RunWarning, Totals } from "../../db/workflow-tables.ts";
import type { WorkflowUrl } from "../../db/workflow-urls.ts";
import * as urls from "../../db/workflow-urls.ts";
import type { Workflow } from "../../db/workflows.ts";
import * as workflows from "../../db/workflows.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import type { Platform } from "../runtime/platform.ts";

export type {
  CredentialNames,
  Feed,
  FetchSettings,
  Following,
  JobWarning,
  Schedule,
} from "../../db/workflow-tables.ts";
export { askedTypeOf } from "../jobs/creating.ts";
export type { RunWarning, Totals, Workflow, WorkflowRun, WorkflowUrl };

export function getWorkflows({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Workflow[]> {
  return workflows.getWorkflows(db, permitted(caller, "WORKFLOWS_READ"), ids);
}

export function listWorkflows(
  { db }: Platform,
  caller: Caller,
  name: string | undefined,
  slice: Slice,
): Promise<Workflow[]> {
  return workflows.listWorkflows(db, permitted(caller, "WORKFLOWS_READ"), name?.replaceAll("\0", ""), slice);
}

export function findFollowers({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Workflow[]> {
  return workflows.findFollowers(db, permitted(caller, "WORKFLOWS_READ"), ids);
}

export function getWorkflowRuns({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<WorkflowRun[]> {
  return runs.getWorkflowRuns(db, permitted(caller, "WORKFLOWS_READ"), ids);
}

export function proxyNames({ proxies }: Platform, caller: Caller): string[] {
  permitted(caller, "WORKFLOWS_READ");
  return [...proxies.keys()];
}

// The rest take workflows and runs that the caller has already been given.

/** Needs no permission: it is part of the reply to a key that may only write. */
export function countUrls(
  { db }: Platform,
  _caller: Caller,
  workflowIds: readonly string[],
): ReturnType<typeof urls.countUrls> {
  return urls.countUrls(db, workflowIds);
}

export function listUrls({ db }: Platform, caller: Caller, { id }: Workflow, slice: Slice): Promise<WorkflowUrl[]> {
  permitted(caller, "WORKFLOWS_READ");
  return urls.listUrls(db, id, slice);
}

export function listWorkflowRuns(
  { db }: Platform,
  caller: Caller,
  { id }: Workflow,
  slice: Slice,
): Promise<WorkflowRun[]> {
  permitted(caller, "WORKFLOWS_READ");
  return runs.listWorkflowRuns(db, id, slice);
}

export async function totalsOf({ db }: Platform, { id, totals }: WorkflowRun): Promise<Totals> {
  return totals ?? runs.countTotals(db, id);
}

export async function warningsOf({ db }: Platform, { id, finishedAt, warnings }: WorkflowRun): Promise<RunWarning[]> {
  return finishedAt ? warnings : runs.gatherWarnings(db, id);
}
