import {
  type FieldHistory,
  type Health,
  type HistoryBucket,
  historyOf,
  MAX_BUCKETS,
} from "../services/schemas/health.ts";
import { builder } from "./builder.ts";
import { COST_OF_QUERY } from "./costs.ts";
import { QualityScoreRef } from "./evidence.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef } from "./refs.ts";

const HealthState = builder.enumType("HealthState", {
  values: ["LEARNING", "HEALTHY", "DEGRADED", "HEALING"] as const,
});

const HealthReasonCode = builder.enumType("HealthReasonCode", {
  values: {
    FIELD_DRIFT: { description: "A field has left its own history." },
    SCORE_DROP: { description: "The composite is well under its usual level." },
    NEW_LAYOUT: { description: "Pages come in a layout that no schema was verified on." },
    OVERRIDE_DRIFT: { description: "An override has drifted. It is not healed." },
    SOURCES_DISAGREE: { description: "Structured data and the visible page keep disagreeing. It is not healed." },
    PINNED: { description: "A pinned version keeps a drift from being healed." },
    FETCHES_FAILING: { description: "The last five fetches failed or were blocked. It is not healed." },
  },
});

const HealthReason = builder.objectRef<Health["reasons"][number]>("HealthReason").implement({
  fields: (t) => ({
    code: t.expose("code", { type: HealthReasonCode }),
    field: t.exposeString("field", { nullable: true }),
    message: t.exposeString("message"),
  }),
});

export const HealthRef = builder.objectRef<Health>("Health").implement({
  fields: (t) => ({
    state: t.expose("state", { type: HealthState }),
    score: t.expose("score", { type: QualityScoreRef, description: "The mean over the latest results." }),
    driftingFields: t.exposeStringList("driftingFields"),
    reasons: t.expose("reasons", { type: [HealthReason], description: "Why it is DEGRADED or HEALING." }),
  }),
});

export const BucketSize = builder.enumType("BucketSize", {
  description: "In UTC.",
  values: { MINUTE: { description: "Kept for seven days." }, HOUR: {}, DAY: {} },
});

const FieldHistoryRef = builder.objectRef<FieldHistory>("FieldHistory").implement({
  fields: (t) => ({
    field: t.exposeString("field"),
    fillRate: t.exposeFloat("fillRate", { description: "The share of results with a valid value, from 0 to 100." }),
    conflictRate: t.exposeFloat("conflictRate", { description: "The share in which sources disagreed." }),
  }),
});

export const HistoryBucketRef = builder.objectRef<HistoryBucket>("HistoryBucket").implement({
  description: "The results of the pages fetched in a span of time, as they were first extracted.",
  fields: (t) => ({
    start: t.expose("start", { type: "DateTime" }),
    results: t.exposeInt("results"),
    score: t.expose("score", { type: QualityScoreRef }),
    fields: t.expose("fields", { type: [FieldHistoryRef] }),
  }),
});

builder.objectFields(DomainRef, (t) => ({
  health: t.field({
    description: "From the caller's own results only. Null until a job of this page type has finished.",
    type: HealthRef,
    nullable: true,
    args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
    resolve: async ({ name }, { pageType }, { load }) =>
      (await load.healthOfDomain(name)).find((record) => record.pageType === pageType)?.current,
  }),
  pageTypes: t.field({
    description: "The page types that the caller has finished jobs of.",
    type: [PageTypeEnum],
    resolve: async ({ name }, _args, { load }) =>
      (await load.healthOfDomain(name)).map((record) => record.pageType).sort(),
  }),
  history: t.field({
    description: "The latest buckets that have results, oldest first.",
    type: [HistoryBucketRef],
    args: {
      pageType: t.arg({ type: PageTypeEnum, required: true }),
      bucket: t.arg({ type: BucketSize, required: true, defaultValue: "HOUR" }),
      last: t.arg.int({ required: true, defaultValue: 48, description: `At most ${MAX_BUCKETS}.` }),
    },
    complexity: ({ last }) => ({ field: COST_OF_QUERY, multiplier: last }),
    resolve: ({ name }, args, { platform, caller }) => historyOf(platform, caller(), { domain: name, ...args }),
  }),
}));
