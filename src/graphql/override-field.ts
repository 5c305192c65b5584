import {
  deleteOverrideField,
  type OverridePreview,
  previewOverrideField,
  setOverrideField,
} from "../services/schemas/override-fields.ts";
import { AttributeInput } from "./attribute.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { DeleteOverridePayload, SetOverridePayload } from "./override.ts";
import { siteInputFields } from "./page-type.ts";
import { payloadType } from "./payloads.ts";

const SetOverrideFieldInput = builder.inputType("SetOverrideFieldInput", {
  fields: (t) => ({
    ...siteInputFields(t),
    attribute: t.field({ type: AttributeInput, required: true }),
    keepForOldPages: t.boolean({
      description: "On pages stored until now for which the attribute finds nothing, the field is read as before.",
      required: true,
      defaultValue: true,
    }),
  }),
});

const DeleteOverrideFieldInput = builder.inputType("DeleteOverrideFieldInput", {
  fields: (t) => ({ ...siteInputFields(t), name: t.string({ required: true }), pathPrefix: t.string() }),
});

const PreviewOverrideFieldInput = builder.inputType("PreviewOverrideFieldInput", {
  fields: (t) => ({ ...siteInputFields(t), attribute: t.field({ type: AttributeInput, required: true }) }),
});

const OverridePreviewRef = builder.objectRef<OverridePreview>("OverridePreview").implement({
  fields: (t) => ({
    stored: t.exposeInt("stored", {
      description: "The results that have a value for the field, and still their page.",
    }),
    checked: t.exposeInt("checked", {
      description: "How many of those were tried: all, or as many of a random 200 as 20 seconds allow.",
    }),
    emptied: t.exposeInt("emptied", { description: "For how many of those tried the attribute finds nothing." }),
  }),
});

const PreviewPayload = payloadType<{ preview?: OverridePreview }>("PreviewOverrideFieldPayload", (t) => ({
  preview: t.expose("preview", { type: OverridePreviewRef, nullable: true }),
}));

builder.mutationFields((t) => ({
  setOverrideField: t.field({
    description: "Adds one attribute to an override, in place of any with its name and path prefix. The others stay.",
    type: SetOverridePayload,
    args: { input: t.arg({ type: SetOverrideFieldInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) => setOverrideField(platform, caller(), input),
  }),
  deleteOverrideField: t.field({
    description: "Takes one attribute out of an override. The others stay.",
    type: DeleteOverridePayload,
    args: { input: t.arg({ type: DeleteOverrideFieldInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => deleteOverrideField(platform, caller(), input),
  }),
  previewOverrideField: t.field({
    description: "Counts the stored values for which an attribute finds nothing. Writes nothing.",
    type: PreviewPayload,
    args: { input: t.arg({ type: PreviewOverrideFieldInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) => previewOverrideField(platform, caller(), input),
  }),
}));
