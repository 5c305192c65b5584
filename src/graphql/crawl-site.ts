import { cancelRun, crawlSite, type RunOutcome } from "../services/workflows/crawls.ts";
import { builder, type Types } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { crawlFields, scopeFields } from "./crawl-settings.ts";
import { localId } from "./global-ids.ts";
import { IdInput, payloadType } from "./payloads.ts";
import { WorkflowRunRef } from "./refs.ts";
import { CredentialsInput, FetchInput, ScheduleInput } from "./workflow-settings.ts";

const workflowFields = (t: PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">) => ({
  name: t.string({ description: "Of the new workflow. By default it is named after the site." }),
  fetch: t.field({ type: FetchInput }),
  credentials: t.field({ type: CredentialsInput }),
  schedule: t.field({ type: ScheduleInput, description: "When to run again." }),
});

const CrawlSiteInput = builder.inputType("CrawlSiteInput", {
  fields: (t) => ({ ...crawlFields(t), ...workflowFields(t) }),
});

const MapSiteInput = builder.inputType("MapSiteInput", {
  fields: (t) => ({ ...scopeFields(t), ...workflowFields(t) }),
});

const runPayload = (name: string) =>
  payloadType<RunOutcome>(name, (t) => ({ run: t.expose("run", { type: WorkflowRunRef, nullable: true }) }));

const CrawlSitePayload = runPayload("CrawlSitePayload");
const CancelRunPayload = runPayload("CancelRunPayload");

builder.mutationFields((t) => ({
  crawlSite: t.field({
    description: "Saves a workflow that gives each wanted page of a site once, and runs it.",
    type: CrawlSitePayload,
    args: { input: t.arg({ type: CrawlSiteInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) => crawlSite(platform, caller(), input),
  }),
  mapSite: t.field({
    description: "Finds a site's URLs with few requests, and extracts nothing. They are the run's crawl.pages.",
    type: CrawlSitePayload,
    args: { input: t.arg({ type: MapSiteInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) => crawlSite(platform, caller(), { ...input, mapOnly: true }),
  }),
  cancelRun: t.field({
    description: "Cancels a run's unfinished jobs, and ends its crawl. Its results stay.",
    type: CancelRunPayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      cancelRun(platform, caller(), localId("WorkflowRun", input.id)),
  }),
}));
