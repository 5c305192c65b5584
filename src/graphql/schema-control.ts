import { removeTaughtFields } from "../services/schemas/taught-fields.ts";
import { pinSchema, rollBackSchema, unpinSchema, type VersionOutcome } from "../services/schemas/versions.ts";
import { builder } from "./builder.ts";
import { localId } from "./global-ids.ts";
import { siteInputFields } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { SchemaRef } from "./refs.ts";

const SchemaVersionInput = builder.inputType("SchemaVersionInput", {
  description: "A shared schema's version needs the operator's key.",
  fields: (t) => ({ id: t.id({ required: true }) }),
});

const RemoveTaughtFieldsInput = builder.inputType("RemoveTaughtFieldsInput", {
  fields: (t) => ({
    ...siteInputFields(t),
    fields: t.stringList({ required: true }),
  }),
});

const SchemaVersionPayload = payloadType<VersionOutcome>("SchemaVersionPayload", (t) => ({
  schema: t.expose("schema", { type: SchemaRef, nullable: true, description: "The version in force afterwards." }),
}));

builder.mutationFields((t) => {
  const control = (change: typeof pinSchema, description: string): ReturnType<typeof t.field> =>
    t.field({
      description,
      type: SchemaVersionPayload,
      args: { input: t.arg({ type: SchemaVersionInput, required: true }) },
      resolve: (_root, { input }, { platform, caller }) =>
        change(platform, caller(), localId("ExtractionSchema", input.id)),
    });
  return {
    removeTaughtFields: t.field({
      description: "Publishes a private version without these fields. Stored results keep them until `reextract`.",
      type: SchemaVersionPayload,
      args: { input: t.arg({ type: RemoveTaughtFieldsInput, required: true }) },
      resolve: (_root, { input }, { platform, caller }) => removeTaughtFields(platform, caller(), input),
    }),
    pinSchema: control(
      pinSchema,
      "Puts a version in force, and keeps discovery, teaching and healing from replacing it.",
    ),
    unpinSchema: control(unpinSchema, "Lets the pinned version be replaced again."),
    rollBackSchema: control(
      rollBackSchema,
      "Withdraws the version in force for the one before it, or what was first taught for none. No run uses its new selectors again.",
    ),
  };
});
