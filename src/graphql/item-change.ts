import type { ArgBuilder } from "@pothos/core";
import {
  CHANGE_KINDS,
  countChanges,
  type FieldChange,
  type HistoryEntry,
  type HistoryInput,
  listChanges,
} from "../services/results/items/history.ts";
import { builder, type Types } from "./builder.ts";
import { costOfConnection } from "./connections.ts";
import type { Context } from "./context.ts";
import { COST_OF_QUERY, COST_OF_RESULT } from "./costs.ts";
import { optionalId } from "./global-ids.ts";
import {
  connectionType,
  costOfSearch,
  countScan,
  type Page,
  type PageArguments,
  pageArguments,
  pageOf,
} from "./item-pages.ts";
import { ItemRef, ItemsRef, JobRef, WorkflowRunRef } from "./refs.ts";

export const ItemChangeKind = builder.enumType("ItemChangeKind", { values: CHANGE_KINDS });

export const FieldChangeRef = builder.objectRef<FieldChange>("ItemFieldChange").implement({
  fields: (t) => ({
    field: t.exposeString("field"),
    old: t.expose("old", { type: "JSON", nullable: true }),
    new: t.expose("new", { type: "JSON", nullable: true }),
    oldConfidence: t.exposeFloat("oldConfidence", { nullable: true }),
    newConfidence: t.exposeFloat("newConfidence", { nullable: true }),
    oldCurrency: t.exposeString("oldCurrency", { nullable: true, description: "For an amount of money." }),
    newCurrency: t.exposeString("newCurrency", { nullable: true }),
  }),
});

const ItemChangeRef = builder.objectRef<HistoryEntry>("ItemChange").implement({
  description: "One entry of an item's history.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ItemChangeKind }),
    at: t.field({
      type: "DateTime",
      description: "The time of the fetch.",
      resolve: ({ origin }) => new Date(origin.at),
    }),
    url: t.string({ description: "The page on which it was seen.", resolve: ({ origin }) => origin.url }),
    item: t.field({
      type: ItemRef,
      nullable: true,
      complexity: COST_OF_RESULT,
      resolve: ({ itemId }, _args, { load }) => load.item(itemId),
    }),
    fields: t.expose("fields", { type: [FieldChangeRef], complexity: { multiplier: 3 } }),
    values: t.expose("values", {
      description: "The item's single values of up to 500 characters, as they were after the change.",
      type: "JSON",
      complexity: 20,
    }),
    job: t.field({
      type: JobRef,
      nullable: true,
      resolve: ({ origin: { jobId } }, _args, { load }) => (jobId ? load.job(jobId) : null),
    }),
  }),
});

interface Changes {
  input: HistoryInput;
  page: Page<HistoryEntry>;
}

const ChangeConnection = connectionType<HistoryEntry, Changes>("ItemChange", ItemChangeRef, (t) => ({
  totalCount: t.int({
    resolve: async ({ input }, _args, context) => {
      if (input.itemId === undefined) countScan(context);
      const counts = await countChanges(context.platform, context.caller(), input);
      return Object.values(counts).reduce((sum, count) => sum + count);
    },
  }),
}));

function changesOf(input: HistoryInput, args: PageArguments, { platform, caller }: Context): Changes {
  return { input, page: pageOf(args, (after, limit) => listChanges(platform, caller(), input, after, limit)) };
}

/** With `first: 0` a total can still be asked for, so that costs as one entry does. */
function costOfChanges({ first }: PageArguments): ReturnType<typeof costOfConnection> {
  return costOfConnection({ first: first === 0 ? 1 : first });
}

const filterArguments = (t: ArgBuilder<Types>) => ({
  kinds: t({ type: [ItemChangeKind] }),
  field: t.string({ description: "Leaves out the entries that changed only other fields. A name as in `values`." }),
  since: t({ type: "DateTime" }),
  until: t({ type: "DateTime" }),
  ...pageArguments(t),
});

builder.objectField(ItemRef, "history", (t) =>
  t.field({
    description: "The latest change first.",
    type: ChangeConnection,
    args: filterArguments(t.arg),
    complexity: costOfChanges,
    resolve: ({ id }, args, context) => changesOf({ ...args, itemId: id }, args, context),
  }),
);

builder.objectField(ItemsRef, "changes", (t) =>
  t.field({
    description: "The changes of all items, the latest first.",
    type: ChangeConnection,
    args: { type: t.arg.string(), runId: t.arg.id(), ...filterArguments(t.arg) },
    complexity: costOfSearch,
    resolve: (_items, args, context) =>
      changesOf({ ...args, runId: optionalId("WorkflowRun", args.runId) }, args, context),
  }),
);

const ItemTotals = builder.objectRef<Awaited<ReturnType<typeof countChanges>>>("ItemChangeTotals").implement({
  fields: (t) => ({
    new: t.exposeInt("NEW"),
    changed: t.exposeInt("CHANGED"),
    gone: t.exposeInt("GONE"),
    back: t.exposeInt("BACK"),
  }),
});

builder.objectFields(WorkflowRunRef, (t) => ({
  itemChanges: t.field({
    description: "What the run added, changed and lost, the latest first.",
    type: ChangeConnection,
    args: { type: t.arg.string(), ...filterArguments(t.arg) },
    complexity: costOfChanges,
    resolve: ({ id }, args, context) => changesOf({ ...args, runId: id }, args, context),
  }),
  itemTotals: t.field({
    type: ItemTotals,
    args: { type: t.arg.string() },
    complexity: COST_OF_QUERY,
    resolve: ({ id }, { type }, { platform, caller }) => countChanges(platform, caller(), { runId: id, type }),
  }),
}));
