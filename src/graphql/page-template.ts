import { FIELD_KINDS } from "../engine/page-types/custom/declaration.ts";
import {
  dataShapeOf,
  type FieldDeclaration,
  nameOf,
  outlineOf,
  type TemplateField,
  type TypeDeclaration,
  type TypeSpec,
  templateOf,
} from "../engine/page-types/index.ts";
import { builder } from "./builder.ts";
import { selectionOf } from "./page-data.ts";
import { PageTypeEnum, ValueTypeEnum } from "./page-type.ts";

export const FieldKindEnum = builder.enumType("FieldKind", {
  values: {
    ...(Object.fromEntries(FIELD_KINDS.map((kind) => [kind, {}])) as Record<FieldDeclaration["kind"], object>),
    RECORDS: { description: "Repeated records, each with `fields`." },
  },
});

const FieldDefinition = builder.objectRef<FieldDeclaration>("FieldDefinition");
FieldDefinition.implement({
  fields: (t) => ({
    name: t.exposeString("name"),
    kind: t.expose("kind", { type: FieldKindEnum }),
    description: t.exposeString("description", { nullable: true }),
    list: t.boolean({ resolve: ({ list = false }) => list }),
    choices: t.exposeStringList("choices", { nullable: true }),
    fields: t.expose("fields", { type: [FieldDefinition], nullable: true }),
  }),
});

export const PageTypeDefinition = builder.objectRef<TypeDeclaration>("PageTypeDefinition").implement({
  description: "A page type in the form that `definePageType` takes.",
  fields: (t) => ({
    name: t.exposeString("name"),
    description: t.exposeString("description", { nullable: true }),
    base: t.expose("base", { type: PageTypeEnum, nullable: true }),
    fields: t.expose("fields", { type: [FieldDefinition], description: "Without those of the base." }),
  }),
});

const TemplateFieldRef = builder.objectRef<TemplateField>("TemplateField").implement({
  fields: (t) => ({
    name: t.exposeString("name"),
    type: t.expose("type", { type: ValueTypeEnum }),
    description: t.exposeString("description"),
    scored: t.exposeBoolean("scored", {
      description: "False for extras such as regular_price, which are returned but leave the quality score alone.",
    }),
  }),
});

export const PageTemplate = builder.objectRef<{ spec: TypeSpec }>("PageTemplate").implement({
  fields: (t) => ({
    pageType: t.field({ type: PageTypeEnum, resolve: ({ spec }) => nameOf(spec) }),
    typeName: t.string({ description: "Its member of PageData.", resolve: ({ spec }) => outlineOf(spec).name }),
    description: t.string({ resolve: ({ spec }) => outlineOf(spec).description }),
    fields: t.field({ type: [TemplateFieldRef], resolve: ({ spec }) => templateOf(spec) }),
    selection: t.string({
      description: "A fragment that selects all its fields from `Result.data`, to put into a query.",
      resolve: ({ spec }) => `... on ${outlineOf(spec).name} ${selectionOf(dataShapeOf(spec))}`,
    }),
    definition: t.field({
      description: "Null for a built-in type.",
      type: PageTypeDefinition,
      nullable: true,
      resolve: ({ spec }) => (typeof spec === "string" ? null : spec),
    }),
  }),
});

builder.queryField("pageTypes", (t) =>
  t.field({
    description: "The built-in types, then your own.",
    type: [PageTemplate],
    args: { only: t.arg({ type: PageTypeEnum }) },
    resolve: (_root, { only }, { caller, specs }) => {
      caller();
      return [...specs].flatMap(([pageType, spec]) => (!only || only === pageType ? { spec } : []));
    },
  }),
);
