import { type Event, eventCursor } from "../services/runtime/events.ts";
import { builder } from "./builder.ts";
import { eventStream } from "./event-stream.ts";
import { HealthRef } from "./health.ts";
import { existing } from "./loaders.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef, JobRef, ResultRef, SchemaRef } from "./refs.ts";

const JobFinished = builder.objectRef<Event<"JOB_FINISHED">>("JobFinished").implement({
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    job: t.field({
      description: "Null if it has since been deleted.",
      type: JobRef,
      nullable: true,
      resolve: (event, _args, { load }) => load.job(event.jobId),
    }),
  }),
});

const ResultRevised = builder.objectRef<Event<"RESULT_REVISED">>("ResultRevised").implement({
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    result: t.field({
      description: "The new revision. Null if it has since been deleted.",
      type: ResultRef,
      nullable: true,
      resolve: (event, _args, { load }) => load.result(event.resultId),
    }),
  }),
});

const ScoreChanged = builder.objectRef<Event<"SCORE_CHANGED">>("ScoreChanged").implement({
  description: "The state or the drifting fields changed, or the composite moved by a point.",
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    domain: t.field({ type: DomainRef, resolve: ({ domain }) => ({ name: domain }) }),
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    previous: t.expose("previous", { type: HealthRef, nullable: true }),
    current: t.expose("current", { type: HealthRef }),
  }),
});

const SchemaPublished = builder.objectRef<Event<"SCHEMA_PUBLISHED">>("SchemaPublished").implement({
  description: "A version came into force, new or restored.",
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    schema: t.field({ type: SchemaRef, resolve: (event, _args, { load }) => existing(load.schema(event.schemaId)) }),
  }),
});

builder.queryField("eventCursor", (t) =>
  t.string({
    description: "Read this before a snapshot and subscribe after it, to miss nothing in between.",
    resolve: (_root, _args, { platform, caller }) => eventCursor(platform, caller()),
  }),
);

builder.subscriptionFields((t) => {
  const ofSite = { domain: t.arg.string(), pageType: t.arg({ type: PageTypeEnum }), after: t.arg.string() };
  return {
    jobFinished: t.field({
      type: JobFinished,
      args: { domain: t.arg.string(), after: t.arg.string() },
      subscribe: (_root, args, context) => eventStream(context, "JOB_FINISHED", args),
      resolve: (event: Event<"JOB_FINISHED">) => event,
    }),
    resultRevised: t.field({
      type: ResultRevised,
      args: ofSite,
      subscribe: (_root, args, context) => eventStream(context, "RESULT_REVISED", args),
      resolve: (event: Event<"RESULT_REVISED">) => event,
    }),
    scoreChanged: t.field({
      type: ScoreChanged,
      args: ofSite,
      subscribe: (_root, args, context) => eventStream(context, "SCORE_CHANGED", args),
      resolve: (event: Event<"SCORE_CHANGED">) => event,
    }),
    schemaPublished: t.field({
      type: SchemaPublished,
      args: ofSite,
      subscribe: (_root, args, context) => eventStream(context, "SCHEMA_PUBLISHED", args),
      resolve: (event: Event<"SCHEMA_PUBLISHED">) => event,
    }),
  };
});
