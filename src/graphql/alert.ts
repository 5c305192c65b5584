import type { InputObjectRef } from "@pothos/core";
import { type AlertEvent, type Condition, subscribeToAlerts } from "../services/webhooks/alerts/subscribing.ts";
import { builder, type Types } from "./builder.ts";
import { COST_OF_RESULT } from "./costs.ts";
import { streamOf } from "./event-stream.ts";
import { localId } from "./global-ids.ts";
import { FieldChangeRef, ItemChangeKind } from "./item-change.ts";
import { ItemRef } from "./refs.ts";

const TESTS = {
  fallsBy: "By this amount or more, in one change.",
  fallsByPercent: "By this share of the old value or more. 0 is any fall.",
  risesBy: "By this amount or more, in one change.",
  risesByPercent: "By this share of the old value or more. 0 is any rise.",
  goesBelow: "It was not below this, and now is.",
  goesAbove: "It was not above this, and now is.",
};
const tests = Object.entries(TESTS) as [keyof typeof TESTS, string][];

export const ChangeConditionInput: InputObjectRef<Types, Condition> = builder.inputType("ChangeConditionInput", {
  description: "All the tests that it has must hold. With none, any change of the field does.",
  fields: (t) => ({
    field: t.string({ required: true }),
    ...Object.fromEntries(tests.map(([name, description]) => [name, t.float({ description })])),
    becomes: t.field({ type: "JSON", description: 'It had another value, and now has this, such as "InStock".' }),
    currency: t.string({ description: "Only amounts in this currency." }),
  }),
});

export const ChangeConditionRef = builder.objectRef<Condition>("ChangeCondition").implement({
  fields: (t) => ({
    field: t.exposeString("field"),
    ...Object.fromEntries(tests.map(([name]) => [name, t.exposeFloat(name, { nullable: true })])),
    becomes: t.expose("becomes", { type: "JSON", nullable: true }),
    currency: t.exposeString("currency", { nullable: true }),
  }),
});

const ItemChanged = builder.objectRef<AlertEvent>("ItemChanged").implement({
  description: "A change that is no correction, and rests on sure values in one currency.",
  fields: (t) => ({
    cursor: t.exposeString("cursor"),
    kind: t.expose("kind", { type: ItemChangeKind }),
    name: t.exposeString("name", { nullable: true }),
    url: t.exposeString("url"),
    seenAt: t.field({ type: "DateTime", resolve: ({ seenAt }) => new Date(seenAt) }),
    changes: t.expose("changes", { type: [FieldChangeRef] }),
    item: t.field({
      description: "As it is now. Null if it has since been deleted.",
      type: ItemRef,
      nullable: true,
      complexity: COST_OF_RESULT,
      resolve: ({ itemId }, _args, { load }) => load.item(localId("Item", itemId)),
    }),
  }),
});

builder.subscriptionField("itemChanged", (t) =>
  t.field({
    description: "Its filters are those of a webhook for ITEM_CHANGED.",
    type: ItemChanged,
    args: {
      when: t.arg({ type: [ChangeConditionInput] }),
      whenItem: t.arg({ type: [ItemChangeKind] }),
      itemTypes: t.arg.stringList(),
      domain: t.arg.string(),
      after: t.arg.string(),
    },
    subscribe: (_root, args, { platform, caller }) =>
      streamOf((signal) => subscribeToAlerts(platform, caller(), args, signal)),
    resolve: (event: AlertEvent) => event,
  }),
);
