import { exportColumnsOf } from "../services/results/exports/item-columns.ts";
import { EXPORT_FORMATS } from "../services/results/exports/item-export.ts";
import {
  createSavedExport,
  deleteSavedExport,
  listSavedExports,
  type SavedExport,
} from "../services/results/exports/saved-exports.ts";
import { itemTypeNamed } from "../services/results/items/reading.ts";
import { itemTypesAmong } from "../services/runtime/item-types.ts";
import { publicId } from "../services/runtime/public-ids.ts";
import { builder } from "./builder.ts";
import { COST_OF_QUERY } from "./costs.ts";
import { localId } from "./global-ids.ts";
import { ItemOrderInput } from "./item-filters.ts";
import { DeletePayload, IdInput, payloadType } from "./payloads.ts";
import { ItemsRef } from "./refs.ts";

const Format = builder.enumType("ExportFileFormat", {
  values: Object.fromEntries(EXPORT_FORMATS.map((value) => [value.toUpperCase(), { value }])),
});

const SavedExportRef = builder.objectRef<SavedExport>("SavedExport").implement({
  description: "An export of items that anyone with its link can download, as they are at that time.",
  fields: (t) => ({
    id: t.id({ resolve: ({ id }) => publicId("SavedExport", id) }),
    name: t.exposeString("name"),
    request: t.expose("request", { type: "JSON", description: "Its type, filter, order, columns and format." }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    lastUsedAt: t.expose("lastUsedAt", { type: "DateTime", nullable: true }),
  }),
});

const ExportColumn = builder.objectRef<{ name: string; isDefault: boolean }>("ExportColumn").implement({
  fields: (t) => ({ name: t.exposeString("name"), isDefault: t.exposeBoolean("isDefault") }),
});

builder.objectField(ItemsRef, "exportColumns", (t) =>
  t.field({
    description: "The columns that an export of this type of item, or of its history, can have.",
    type: [ExportColumn],
    args: { type: t.arg.string({ required: true }), history: t.arg.boolean({ required: true, defaultValue: false }) },
    resolve: (_items, { type, history }, { specs }) =>
      exportColumnsOf(itemTypeNamed(itemTypesAmong(specs), type), history),
  }),
);

builder.queryField("savedExports", (t) =>
  t.field({
    type: [SavedExportRef],
    complexity: COST_OF_QUERY,
    resolve: (_root, _args, { platform, caller }) => listSavedExports(platform, caller()),
  }),
);

const CreateInput = builder.inputType("CreateSavedExportInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    type: t.string({ required: true, defaultValue: "Product", description: "A type of item." }),
    where: t.field({ type: "JSON", description: "As the type's field of `Items` takes it." }),
    orderBy: t.field({ type: ItemOrderInput }),
    columns: t.stringList({ description: "From `Items.exportColumns`." }),
    history: t.boolean({ description: "A line for each change, not for each item." }),
    format: t.field({ type: Format, required: true, defaultValue: "csv" }),
  }),
});

const CreatePayload = payloadType<{ savedExport?: SavedExport; path?: string }>("CreateSavedExportPayload", (t) => ({
  savedExport: t.expose("savedExport", { type: SavedExportRef, nullable: true }),
  path: t.exposeString("path", {
    nullable: true,
    description: "The link, after the server's address. Shown this once.",
  }),
}));

builder.mutationFields((t) => ({
  createSavedExport: t.field({
    type: CreatePayload,
    args: { input: t.arg({ type: CreateInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => createSavedExport(platform, caller(), input),
  }),
  deleteSavedExport: t.field({
    description: "Revokes its link.",
    type: DeletePayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      deleteSavedExport(platform, caller(), localId("SavedExport", input.id)),
  }),
}));
