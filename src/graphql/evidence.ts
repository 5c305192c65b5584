import type { Conflict, QualityScore } from "../engine/extract/extraction.ts";
import type { StoredEvidence } from "../services/results/results.ts";
import { builder } from "./builder.ts";

const Source = builder.enumType("Source", {
  values: {
    OVERRIDE: {},
    SCHEMA: {},
    JSON_LD: {},
    MICRODATA: {},
    RDFA: {},
    OPEN_GRAPH: {},
    PAGE: { description: "Read from the visible page without a schema." },
  },
});

const FieldStatus = builder.enumType("FieldStatus", {
  values: {
    VALID: {},
    INVALID: { description: "Filled, but it breaks its type rule. The value is null." },
    IMPLAUSIBLE: {
      description: "Plainly something else, such as a review count in the rating. Counts as empty; the value is null.",
    },
    UNSURE: { description: "Found, but with less than `minConfidence`. Counts as empty; the value is null." },
    MISSING: {},
  },
});

const ConflictRef = builder.objectRef<Conflict>("Conflict").implement({
  fields: (t) => ({ source: t.expose("source", { type: Source }), value: t.expose("value", { type: "JSON" }) }),
});

export const EvidenceRef = builder.objectRef<StoredEvidence>("Evidence").implement({
  description: "Why a field has its value, or why it has none.",
  fields: (t) => ({
    field: t.exposeString("field"),
    row: t.exposeInt("row", { nullable: true, description: "For a cell of a list, from 0." }),
    status: t.expose("status", { type: FieldStatus }),
    // These two cost nothing, so that a submission of the most pages can ask for its whole results.
    confidence: t.exposeFloat("confidence", {
      complexity: 0,
      description:
        "From 0 to 1: how often such a value is right on a site never seen before. 1 for an override, null where nothing was found and in results stored by 0.1.0.",
      nullable: true,
    }),
    value: t.expose("value", {
      complexity: 0,
      description: "The value that was found, where the status is UNSURE and the field is null.",
      type: "JSON",
      nullable: true,
    }),
    source: t.expose("source", { type: Source, nullable: true }),
    selector: t.exposeString("selector", { nullable: true }),
    raw: t.exposeString("raw", { nullable: true }),
    problem: t.exposeString("problem", {
      nullable: true,
      description: "Why a selector could not run, such as a spent work budget.",
    }),
    conflicts: t.expose("conflicts", {
      description: "Other sources that gave a different value.",
      type: [ConflictRef],
      complexity: { multiplier: 1 },
    }),
  }),
});

export const QualityScoreRef = builder.objectRef<QualityScore>("QualityScore").implement({
  description: "Each from 0 to 100.",
  fields: (t) => ({
    completeness: t.exposeFloat("completeness"),
    validation: t.exposeFloat("validation"),
    composite: t.exposeFloat("composite"),
  }),
});
