import { findIdsAtSameUrl, type Item, listByGtin } from "../services/results/items/reading.ts";
import { type ValueSource, valueSourcesOf, valuesOfItem } from "../services/results/items/views.ts";
import { shownCodeOf } from "../services/runtime/item-codes.ts";
import { publicId } from "../services/runtime/public-ids.ts";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";
import { COST_OF_JSON, COST_OF_QUERY } from "./costs.ts";
import { ItemRef, JobRef } from "./refs.ts";

const timeOf = (text: string | null): Date | null => (text === null ? null : new Date(text));

const ValueSourceRef = builder.objectRef<ValueSource>("ItemValueSource").implement({
  description: "When and where one of an item's values was last seen.",
  fields: (t) => ({
    field: t.exposeString("field"),
    seenAt: t.field({ type: "DateTime", resolve: ({ at }) => new Date(at) }),
    url: t.exposeString("url", { description: "The item's own page, or a list." }),
    confidence: t.exposeFloat("confidence", { nullable: true }),
    job: t.field({
      type: JobRef,
      nullable: true,
      resolve: ({ jobId }, _args, { load }) => (jobId ? load.job(jobId) : null),
    }),
  }),
});

/** By domain. One that is deleted meanwhile is left out. */
export async function loadItems(ids: readonly string[], { load }: Context): Promise<Item[]> {
  const items = (await Promise.all(ids.map(load.item))).filter((item) => item !== undefined);
  return items.sort((a, b) => a.details.domain.localeCompare(b.details.domain));
}

builder.node(ItemRef, {
  description: "A thing through time, of any type: a product, a variant, an article, a row of a list.",
  id: { resolve: (item) => item.id },
  loadWithoutCache: (id, { load }) => load.item(id),
  fields: (t) => ({
    type: t.exposeString("type", { description: "Such as Product or ProductVariant." }),
    url: t.string({
      description: "Its own page, or else the page that shows it.",
      resolve: ({ details }) => details.url,
    }),
    code: t.string({
      description: "Its own code, such as a SKU, or a variant's options.",
      nullable: true,
      resolve: ({ details }) => shownCodeOf(details.codes),
    }),
    name: t.string({
      description: "Its title. A variant's starts with its product's.",
      nullable: true,
      resolve: ({ details }) => details.name,
    }),
    domain: t.string({ resolve: ({ details }) => details.domain }),
    reference: t.string({ nullable: true, resolve: ({ details }) => details.reference }),
    workflowIds: t.idList({
      description: "The workflows that have seen it.",
      resolve: ({ details }) => details.workflowIds.map((id) => publicId("Workflow", id)),
    }),
    values: t.field({
      description: "The latest values by their snake_case names, taught and overridden fields too.",
      type: "JSON",
      complexity: COST_OF_JSON,
      resolve: (item, _args, { specs }) => valuesOfItem(item, specs),
    }),
    value: t.field({
      description: "One field of `values`.",
      type: "JSON",
      nullable: true,
      args: { field: t.arg.string({ required: true }) },
      resolve: ({ values }, { field }) => (Object.hasOwn(values, field) ? values[field] : null),
    }),
    sources: t.field({ description: "One for each value.", type: [ValueSourceRef], resolve: valueSourcesOf }),
    firstSeenAt: t.field({ type: "DateTime", resolve: ({ details }) => new Date(details.firstSeenAt) }),
    lastSeenAt: t.field({ type: "DateTime", resolve: ({ lastSeenAt }) => new Date(lastSeenAt) }),
    changedAt: t.field({
      description: "When it last appeared, changed, went or came back.",
      type: "DateTime",
      resolve: ({ details }) => new Date(details.changedAt),
    }),
    goneAt: t.field({
      description: "Since when its page has been gone.",
      type: "DateTime",
      nullable: true,
      resolve: ({ details }) => timeOf(details.goneAt),
    }),
    parent: t.field({
      description: "A variant's product.",
      type: ItemRef,
      nullable: true,
      resolve: ({ details: { parentId } }, _args, { load }) => (parentId ? load.item(parentId) : null),
    }),
    sameUrl: t.field({
      description: "Up to 250 other items of its URL: its variants and records, or the article that a link leads to.",
      type: [ItemRef],
      complexity: { field: COST_OF_QUERY, multiplier: 25 },
      resolve: async (item, _args, context) =>
        loadItems(await findIdsAtSameUrl(context.platform, context.caller(), item), context),
    }),
    sameGtin: t.field({
      description: "The other products and variants with its GTIN, in any shop.",
      type: [ItemRef],
      complexity: { field: COST_OF_QUERY, multiplier: 10 },
      resolve: async ({ id, values: { gtin } }, _args, context) => {
        if (typeof gtin !== "string" || !/^\d{8,14}$/.test(gtin)) return [];
        const [found] = await listByGtin(context.platform, context.caller(), { gtins: [gtin], limit: 1 });
        return loadItems(found?.ids.filter((other) => other !== id) ?? [], context);
      },
    }),
  }),
});
