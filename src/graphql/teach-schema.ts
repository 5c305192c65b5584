import type { SchemaVersion } from "../services/schemas/schemas.ts";
import { teachSchema } from "../services/schemas/teaching.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { localId } from "./global-ids.ts";
import { payloadType } from "./payloads.ts";
import { SchemaRef } from "./refs.ts";

const ExampleInput = builder.inputType("ExampleInput", {
  fields: (t) => ({
    jobId: t.id({ required: true }),
    values: t.field({
      description: "Shaped like Result.values. A new name adds a field; null says that the page lacks the field.",
      type: "JSON",
      required: true,
    }),
  }),
});

const TeachSchemaInput = builder.inputType("TeachSchemaInput", {
  fields: (t) => ({
    examples: t.field({ type: [ExampleInput], required: true, description: "Jobs of one domain and page type." }),
  }),
});

const TeachSchemaPayload = payloadType<{ schema?: SchemaVersion }>("TeachSchemaPayload", (t) => ({
  schema: t.expose("schema", {
    description: "Holds every field that could be learnt; the others are in errors.",
    type: SchemaRef,
    nullable: true,
  }),
}));

builder.mutationField("teachSchema", (t) =>
  t.field({
    description: "Learns a private schema from the right values of stored pages.",
    type: TeachSchemaPayload,
    args: { input: t.arg({ type: TeachSchemaInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) =>
      teachSchema(
        platform,
        caller(),
        input.examples.map(({ jobId, values }) => ({ jobId: localId("Job", jobId), values })),
      ),
  }),
);
