import { DEFAULT_MIN_CONFIDENCE } from "../services/runtime/confidence.ts";
import {
  askedTypeOf,
  listUrls,
  listWorkflowRuns,
  listWorkflows,
  proxyNames,
  type Workflow,
  type WorkflowRun,
  type WorkflowUrl,
} from "../services/workflows/reading.ts";
import { AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { CrawlSettingsRef } from "./crawl-settings.ts";
import { localId } from "./global-ids.ts";
import { AskedTypeEnum } from "./page-type.ts";
import { WorkflowRef, WorkflowRunRef } from "./refs.ts";
import { CredentialNamesRef, FeedRef, FetchSettingsRef, FollowingRef, ScheduleRef } from "./workflow-settings.ts";

const WorkflowUrlRef = builder.objectRef<WorkflowUrl>("WorkflowUrl").implement({
  fields: (t) => ({ url: t.exposeString("url"), reference: t.exposeString("reference", { nullable: true }) }),
});

builder.node(WorkflowRef, {
  description: "A saved pipeline: what to fetch and when, how to fetch it, and what to extract.",
  id: { resolve: (workflow) => workflow.id },
  loadWithoutCache: (id, { load }) => load.workflow(id),
  fields: (t) => ({
    name: t.exposeString("name"),
    pageType: t.field({
      description: "Null with no extractor: its jobs only store the pages.",
      type: AskedTypeEnum,
      nullable: true,
      resolve: ({ settings }) => askedTypeOf(settings),
    }),
    minConfidence: t.float({ resolve: ({ settings }) => settings.minConfidence ?? DEFAULT_MIN_CONFIDENCE }),
    attributes: t.field({ type: [AttributeRef], resolve: ({ settings }) => settings.attributes }),
    fetch: t.field({ type: FetchSettingsRef, resolve: ({ settings }) => settings.fetch }),
    credentials: t.field({ type: CredentialNamesRef, nullable: true, resolve: ({ settings }) => settings.credentials }),
    schedule: t.field({ type: ScheduleRef, nullable: true, resolve: ({ settings }) => settings.schedule }),
    feeds: t.field({ type: [FeedRef], resolve: ({ settings }) => settings.feeds }),
    follow: t.field({ type: FollowingRef, nullable: true, resolve: ({ settings }) => settings.follow }),
    followedFrom: t.field({
      description: "The workflows that submit their rows' URLs to this one. Those jobs belong to their runs.",
      type: [WorkflowRef],
      complexity: { multiplier: 2 },
      resolve: ({ id }, _args, { load }) => load.followersOfWorkflow(id),
    }),
    crawl: t.field({ type: CrawlSettingsRef, nullable: true, resolve: ({ settings }) => settings.crawl }),
    isPaused: t.exposeBoolean("isPaused"),
    nextRunAt: t.expose("nextTickAt", { type: "DateTime", nullable: true }),
    urlCount: t.int({ resolve: async ({ id }, _args, { load }) => (await load.urlCountOfWorkflow(id))?.count ?? 0 }),
    urls: t.connection(
      {
        type: WorkflowUrlRef,
        complexity: costOfConnection,
        resolve: (workflow, args, { platform, caller }) =>
          connectionOf<WorkflowUrl>(
            args,
            (url) => url.id,
            (slice) => listUrls(platform, caller(), workflow, slice),
          ),
      },
      { name: "WorkflowUrlConnection" },
      { name: "WorkflowUrlEdge" },
    ),
    runs: t.connection(
      {
        type: WorkflowRunRef,
        complexity: costOfConnection,
        resolve: (workflow, args, { platform, caller }) =>
          connectionOf<WorkflowRun>(
            args,
            (run) => run.id,
            (slice) => listWorkflowRuns(platform, caller(), workflow, slice),
          ),
      },
      { name: "WorkflowRunConnection" },
      { name: "WorkflowRunEdge" },
    ),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

builder.queryFields((t) => ({
  workflow: t.field({
    type: WorkflowRef,
    nullable: true,
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.workflow(localId("Workflow", id)),
  }),
  workflows: t.connection(
    {
      type: WorkflowRef,
      args: { name: t.arg.string() },
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<Workflow>(
          args,
          (workflow) => workflow.id,
          (slice) => listWorkflows(platform, caller(), args.name ?? undefined, slice),
        ),
    },
    { name: "WorkflowConnection" },
    { name: "WorkflowEdge" },
  ),
  proxies: t.stringList({
    description: "The names of the operator's proxies.",
    resolve: (_root, _args, { platform, caller }) => proxyNames(platform, caller()),
  }),
}));
