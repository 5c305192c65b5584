import { type Doubt, findDoubts, MAX_DOUBTS, SURE } from "../services/schemas/doubts.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { existing } from "./loaders.ts";
import { JobRef } from "./refs.ts";

const DoubtRef = builder.objectRef<Doubt>("Doubt").implement({
  description: `A site's field whose values have a confidence under ${SURE}. To answer it, give teachSchema the job and the right value.`,
  fields: (t) => ({
    field: t.exposeString("field"),
    job: t.field({
      description: "The newest page with such a value.",
      type: JobRef,
      resolve: ({ jobId }, _args, { load }) => existing(load.job(jobId)),
    }),
    value: t.field({
      description: "What was found there, also where the result has null.",
      type: "JSON",
      nullable: true,
      resolve: async ({ value, jobId, field }, _args, { load }) =>
        value ?? (await load.revisionsOfJob(jobId)).at(-1)?.fieldValues[field],
    }),
    confidence: t.exposeFloat("confidence"),
    pages: t.exposeInt("pages", { description: "How many URLs have such a value." }),
    expectedWrong: t.exposeFloat("expectedWrong", {
      description: "How many of those are wrong, by their confidences.",
    }),
  }),
});

builder.queryField("doubts", (t) =>
  t.field({
    description: `Up to ${MAX_DOUBTS}, from the newest 2,000 results, in the order of expectedWrong.`,
    type: [DoubtRef],
    args: { domain: t.arg.string() },
    complexity: { field: COST_OF_ENGINE_WORK, multiplier: MAX_DOUBTS },
    resolve: (_root, { domain }, { platform, caller }) => findDoubts(platform, caller(), domain),
  }),
);
