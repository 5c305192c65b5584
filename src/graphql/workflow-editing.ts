import {
  deleteWorkflow,
  pauseWorkflow,
  saveWorkflow,
  type WorkflowInput,
  type WorkflowOutcome,
} from "../services/workflows/saving.ts";
import { addWorkflowUrls, removeWorkflowUrls, type UrlsOutcome } from "../services/workflows/url-lists.ts";
import { builder, type Types } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { CrawlInput } from "./crawl-settings.ts";
import { localId, optionalId } from "./global-ids.ts";
import { DeletePayload, IdInput, payloadType } from "./payloads.ts";
import { WorkflowRef } from "./refs.ts";
import {
  CredentialsInput,
  FeedInput,
  FetchInput,
  FollowInput,
  ScheduleInput,
  WorkflowExtractorInput,
} from "./workflow-settings.ts";

const settingsFields = (t: PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">) => ({
  extractor: t.field({
    type: WorkflowExtractorInput,
    description: "Without one, its jobs only store the pages and its webhooks get raw HTML.",
  }),
  fetch: t.field({ type: FetchInput }),
  credentials: t.field({ type: CredentialsInput }),
  schedule: t.field({ type: ScheduleInput }),
  feeds: t.field({ type: [FeedInput] }),
  follow: t.field({ type: FollowInput }),
  crawl: t.field({ type: CrawlInput }),
});

const CreateWorkflowInput = builder.inputType("CreateWorkflowInput", {
  fields: (t) => ({ name: t.string({ required: true }), ...settingsFields(t) }),
});

const UpdateWorkflowInput = builder.inputType("UpdateWorkflowInput", {
  description: "What is left out stays as it is; null clears.",
  fields: (t) => ({ id: t.id({ required: true }), name: t.string(), ...settingsFields(t) }),
});

function withLocalIds({ follow, ...input }: WorkflowInput): WorkflowInput {
  return { ...input, follow: follow && { ...follow, workflowId: optionalId("Workflow", follow.workflowId) ?? null } };
}

const WorkflowPayload = payloadType<WorkflowOutcome>("WorkflowPayload", (t) => ({
  workflow: t.expose("workflow", { type: WorkflowRef, nullable: true }),
}));

const WorkflowUrlInput = builder.inputType("WorkflowUrlInput", {
  fields: (t) => ({ url: t.string({ required: true }), reference: t.string() }),
});

const AddWorkflowUrlsInput = builder.inputType("AddWorkflowUrlsInput", {
  fields: (t) => ({ id: t.id({ required: true }), pages: t.field({ type: [WorkflowUrlInput], required: true }) }),
});

const RemoveWorkflowUrlsInput = builder.inputType("RemoveWorkflowUrlsInput", {
  fields: (t) => ({ id: t.id({ required: true }), urls: t.stringList({ required: true }) }),
});

const WorkflowUrlsPayload = payloadType<UrlsOutcome>("WorkflowUrlsPayload", (t) => ({
  count: t.exposeInt("count", { description: "How many URLs the list gained or lost." }),
}));

builder.mutationFields((t) => {
  const byId = { input: t.arg({ type: IdInput, required: true }) };
  const own = (input: { id: string }): string => localId("Workflow", input.id);
  return {
    createWorkflow: t.field({
      type: WorkflowPayload,
      args: { input: t.arg({ type: CreateWorkflowInput, required: true }) },
      complexity: COST_OF_ENGINE_WORK,
      resolve: (_root, { input }, { platform, caller }) =>
        saveWorkflow(platform, caller(), undefined, withLocalIds(input)),
    }),
    updateWorkflow: t.field({
      description: "Jobs that were already submitted keep the settings that they had.",
      type: WorkflowPayload,
      args: { input: t.arg({ type: UpdateWorkflowInput, required: true }) },
      complexity: COST_OF_ENGINE_WORK,
      resolve: (_root, { input }, { platform, caller }) =>
        saveWorkflow(platform, caller(), own(input), withLocalIds(input)),
    }),
    pauseWorkflow: t.field({
      description: "Stops its schedule. It can still be run by hand, and submitted to.",
      type: WorkflowPayload,
      args: byId,
      resolve: (_root, { input }, { platform, caller }) => pauseWorkflow(platform, caller(), own(input), true),
    }),
    resumeWorkflow: t.field({
      type: WorkflowPayload,
      args: byId,
      resolve: (_root, { input }, { platform, caller }) => pauseWorkflow(platform, caller(), own(input), false),
    }),
    deleteWorkflow: t.field({
      description:
        "Its URLs and webhooks go with it. Its jobs and results stay. Refused while another workflow follows into it.",
      type: DeletePayload,
      args: byId,
      resolve: (_root, { input }, { platform, caller }) => deleteWorkflow(platform, caller(), own(input)),
    }),
    addWorkflowUrls: t.field({
      description: "Up to 1,000 at a time, taken whole or not at all.",
      type: WorkflowUrlsPayload,
      args: { input: t.arg({ type: AddWorkflowUrlsInput, required: true }) },
      resolve: (_root, { input }, { platform, caller }) => addWorkflowUrls(platform, caller(), own(input), input.pages),
    }),
    removeWorkflowUrls: t.field({
      type: WorkflowUrlsPayload,
      args: { input: t.arg({ type: RemoveWorkflowUrlsInput, required: true }) },
      resolve: (_root, { input }, { platform, caller }) =>
        removeWorkflowUrls(platform, caller(), own(input), input.urls),
    }),
  };
});
