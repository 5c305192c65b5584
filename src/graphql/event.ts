import { type Event, eventCursor } from "../services/events.ts";
import { builder } from "./builder.ts";
import { eventStream } from "./event-stream.ts";
import { JobRef } from "./refs.ts";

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

builder.queryField("eventCursor", (t) =>
  t.string({
    description: "Read this before a snapshot and subscribe after it, to miss nothing in between.",
    resolve: (_root, _args, { platform, caller }) => eventCursor(platform, caller()),
  }),
);

builder.subscriptionField("jobFinished", (t) =>
  t.field({
    type: JobFinished,
    args: { domain: t.arg.string(), after: t.arg.string() },
    subscribe: (_root, args, context) => eventStream(context, "JOB_FINISHED", args),
    resolve: (event: Event<"JOB_FINISHED">) => event,
  }),
);
