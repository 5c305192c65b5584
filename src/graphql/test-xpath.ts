import type { SelectorTrace } from "../engine/extract/trial.ts";
import type { TracedStep } from "../engine/selectors/xpath/index.ts";
import {
  findLayoutSamples,
  MAX_LAYOUT_SAMPLES,
  testXPath,
  type XPathTestOutcome,
} from "../services/schemas/test-xpath.ts";
import { AttributeInput, SelectorRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK, COST_OF_QUERY } from "./costs.ts";
import { EvidenceRef, QualityScoreRef } from "./evidence.ts";
import { optionalId } from "./global-ids.ts";
import { existing } from "./loaders.ts";
import { PageTypeEnum, siteInputFields } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { DomainRef, JobRef } from "./refs.ts";

const TracedStepRef = builder.objectRef<TracedStep>("TracedStep").implement({
  fields: (t) => ({
    step: t.exposeString("step"),
    count: t.exposeInt("count", { description: "The nodes left after it." }),
  }),
});

const SelectorTraceRef = builder.objectRef<SelectorTrace>("SelectorTrace").implement({
  description: "How one selector fared, whether or not an earlier one gave the value.",
  fields: (t) => ({
    field: t.exposeString("field"),
    selector: t.expose("selector", { type: SelectorRef }),
    rows: t.exposeInt("rows", { nullable: true, description: "How many rows `within` selected." }),
    matches: t.exposeInt("matches"),
    elements: t.exposeStringList("elements", {
      description: "The elements of the first 100 matches, as absolute XPaths of positions. A computed text has none.",
    }),
    steps: t.expose("steps", {
      description: "Of an XPath that matched nothing, in the first row; or of `within`, if that selected none.",
      type: [TracedStepRef],
    }),
    lostAt: t.exposeString("lostAt", { nullable: true, description: "The first step that left no node." }),
  }),
});

const TestXPathInput = builder.inputType("TestXPathInput", {
  fields: (t) => ({
    ...siteInputFields(t),
    jobId: t.id({
      description: "By default the organization's latest completed page of that page type, else of the domain.",
    }),
    attributes: t.field({ type: [AttributeInput], required: true }),
  }),
});

const TestXPathPayload = payloadType<XPathTestOutcome>("TestXPathPayload", (t) => ({
  values: t.field({ type: "JSON", nullable: true, resolve: ({ trial }) => trial?.values }),
  evidence: t.field({ type: [EvidenceRef], resolve: ({ trial }) => trial?.evidence ?? [] }),
  qualityScore: t.field({
    description: "Over the given attributes alone.",
    type: QualityScoreRef,
    nullable: true,
    resolve: ({ trial }) => trial?.qualityScore,
  }),
  traces: t.field({ type: [SelectorTraceRef], resolve: ({ trial }) => trial?.traces ?? [] }),
  job: t.expose("job", { type: JobRef, nullable: true }),
}));

builder.mutationField("testXPath", (t) =>
  t.field({
    description: "Runs attributes on a page that is already stored. Synchronous; changes nothing.",
    type: TestXPathPayload,
    args: { input: t.arg({ type: TestXPathInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) =>
      testXPath(platform, caller(), {
        ...input,
        jobId: optionalId("Job", input.jobId),
      }),
  }),
);

builder.objectField(DomainRef, "layoutSamples", (t) =>
  t.field({
    description: `Pages on which to test a selector: the newest of each of the ${MAX_LAYOUT_SAMPLES} commonest layouts.`,
    type: [JobRef],
    args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
    complexity: { field: 10 * COST_OF_QUERY, multiplier: MAX_LAYOUT_SAMPLES },
    resolve: async ({ name }, { pageType }, { platform, caller, load }) =>
      (await findLayoutSamples(platform, caller(), name, pageType)).map((id) => existing(load.job(id))),
  }),
);
