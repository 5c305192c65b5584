import type { Event } from "../services/runtime/events.ts";
import { type Totals, totalsOf, type WorkflowRun } from "../services/workflows/reading.ts";
import { runWorkflow } from "../services/workflows/running.ts";
import { builder } from "./builder.ts";
import { eventStream } from "./event-stream.ts";
import { localId } from "./global-ids.ts";
import { existing } from "./loaders.ts";
import { IdInput, payloadType } from "./payloads.ts";
import { WorkflowRef, WorkflowRunRef } from "./refs.ts";

const RunTotals = builder.objectRef<Totals>("RunTotals").implement({
  description: "`jobs` grows while feeds are read and lists are followed.",
  fields: (t) => ({
    jobs: t.exposeInt("jobs"),
    completed: t.exposeInt("completed"),
    failed: t.exposeInt("failed"),
    cancelled: t.exposeInt("cancelled"),
  }),
});

builder.node(WorkflowRunRef, {
  description: "One pass over a workflow's URLs and feeds, with the jobs that follow from them.",
  id: { resolve: (run) => run.id },
  loadWithoutCache: (id, { load }) => load.workflowRun(id),
  fields: (t) => ({
    workflow: t.field({
      description: "Null if it has been deleted.",
      type: WorkflowRef,
      nullable: true,
      resolve: (run, _args, { load }) => load.workflow(run.workflowId),
    }),
    isScheduled: t.exposeBoolean("isScheduled"),
    skippedBecause: t.exposeString("skippedBecause", {
      nullable: true,
      description: "Set for a tick that submitted nothing.",
    }),
    totals: t.field({
      type: RunTotals,
      complexity: 100,
      resolve: (run, _args, { platform }) => totalsOf(platform, run),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    finishedAt: t.expose("finishedAt", { type: "DateTime", nullable: true }),
  }),
});

const RunWorkflowPayload = payloadType<{ run?: WorkflowRun }>("RunWorkflowPayload", (t) => ({
  run: t.expose("run", { type: WorkflowRunRef, nullable: true }),
}));

builder.mutationField("runWorkflow", (t) =>
  t.field({
    description: "Starts a run now, unless the last one is unfinished.",
    type: RunWorkflowPayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => runWorkflow(platform, caller(), localId("Workflow", input.id)),
  }),
);

const RunFinished = builder.objectRef<Event<"RUN_FINISHED">>("RunFinished").implement({
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    run: t.field({
      type: WorkflowRunRef,
      resolve: (event, _args, { load }) => existing(load.workflowRun(event.runId)),
    }),
  }),
});

builder.subscriptionField("runFinished", (t) =>
  t.field({
    type: RunFinished,
    args: { after: t.arg.string() },
    subscribe: (_root, args, context) => eventStream(context, "RUN_FINISHED", args),
    resolve: (event: Event<"RUN_FINISHED">) => event,
  }),
);
