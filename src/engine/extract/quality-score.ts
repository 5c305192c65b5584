import type { FieldStatus, QualityScore } from "./extraction.ts";

/** The three scores, from the status of each scored field. */
export function qualityScoreOf(statuses: FieldStatus[]): QualityScore {
  const valid = statuses.filter((status) => status === "VALID").length;
  const filled = valid + statuses.filter((status) => status === "INVALID").length;
  const completeness = filled && (100 * filled) / statuses.length;
  const validation = filled && (100 * valid) / filled;
  return { completeness, validation, composite: (completeness + validation) / 2 };
}
