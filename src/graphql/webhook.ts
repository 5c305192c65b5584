import { createWebhook } from "../services/webhooks/creating.ts";
import {
  type Attempt,
  type Delivery,
  deleteWebhook,
  enableWebhook,
  listDeliveries,
  listWebhooks,
  redeliver,
  redeliverFailing,
  testWebhook,
  updateWebhook,
  type Webhook,
} from "../services/webhooks/managing.ts";
import { ChangeConditionInput, ChangeConditionRef } from "./alert.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { localId, optionalId } from "./global-ids.ts";
import { ItemChangeKind } from "./item-change.ts";
import { DeletePayload, IdInput, payloadType } from "./payloads.ts";
import { WorkflowRef } from "./refs.ts";

/** An operation can send one. */
const COST_OF_TEST_MESSAGE = 600_000;

const WebhookEvent = builder.enumType("WebhookEvent", {
  values: {
    RESULT: { description: "Results and their corrections; for a job with no extractor, its HTML." },
    JOB_FAILED: {},
    RUN_FINISHED: {},
    HEALTH_CHANGED: { description: "A domain's state or drifting fields changed." },
    ITEM_CHANGED: { description: "Sent as item.changed." },
  },
});

const WebhookFormat = builder.enumType("WebhookFormat", {
  values: {
    JSON: { description: "Signed, for a program." },
    SLACK: { description: "Text for an incoming webhook of Slack, Mattermost or the like." },
    DISCORD: {},
    EMAIL: { description: "Text for a mailto: address." },
  },
});

const DeliveryStatus = builder.enumType("DeliveryStatus", { values: ["PENDING", "DELIVERED", "FAILED"] as const });

const DeliveryAttempt = builder.objectRef<Attempt>("DeliveryAttempt").implement({
  fields: (t) => ({
    at: t.field({ type: "DateTime", resolve: ({ at }) => new Date(at) }),
    httpStatus: t.exposeInt("httpStatus", { nullable: true }),
    problem: t.exposeString("problem", { nullable: true }),
  }),
});

const DeliveryRef = builder.objectRef<Delivery>("Delivery");

builder.node(DeliveryRef, {
  id: { resolve: (delivery) => delivery.id },
  loadWithoutCache: (id, { load }) => load.delivery(id),
  fields: (t) => ({
    messageId: t.exposeString("id", { description: "Its webhook-id header, the same at every attempt." }),
    type: t.string({ resolve: ({ message }) => message.type }),
    body: t.expose("message", { type: "JSON", description: "Without a page's HTML." }),
    status: t.expose("status", { type: DeliveryStatus }),
    attempts: t.expose("attempts", { type: [DeliveryAttempt] }),
    nextAttemptAt: t.field({
      type: "DateTime",
      nullable: true,
      resolve: ({ status, dueAt }) => (status === "PENDING" ? dueAt : null),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

const WebhookRef = builder.objectRef<Webhook>("Webhook");

builder.node(WebhookRef, {
  id: { resolve: (webhook) => webhook.id },
  loadWithoutCache: (id, { load }) => load.webhook(id),
  fields: (t) => ({
    url: t.exposeString("url"),
    workflow: t.field({
      description: "Null if it hears of all the organization's jobs.",
      type: WorkflowRef,
      nullable: true,
      resolve: ({ workflowId }, _args, { load }) => (workflowId ? load.workflow(workflowId) : null),
    }),
    events: t.expose("events", { type: [WebhookEvent] }),
    format: t.expose("format", { type: WebhookFormat }),
    changedFields: t.exposeStringList("changedFields"),
    when: t.field({ type: [ChangeConditionRef], resolve: ({ itemFilter }) => itemFilter.when ?? [] }),
    whenItem: t.field({ type: [ItemChangeKind], resolve: ({ itemFilter }) => itemFilter.whenItem ?? [] }),
    itemTypes: t.stringList({ resolve: ({ itemFilter }) => itemFilter.itemTypes ?? [] }),
    digest: t.exposeBoolean("isDigest"),
    disabledAt: t.expose("disabledAt", {
      type: "DateTime",
      nullable: true,
      description: "When its receiver answered 410 Gone. No delivery is made until enableWebhook.",
    }),
    pausedUntil: t.expose("pausedUntil", {
      type: "DateTime",
      nullable: true,
      description: "Its deliveries wait until then, as its receiver is overloaded or sent Retry-After.",
    }),
    failingCount: t.int({
      description: "Of its deliveries that are FAILED, or PENDING after a failed attempt.",
      resolve: async ({ id }, _args, { load }) => (await load.failuresOfWebhook(id))?.count ?? 0,
    }),
    deliveries: t.connection(
      {
        description: "Kept for seven days.",
        type: DeliveryRef,
        args: {
          status: t.arg({ type: DeliveryStatus }),
          onlyFailing: t.arg.boolean({ description: "Those that are FAILED, or PENDING after a failed attempt." }),
        },
        complexity: costOfConnection,
        resolve: (webhook, args, { platform, caller }) =>
          connectionOf<Delivery>(
            args,
            (delivery) => delivery.id,
            (slice) => listDeliveries(platform, caller(), webhook, args, slice),
          ),
      },
      { name: "DeliveryConnection" },
      { name: "DeliveryEdge" },
    ),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

builder.queryField("webhooks", (t) =>
  t.field({ type: [WebhookRef], resolve: (_root, _args, { platform, caller }) => listWebhooks(platform, caller()) }),
);

const CreateWebhookInput = builder.inputType("CreateWebhookInput", {
  fields: (t) => ({
    url: t.string({ required: true }),
    workflowId: t.id({ description: "Only this workflow's jobs, runs and domains." }),
    events: t.field({ type: [WebhookEvent], required: true, defaultValue: ["RESULT"] }),
    changedFields: t.stringList({
      required: true,
      defaultValue: [],
      description: "Only results in which one of these differs from the URL's last valid value.",
    }),
    when: t.field({ type: [ChangeConditionInput], description: "For ITEM_CHANGED: any one of these." }),
    whenItem: t.field({
      type: [ItemChangeKind],
      description: "For ITEM_CHANGED: items that are new, gone or back. Without this and `when`, every change is sent.",
    }),
    itemTypes: t.stringList({ description: "For ITEM_CHANGED: such as Product. By default, all." }),
    digest: t.boolean({
      required: true,
      defaultValue: false,
      description: "For ITEM_CHANGED: one message at the end of each run.",
    }),
    format: t.field({
      type: WebhookFormat,
      description:
        "By default EMAIL for a mailto: address, SLACK or DISCORD for their own addresses, and otherwise JSON.",
    }),
  }),
});

const CreateWebhookPayload = payloadType<{ webhook?: Webhook; secret?: string }>("CreateWebhookPayload", (t) => ({
  webhook: t.expose("webhook", { type: WebhookRef, nullable: true }),
  secret: t.exposeString("secret", {
    nullable: true,
    description: "For a Standard Webhooks library. Shown this once.",
  }),
}));

const EnableWebhookPayload = payloadType<{ webhook?: Webhook }>("EnableWebhookPayload", (t) => ({
  webhook: t.expose("webhook", { type: WebhookRef, nullable: true }),
}));

const UpdateWebhookInput = builder.inputType("UpdateWebhookInput", {
  fields: (t) => ({
    id: t.id({ required: true }),
    url: t.string({ description: "Giving one also enables the webhook." }),
    when: t.field({ type: [ChangeConditionInput] }),
    whenItem: t.field({ type: [ItemChangeKind] }),
    itemTypes: t.stringList(),
    digest: t.boolean(),
  }),
});

const UpdateWebhookPayload = payloadType<{ webhook?: Webhook }>("UpdateWebhookPayload", (t) => ({
  webhook: t.expose("webhook", { type: WebhookRef, nullable: true }),
}));

const TestWebhookPayload = payloadType<{ httpStatus?: number | null; problem?: string | null }>(
  "TestWebhookPayload",
  (t) => ({
    httpStatus: t.exposeInt("httpStatus", { nullable: true }),
    problem: t.exposeString("problem", { nullable: true, description: "Null if the receiver took the message." }),
  }),
);

const RedeliverFailingPayload = payloadType<{ count: number }>("RedeliverFailingPayload", (t) => ({
  count: t.exposeInt("count", { description: "How many deliveries are sent again." }),
}));

const RedeliverPayload = payloadType<{ delivery?: Delivery }>("RedeliverPayload", (t) => ({
  delivery: t.expose("delivery", { type: DeliveryRef, nullable: true }),
}));

builder.mutationFields((t) => ({
  createWebhook: t.field({
    type: CreateWebhookPayload,
    args: { input: t.arg({ type: CreateWebhookInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      createWebhook(platform, caller(), { ...input, workflowId: optionalId("Workflow", input.workflowId) }),
  }),
  testWebhook: t.field({
    description: "Sends a test message now, and waits for the receiver's answer.",
    type: TestWebhookPayload,
    complexity: COST_OF_TEST_MESSAGE,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => testWebhook(platform, caller(), localId("Webhook", input.id)),
  }),
  deleteWebhook: t.field({
    type: DeletePayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      deleteWebhook(platform, caller(), localId("Webhook", input.id)),
  }),
  enableWebhook: t.field({
    description: "Sends to a webhook again that its receiver has disabled or paused.",
    type: EnableWebhookPayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      enableWebhook(platform, caller(), localId("Webhook", input.id)),
  }),
  updateWebhook: t.field({
    description:
      "Changes a webhook's URL or an alert's conditions. What is left out stays, as do its secret and deliveries.",
    type: UpdateWebhookPayload,
    args: { input: t.arg({ type: UpdateWebhookInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      updateWebhook(platform, caller(), { ...input, id: localId("Webhook", input.id) }),
  }),
  redeliverFailing: t.field({
    description: "Takes a webhook's id, and sends again at once the deliveries that `failingCount` counts.",
    type: RedeliverFailingPayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      redeliverFailing(platform, caller(), localId("Webhook", input.id)),
  }),
  redeliver: t.field({
    description: "Sends a delivery again, under the same webhook-id.",
    type: RedeliverPayload,
    args: { input: t.arg({ type: IdInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => redeliver(platform, caller(), localId("Delivery", input.id)),
  }),
}));
