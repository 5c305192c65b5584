import { itemsOfType, listResults, type Result, type Warning } from "../services/results/results.ts";
import { specOf } from "../services/runtime/page-types.ts";
import { evidenceOf } from "../services/schemas/schemas.ts";
import { builder } from "./builder.ts";
import { connectionOf, sizeOfConnection } from "./connections.ts";
import { COST_OF_JSON, COST_OF_RESULT } from "./costs.ts";
import { CustomFieldRef } from "./custom-field.ts";
import { EvidenceRef, QualityScoreRef } from "./evidence.ts";
import { withLocalWorkflowIds } from "./global-ids.ts";
import { existing } from "./loaders.ts";
import { PageData, pageDataOf } from "./page-data.ts";
import { PageTypeEnum } from "./page-type.ts";
import { JobRef, ResultRef, SchemaRef } from "./refs.ts";

const WarningCode = builder.enumType("ResultWarningCode", {
  values: {
    REDIRECTED: { description: "A redirect led to another path." },
    SKU_CHANGED: { description: "The URL last showed another SKU." },
    CURRENCY_CHANGED: { description: "The URL last showed another currency." },
    NEEDS_RENDERING: { description: "The page is an empty shell that scripts fill in." },
    ROWS_LEFT_OUT: { description: "A list has more rows than its page showed, and no next page." },
    OTHER_PAGE_TYPE: { description: "The page is probably of another type than the one asked for." },
  },
});

const WarningRef = builder.objectRef<Warning>("ResultWarning").implement({
  description: "A reason to doubt that the page is the one that the caller meant.",
  fields: (t) => ({ code: t.expose("code", { type: WarningCode }), message: t.exposeString("message") }),
});

builder.node(ResultRef, {
  id: { resolve: (result) => result.id },
  loadWithoutCache: (id, { load }) => load.result(id),
  fields: (t) => ({
    job: t.field({ type: JobRef, resolve: (result, _args, { load }) => existing(load.job(result.jobId)) }),
    revision: t.exposeInt("revision", {
      description: "Starts at 1. Extracting the stored page again makes a new Result only if a value changes.",
    }),
    pageType: t.expose("pageType", { type: PageTypeEnum, description: "What the page was read as." }),
    pageTypeConfidence: t.exposeFloat("pageTypeConfidence", {
      description: "From 0 to 1: how likely the page is to be of that type. Null for a result stored by 0.1.0.",
      nullable: true,
    }),
    data: t.field({
      type: PageData,
      complexity: COST_OF_RESULT,
      resolve: ({ pageType, fieldValues }, _args, { platform, caller, specs }) => {
        const known = specs.get(pageType);
        if (known) return pageDataOf(known, fieldValues);
        // A subscription may be older than the type.
        return specOf(platform.db, caller().organizationId, pageType).then((spec) => pageDataOf(spec, fieldValues));
      },
    }),
    values: t.expose("fieldValues", {
      description: "Every field by its snake_case name, custom ones too. Rows appear as index-aligned arrays.",
      type: "JSON",
      complexity: COST_OF_JSON,
    }),
    value: t.field({
      description: "One field of `values`.",
      type: "JSON",
      nullable: true,
      args: { field: t.arg.string({ required: true }) },
      resolve: ({ fieldValues }, { field }) => (Object.hasOwn(fieldValues, field) ? fieldValues[field] : null),
    }),
    customFields: t.field({
      type: [CustomFieldRef],
      resolve: ({ customFields, fieldValues }) =>
        customFields.map((field) => ({ ...field, value: fieldValues[field.name] ?? null })),
    }),
    evidence: t.field({ type: [EvidenceRef], resolve: evidenceOf }),
    qualityScore: t.expose("qualityScore", { type: QualityScoreRef }),
    warnings: t.expose("warnings", { type: [WarningRef], complexity: { multiplier: 1 } }),
    schemas: t.field({
      description: "The shared and private versions that were used.",
      type: [SchemaRef],
      complexity: { multiplier: 2 },
      resolve: (result, _args, { load }) => result.schemaIds.map((id) => existing(load.schema(id))),
    }),
    structuredData: t.field({
      description: "The schema.org items of the page in one JSON-LD-like shape, references resolved.",
      type: ["JSON"],
      complexity: COST_OF_JSON,
      args: { type: t.arg.string({ description: "Only items of this type or a subtype, at any depth." }) },
      resolve: async (result, { type }, { load }) => {
        const { structuredData } = await existing(load.structuredData(result.id));
        return type ? itemsOfType(structuredData, type) : structuredData;
      },
    }),
    fetchedAt: t.expose("fetchedAt", { type: "DateTime", description: "When the page was fetched or uploaded." }),
    goneAt: t.field({
      description:
        "Since when its URL has been gone: the first fetch after the URL's latest result to get a 404, a 410, a not-found notice or the home page. Null once the URL gives a result again.",
      type: "DateTime",
      nullable: true,
      resolve: async ({ url }, _args, { load }) => (await load.goneUrl(url))?.goneAt,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

const ResultFilter = builder.inputType("ResultFilter", {
  fields: (t) => ({
    domain: t.string(),
    pageType: t.field({ type: PageTypeEnum }),
    url: t.string({ description: "The URL that was submitted. Its scheme and www. may be left out together." }),
    since: t.field({ type: "DateTime", description: "Pages fetched or uploaded at or after this time." }),
    until: t.field({ type: "DateTime", description: "Pages fetched or uploaded before this time." }),
    workflowId: t.id(),
    runId: t.id(),
    latestPerUrl: t.boolean(),
  }),
});

builder.queryField("results", (t) =>
  t.connection(
    {
      description: "Each job's newest revision, the latest fetch first.",
      type: ResultRef,
      args: { filter: t.arg({ type: ResultFilter }) },
      complexity: (args) => ({ field: sizeOfConnection(args) * COST_OF_RESULT, multiplier: sizeOfConnection(args) }),
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<Result>(
          args,
          (result) => result.fetchId,
          (slice) => listResults(platform, caller(), withLocalWorkflowIds(args.filter), slice),
        ),
    },
    { name: "ResultConnection" },
    { name: "ResultEdge" },
  ),
);
