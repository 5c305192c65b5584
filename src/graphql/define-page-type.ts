import type { FieldInput } from "../engine/page-types/custom/declaration-input.ts";
import { PRESET_NAMES, PRESETS, type Preset } from "../engine/page-types/custom/presets.ts";
import type { BuiltInType, TypeDeclaration } from "../engine/page-types/index.ts";
import { deletePageType } from "../services/jobs/deleting-page-types.ts";
import { definePageType } from "../services/schemas/page-types.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { FieldKindEnum, PageTemplate, PageTypeDefinition } from "./page-template.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DeletePayload, payloadType } from "./payloads.ts";
import { findTakenName } from "./typed-schema.ts";

const PresetEnum = builder.enumType("PageTypePreset", {
  description: "A definition that comes with Selvage.",
  values: PRESET_NAMES,
});

const FieldDefinitionInput = builder.inputRef<FieldInput, false>("FieldDefinitionInput");
FieldDefinitionInput.implement({
  fields: (t) => ({
    name: t.string({ required: true, description: "Its key in `values`. In `data` it is in camelCase." }),
    kind: t.field({ type: FieldKindEnum, required: true }),
    description: t.string({
      description: "In plain words. It guides the search for the field, and documents it in the API.",
    }),
    list: t.boolean({ required: true, defaultValue: false, description: "Whether it has several values." }),
    choices: t.stringList({ description: "The values that a CHOICE may have." }),
    fields: t.field({ type: [FieldDefinitionInput], description: "The fields of each of the RECORDS." }),
  }),
});

const DefinePageTypeInput = builder.inputType("DefinePageTypeInput", {
  fields: (t) => ({
    name: t.string({
      required: true,
      description: "In PascalCase. X gives the PageType CUSTOM_X and the type CustomX.",
    }),
    description: t.string(),
    base: t.field({ type: PageTypeEnum, description: "A built-in type, whose fields it has too." }),
    preset: t.field({ type: PresetEnum, description: "Its fields are copied, but for those that you give." }),
    fields: t.field({ type: [FieldDefinitionInput], required: true }),
  }),
});

builder.mutationField("definePageType", (t) =>
  t.field({
    description: "Creates the type, or changes the one of that name. The next request has it in its schema.",
    type: payloadType<{ declaration?: TypeDeclaration }>("DefinePageTypePayload", (t) => ({
      template: t.field({ type: PageTemplate, nullable: true, resolve: ({ declaration: spec }) => spec && { spec } }),
    })),
    args: { input: t.arg({ type: DefinePageTypeInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK / 10,
    resolve: (_root, { input }, { platform, caller }, { schema }) =>
      // The check refuses a base that is not built in.
      definePageType(platform, caller(), { ...input, base: input.base as BuiltInType }, (declaration, others) =>
        findTakenName(schema, declaration, others),
      ),
  }),
);

const DeletePageTypeInput = builder.inputType("DeletePageTypeInput", {
  fields: (t) => ({
    pageType: t.field({ type: PageTypeEnum, required: true }),
    withData: t.boolean({
      description: "Also deletes its jobs, results, schemas and overrides. This needs ORG_MANAGE.",
      required: true,
      defaultValue: false,
    }),
  }),
});

builder.mutationField("deletePageType", (t) =>
  t.field({
    description: "Deletes a type of your own. One that is in use stays, and the error says what uses it.",
    type: DeletePayload,
    args: { input: t.arg({ type: DeletePageTypeInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => deletePageType(platform, caller(), input),
  }),
);

const PresetDefinition = builder.objectRef<{ preset: Preset }>("PresetDefinition").implement({
  fields: (t) => ({
    preset: t.expose("preset", { type: PresetEnum }),
    definition: t.field({ type: PageTypeDefinition, resolve: ({ preset }) => PRESETS[preset] }),
  }),
});

builder.queryField("pageTypePresets", (t) =>
  t.field({
    description: "Definitions to use or to start from.",
    type: [PresetDefinition],
    resolve: (_root, _args, { caller }) => {
      caller();
      return PRESET_NAMES.map((preset) => ({ preset }));
    },
  }),
);
