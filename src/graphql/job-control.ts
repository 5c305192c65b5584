import { type ControlOutcome, cancelJobs, deleteJobs, retryJobs } from "../services/jobs/control.ts";
import { builder } from "./builder.ts";
import { localId, withLocalWorkflowIds } from "./global-ids.ts";
import { JobFilter } from "./job.ts";
import { payloadType } from "./payloads.ts";

const JobSelectionInput = builder.inputType("JobSelectionInput", {
  description: "Jobs by id, by filter, or those of the ids that pass the filter.",
  fields: (t) => ({
    ids: t.idList(),
    filter: t.field({ type: JobFilter }),
    all: t.boolean({ description: "With no ids and an empty filter, it takes this to apply to every job." }),
  }),
});

const JobCountPayload = payloadType<ControlOutcome>("JobCountPayload", (t) => ({
  count: t.exposeInt("count", { description: "How many jobs it applied to." }),
}));

builder.mutationFields((t) => {
  const control = (change: typeof cancelJobs, description: string): ReturnType<typeof t.field> =>
    t.field({
      description,
      type: JobCountPayload,
      args: { input: t.arg({ type: JobSelectionInput, required: true }) },
      resolve: (_root, { input: { ids, filter, all } }, { platform, caller }) =>
        change(platform, caller(), {
          ids: ids?.map((id) => localId("Job", id)),
          filter: withLocalWorkflowIds(filter),
          all,
        }),
    });
  return {
    cancelJobs: control(cancelJobs, "Cancels those that are unfinished."),
    retryJobs: control(retryJobs, "Queues those that failed or were cancelled again, under the same ids."),
    deleteJobs: control(deleteJobs, "Deletes those that are finished for good, with their results and pages."),
  };
});
