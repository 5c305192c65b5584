import { setTimeout as sleep } from "node:timers/promises";
import type { Client, JobFieldsFragment } from "../../sdk/index.ts";
import { retrying } from "../../sdk/retrying.ts";

export type EndedJob = Pick<JobFieldsFragment, "url" | "failure">;

const POLL_MS = 500;
const BATCH = 1000;
const PROGRESS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { id ... on WorkflowRun { finishedAt } ... on Job { finishedAt url failure { code message } } }
}`;

/** Waits for jobs or runs, and returns them as they ended. One that is deleted meanwhile is left out. */
async function untilFinished<Ended>(client: Client, all: readonly string[]): Promise<Ended[]> {
  type Progress = { nodes: ((Ended & { id: string; finishedAt: string | null }) | null)[] };
  const ended: Ended[] = [];
  for (let at = 0; at < all.length; at += BATCH) {
    for (let ids = all.slice(at, at + BATCH); ids.length > 0; ) {
      await sleep(POLL_MS);
      const { nodes } = await retrying(() => client.request<Progress, { ids: string[] }>(PROGRESS, { ids }));
      ended.push(...nodes.flatMap((node) => (node?.finishedAt ? [node] : [])));
      ids = nodes.flatMap((node) => (node && !node.finishedAt ? node.id : []));
    }
  }
  return ended;
}

/** Waits for the jobs, and gives those that failed. */
export async function* failuresOfJobs(client: Client, ids: readonly string[]): AsyncGenerator<EndedJob> {
  yield* (await untilFinished<EndedJob>(client, ids)).filter(({ failure }) => failure);
}

/** Waits for the run, and gives its jobs that failed. */
export async function* failuresOfRun(client: Client, runId: string): AsyncGenerator<EndedJob> {
  await untilFinished(client, [runId]);
  yield* client.jobs({ runId, status: "FAILED" });
}
