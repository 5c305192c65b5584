import { MAX_OTHER_JOBS, type SelectorSuggestion, suggestSelectors } from "../services/schemas/suggest-selectors.ts";
import { AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { localId } from "./global-ids.ts";
import { PageTypeEnum, ValueTypeEnum } from "./page-type.ts";
import { payloadType } from "./payloads.ts";

const SuggestSelectorsInput = builder.inputType("SuggestSelectorsInput", {
  fields: (t) => ({
    jobId: t.id({ required: true }),
    pageType: t.field({ type: PageTypeEnum, required: true, defaultValue: "PRODUCT" }),
    field: t.string({ required: true }),
    type: t.field({
      description: "Of a field that the page type lacks.",
      type: ValueTypeEnum,
      required: true,
      defaultValue: "TEXT",
    }),
    element: t.string({
      description: "The element that shows the value, as an absolute XPath of positions, such as /*[1]/*[2]/*[5].",
      required: true,
    }),
    text: t.string({
      description: "Of the element's own text nodes, the one that was pointed at. Without it, all its text is meant.",
    }),
    word: t.string({
      description: "Of that text, the word under the pointer. It picks a part of a line with several.",
    }),
    selection: t.string({ description: "Of that text, exactly the words that are the value." }),
    otherJobIds: t.idList({
      description: `Up to ${MAX_OTHER_JOBS} more pages of the site, on which the selectors should hold too.`,
      required: true,
      defaultValue: [],
    }),
  }),
});

const SuggestSelectorsPayload = payloadType<SelectorSuggestion>("SuggestSelectorsPayload", (t) => ({
  attribute: t.expose("attribute", { type: AttributeRef, nullable: true }),
}));

builder.mutationField("suggestSelectors", (t) =>
  t.field({
    description: "Finds sturdy selectors for one element of a stored page. Synchronous; changes nothing.",
    type: SuggestSelectorsPayload,
    args: { input: t.arg({ type: SuggestSelectorsInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) =>
      suggestSelectors(platform, caller(), {
        ...input,
        jobId: localId("Job", input.jobId),
        otherJobIds: input.otherJobIds.map((id) => localId("Job", id)),
      }),
  }),
);
