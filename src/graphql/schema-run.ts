import { type FieldChange, listRuns, type ModelCall, type SchemaRun } from "../services/schemas/schema-runs.ts";
import { SelectorRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { SchemaScope, scopeOf } from "./extraction-schema.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef, SchemaRef } from "./refs.ts";

const RunTrigger = builder.enumType("RunTrigger", {
  values: {
    FIRST_PAGES: { description: "The domain and page type had no schema." },
    MORE_PAGES: { description: "More pages have arrived than the schema was made from." },
    UNSETTLED_FIELDS: { description: "Fields were left missing or disputed, so Claude was asked." },
    EXAMPLES: { description: "teachSchema." },
    DRIFT: { description: "A heal." },
    PIN: { description: "pinSchema, of a version that was not in force." },
    ROLLBACK: { description: "rollBackSchema." },
    REQUESTED: { description: "discoverSchema." },
    FIELDS_REMOVED: { description: "removeTaughtFields." },
  },
});

const RunOutcome = builder.enumType("RunOutcome", {
  values: {
    PUBLISHED: { description: "The candidate measured better than the version in force." },
    NOT_BETTER: { description: "The candidate was dropped, as it gained nothing or lost something." },
    NOTHING_FOUND: { description: "No selector could be verified. The next try backs off." },
    ROLLED_BACK_BEFORE: {
      description: "Only in runs of 0.1.0: the candidate had a selector of a rolled-back version.",
    },
    SUPERSEDED: { description: "Meanwhile the version in force changed or was pinned, or the drift ended." },
    FAILED: { description: "The engine failed; the server's log has the cause. The next try backs off." },
  },
});

const Teacher = builder.enumType("Teacher", {
  values: ["STRUCTURED_DATA", "PAGE_CUES", "EXAMPLES", "SPARES", "MEMORY", "MODEL"] as const,
});

const ModelCallOutcome = builder.enumType("ModelCallOutcome", {
  values: ["PENDING", "ANSWERED", "REFUSED", "CUT_OFF", "INVALID", "UNAVAILABLE", "OVER_BUDGET"] as const,
});

const ModelCallRef = builder.objectRef<ModelCall>("ModelCall").implement({
  description: "Until a call is answered, its tokens are the most that it can cost.",
  fields: (t) => ({
    model: t.exposeString("model"),
    outcome: t.expose("outcome", { type: ModelCallOutcome }),
    inputTokens: t.exposeInt("inputTokens"),
    outputTokens: t.exposeInt("outputTokens"),
  }),
});

const FieldChangeRef = builder.objectRef<FieldChange>("FieldChange").implement({
  fields: (t) => ({
    field: t.exposeString("field"),
    before: t.expose("before", { type: [SelectorRef], complexity: { multiplier: 3 } }),
    after: t.expose("after", { type: [SelectorRef], complexity: { multiplier: 3 } }),
  }),
});

export const SchemaRunRef = builder.objectRef<SchemaRun>("SchemaRun").implement({
  description: "One attempt to learn or improve a schema. That of a shared schema tells nothing of who caused it.",
  fields: (t) => ({
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    scope: t.field({ type: SchemaScope, resolve: scopeOf }),
    trigger: t.expose("trigger", { type: RunTrigger }),
    outcome: t.expose("outcome", { type: RunOutcome, nullable: true, description: "Null while it runs." }),
    schema: t.field({
      description: "The version that it published.",
      type: SchemaRef,
      nullable: true,
      resolve: ({ schemaId }, _args, { load }) => (schemaId ? load.schema(schemaId) : null),
    }),
    teachers: t.field({ type: [Teacher], resolve: ({ report }) => report?.teachers ?? [] }),
    fieldsFound: t.stringList({ resolve: ({ report }) => report?.fieldsFound ?? [] }),
    driftingFields: t.stringList({
      description: "What a heal set out to repair.",
      resolve: ({ report }) => report?.driftingFields ?? [],
    }),
    changes: t.field({
      description: "The fields whose selectors differ between the version in force and the candidate.",
      type: [FieldChangeRef],
      resolve: ({ report }) => report?.changes ?? [],
    }),
    reason: t.string({
      description: "Why the candidate was published or dropped.",
      nullable: true,
      resolve: ({ report }) => report?.reason,
    }),
    scoreBefore: t.float({
      description: "The share of the teachers' labels that the version in force read, from 0 to 100.",
      nullable: true,
      resolve: ({ report }) => report?.agreement?.before,
    }),
    scoreAfter: t.float({
      description: "The same for the candidate.",
      nullable: true,
      resolve: ({ report }) => report?.agreement?.after,
    }),
    modelCalls: t.field({
      type: [ModelCallRef],
      complexity: { multiplier: 3 },
      resolve: (run, _args, { load }) => load.modelCallsOfRun(run.id),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    finishedAt: t.expose("finishedAt", { type: "DateTime", nullable: true }),
  }),
});

builder.objectField(DomainRef, "runs", (t) =>
  t.connection(
    {
      description: "The runs of the caller's private schemas and of the shared ones.",
      type: SchemaRunRef,
      args: { pageType: t.arg({ type: PageTypeEnum }) },
      complexity: costOfConnection,
      resolve: ({ name }, args, { platform, caller }) =>
        connectionOf<SchemaRun>(
          args,
          (run) => run.id,
          (slice) => listRuns(platform, caller(), name, args.pageType ?? undefined, slice),
        ),
    },
    { name: "SchemaRunConnection" },
    { name: "SchemaRunEdge" },
  ),
);
