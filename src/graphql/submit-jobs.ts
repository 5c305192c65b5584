import type { Job } from "../services/jobs/reading.ts";
import { submitJobs } from "../services/jobs/submitting.ts";
import { MAX_PAGES } from "../services/runtime/page-input.ts";
import { builder } from "./builder.ts";
import { optionalId } from "./global-ids.ts";
import { extractorFields } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { JobRef } from "./refs.ts";

const PageInput = builder.inputType("PageInput", {
  description: "With html or htmlBase64 the page is an upload; without, it is fetched.",
  fields: (t) => ({
    url: t.string({ required: true }),
    reference: t.string({
      description: "Any id of the caller's; it comes back on the job, in webhooks and in exports.",
    }),
    html: t.string(),
    htmlBase64: t.string({ description: "The page's bytes, in whatever charset it or contentType declares." }),
    contentType: t.string({ description: "The Content-Type header that came with htmlBase64." }),
  }),
});

const ExtractorInput = builder.inputType("ExtractorInput", { fields: extractorFields });

const SubmitJobsInput = builder.inputType("SubmitJobsInput", {
  fields: (t) => ({
    pages: t.field({ type: [PageInput], required: true }),
    extractor: t.field({
      type: ExtractorInput,
      description: "Without an extractor, here or in a workflow, the jobs only store the pages.",
    }),
    workflowId: t.id({ description: "In place of an extractor: the jobs take that workflow's settings and webhooks." }),
    idempotencyKey: t.string({ description: "Per organization. The same key with other input is an error." }),
    waitSeconds: t.int({
      description: "Hold the reply until the jobs finish, for at most this long, and 300 at most.",
    }),
  }),
});

const SubmitJobsPayload = payloadType<{ jobs: Job[] }>("SubmitJobsPayload", (t) => ({
  jobs: t.expose("jobs", {
    description: "In the order of the pages. Empty if there is any error: a batch is taken whole or not at all.",
    type: [JobRef],
    complexity: { multiplier: 1 },
  }),
}));

builder.mutationField("submitJobs", (t) =>
  t.field({
    type: SubmitJobsPayload,
    args: { input: t.arg({ type: SubmitJobsInput, required: true }) },
    complexity: ({ input }) => ({ field: 1, multiplier: Math.min(input.pages.length, MAX_PAGES) }),
    resolve: (_root, { input }, { platform, caller }) =>
      submitJobs(platform, caller(), { ...input, workflowId: optionalId("Workflow", input.workflowId) }),
  }),
);
