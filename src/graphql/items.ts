import {
  type ItemField,
  type ItemType,
  isNumeric,
  itemTypesAmong,
  VALUE_KINDS,
} from "../services/runtime/item-types.ts";
// The fields of `Items` that serve any type. Those of one type are made in item-types.ts.

import { filterableFieldsOf, isSortable } from "../services/results/items/field-names.ts";
import * as items from "../services/results/items/reading.ts";
import { OPERATORS } from "../services/results/items/where.ts";
import { permitted } from "../services/runtime/caller.ts";
import { Refusal } from "../services/runtime/errors.ts";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";
import { COST_OF_QUERY } from "./costs.ts";
import { loadItems } from "./item.ts";
import { ItemOrderInput } from "./item-filters.ts";
import {
  connectionType,
  costOfSearch,
  countScan,
  type Page,
  type PageArguments,
  pageArguments,
  pageOf,
} from "./item-pages.ts";
import { PageTypeEnum } from "./page-type.ts";
import { ItemRef, ItemsRef } from "./refs.ts";

const MAX_GROUPS = 1000;

export interface Selected {
  selection: items.Selection;
  page: Page<items.Item>;
}

export type SelectionArguments = PageArguments & { where?: unknown; orderBy?: items.ItemOrder | null | undefined };

export function selected(type: ItemType, args: SelectionArguments, { platform, caller }: Context): Selected {
  const selection = items.selectItems(caller(), type, args.where, args.orderBy);
  return { selection, page: pageOf(args, (after, limit) => items.listItems(platform, selection, after, limit)) };
}

export function fieldNameOf({ name }: ItemType): string {
  return name.replace(/^./, (letter) => letter.toLowerCase());
}

const ItemGroup = builder.objectRef<items.ItemGroup>("ItemGroup").implement({
  description: "Amounts of money are grouped by their currency too. Those without one are only counted.",
  fields: (t) => ({
    key: t.expose("key", { type: "JSON", description: "The value of each field of `by`." }),
    currency: t.exposeString("currency", { nullable: true }),
    count: t.exposeInt("count"),
    min: t.expose("min", { type: "Decimal", nullable: true }),
    max: t.expose("max", { type: "Decimal", nullable: true }),
    mean: t.expose("mean", { type: "Decimal", nullable: true }),
  }),
});

const ItemConnection = connectionType<items.Item, Selected>("Item", ItemRef, (t) => ({
  totalCount: t.int({
    resolve: ({ selection }, _args, context) => {
      countScan(context);
      return items.countSelected(context.platform, selection);
    },
  }),
  groups: t.field({
    description: "All matching items in groups, the largest first.",
    type: [ItemGroup],
    args: {
      by: t.arg.stringList({ required: true, defaultValue: [] }),
      of: t.arg.string({ description: "The number that min, max and mean are of." }),
      first: t.arg.int({ required: true, defaultValue: 100, description: `At most ${MAX_GROUPS}.` }),
      offset: t.arg.int({ required: true, defaultValue: 0 }),
    },
    resolve: ({ selection }, { by, of, first, offset }, context) => {
      if (first < 0 || first > MAX_GROUPS || offset < 0)
        throw new Refusal("INVALID_INPUT", `first is from 0 to ${MAX_GROUPS}, and offset cannot be negative.`);
      countScan(context);
      return items.groupSelected(context.platform, selection, { by, of: of ?? undefined, limit: first, offset });
    },
  }),
}));

const ItemValueKind = builder.enumType("ItemValueKind", { values: VALUE_KINDS });

const ItemFieldRef = builder.objectRef<{ name: string; field: ItemField }>("ItemField").implement({
  fields: (t) => ({
    name: t.exposeString("name", { description: "As in `where`, `orderBy` and `groups`." }),
    key: t.string({
      description: "As in `values` and the columns of an export. Null for what every item has.",
      nullable: true,
      resolve: ({ field }) => (field.name.startsWith("_") ? null : field.name),
    }),
    description: t.string({ resolve: ({ field }) => field.description }),
    kind: t.field({ type: ItemValueKind, resolve: ({ field }) => field.kind }),
    isList: t.boolean({ resolve: ({ field }) => field.isList }),
    isSortable: t.boolean({ description: "And can be grouped by.", resolve: ({ field }) => isSortable(field) }),
    isNumeric: t.boolean({ resolve: ({ field }) => isNumeric(field) }),
    currencyKey: t.string({ nullable: true, resolve: ({ field }) => field.currency }),
    operators: t.stringList({
      description: "None for `gone`, which takes true or false.",
      resolve: ({ field }) => (field.name === "_gone" ? [] : OPERATORS[field.kind]),
    }),
  }),
});

const ItemTypeRef = builder.objectRef<ItemType & { count: number }>("ItemType").implement({
  fields: (t) => ({
    name: t.exposeString("name"),
    description: t.exposeString("description"),
    field: t.string({ description: "Its field of `Items`.", resolve: fieldNameOf }),
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    count: t.exposeInt("count", { description: "Gone items too." }),
    fields: t.field({ type: [ItemFieldRef], resolve: filterableFieldsOf }),
  }),
});

const GtinRef = builder.objectRef<{ gtin: string; ids: string[] }>("Gtin").implement({
  fields: (t) => ({
    gtin: t.exposeString("gtin", { description: "In 14 digits." }),
    items: t.field({
      description: "By domain, gone ones too, and at most 100 of a type.",
      type: [ItemRef],
      resolve: ({ ids }, _args, context) => loadItems(ids, context),
    }),
  }),
});

type Gtin = typeof GtinRef.$inferType;
const GtinConnection = connectionType<Gtin, { page: Page<Gtin> }>("Gtin", GtinRef, () => ({}));

ItemsRef.implement({
  description: "Each type of item has a field here, such as product or productVariant.",
  fields: (t) => ({
    types: t.field({
      type: [ItemTypeRef],
      complexity: { field: COST_OF_QUERY, multiplier: 20 },
      resolve: async (_items, _args, { platform, caller, specs }) => {
        const counts = await items.countByType(platform, caller());
        return [...itemTypesAmong(specs).values()].map((type) => ({ ...type, count: counts.get(type.name) ?? 0 }));
      },
    }),
    ofType: t.field({
      description: "For a client that does not know the types beforehand. By default the newest item is first.",
      type: ItemConnection,
      args: {
        type: t.arg.string({ required: true }),
        where: t.arg({ type: "JSON", description: "As the type's own field takes it." }),
        orderBy: t.arg({ type: ItemOrderInput }),
        ...pageArguments(t.arg),
      },
      complexity: costOfSearch,
      resolve: (_items, args, context) =>
        selected(items.itemTypeNamed(itemTypesAmong(context.specs), args.type), args, context),
    }),
    byGtin: t.field({
      description: "The same product across shops: each GTIN in order, or those given, with its products and variants.",
      type: GtinConnection,
      args: { gtins: t.arg.stringList(), ...pageArguments(t.arg) },
      complexity: costOfSearch,
      resolve: (_items, args, { platform, caller }) => ({
        page: pageOf(args, async (after, limit) => {
          const found = await items.listByGtin(platform, caller(), { gtins: args.gtins ?? undefined, after, limit });
          return found.map((node) => ({ cursor: node.gtin, node }));
        }),
      }),
    }),
    isBuilding: t.boolean({
      description: "Whether items are still being made from stored results, after an upgrade or a change of a type.",
      complexity: COST_OF_QUERY,
      resolve: (_items, _args, { platform, caller }) => items.isBuilding(platform, caller()),
    }),
  }),
});

builder.queryField("items", (t) =>
  t.field({
    type: ItemsRef,
    resolve: (_root, _args, { caller }) => ({ organizationId: permitted(caller(), "JOBS_READ") }),
  }),
);
