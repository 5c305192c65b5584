import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";

let made = 0;

/** Creates a workflow with its URLs. `run` runs it to its end, and returns that run's jobs, oldest first. */
export async function workflowOf(user, { urls = [], ...input } = {}) {
  const { workflow, errors } = await user.mutate(sdk.CreateWorkflowDocument, {
    name: `Workflow ${++made}`,
    extractor: {},
    ...input,
  });
  expect(errors).toEqual([]);
  const { id } = workflow;
  if (urls.length > 0) await user.mutate(sdk.AddWorkflowUrlsDocument, { id, pages: urls.map((url) => ({ url })) });
  return {
    ...workflow,
    now: async () => (await user.request(sdk.WorkflowDocument, { id })).workflow,
    async run() {
      const { run } = await user.mutate(sdk.RunWorkflowDocument, { id });
      await user.settle();
      return (await user.request(sdk.JobsDocument, { filter: { runId: run.id }, first: 100 })).jobs.nodes.reverse();
    },
  };
}
