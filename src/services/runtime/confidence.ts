import type { StoredEvidence } from "../../db/vocabulary.ts";
import { type InputPath, type UserError, userError } from "./errors.ts";

export { DEFAULT_MIN_CONFIDENCE } from "../../engine/extract/extract.ts";

type Confidence = number | null;

export function checkMinConfidence(minConfidence: number | undefined, path: InputPath): UserError[] {
  if (minConfidence === undefined || (minConfidence >= 0 && minConfidence <= 1)) return [];
  return [userError("INVALID_INPUT", path, "minConfidence is from 0 to 1, such as 0.9.")];
}

/** Shaped like a result's values: a confidence for each field, and for a column one for each row. */
export function confidenceByField(evidence: readonly StoredEvidence[]): Map<string, Confidence | Confidence[]> {
  const [fields, columns] = [new Map<string, Confidence>(), new Map<string, Confidence[]>()];
  for (const { field, row, confidence = null } of evidence) {
    if (row === null) fields.set(field, confidence);
    else {
      const cells = columns.get(field) ?? [];
      cells[row] = confidence;
      columns.set(field, cells);
    }
  }
  return new Map<string, Confidence | Confidence[]>([...fields, ...columns]);
}
