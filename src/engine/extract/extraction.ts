import type { FieldStatus, Source } from "../fields/field.ts";
import type { Json, Values } from "../values/json.ts";

export type { FieldStatus, Json, Source, Values };

export interface Conflict {
  source: Source;
  value: Json;
}

/** Why a field has its value, or why it has none. */
export interface Evidence {
  field: string;
  /** For a cell of a list, from 0. */
  row: number | null;
  status: FieldStatus;
  /** From 0 to 1: how often such a value is right on a site never seen before. 1 for an override, null with no value. */
  confidence: number | null;
  /** The value that was found, where it is UNSURE and the field is null. */
  value?: Json;
  source: Source | null;
  selector: string | null;
  raw: string | null;
  /** Other sources that gave a different value. */
  conflicts: Conflict[];
  /** Why one of the field's selectors could not run, such as a spent work budget. */
  problem?: string;
}

/** Each from 0 to 100. */
export interface QualityScore {
  completeness: number;
  validation: number;
  composite: number;
}

/** Plain data that holds nothing of its page. */
export interface Extraction<Fields = Values> {
  values: Fields;
  evidence: Evidence[];
  qualityScore: QualityScore;
  /** From 0 to 1: how likely the page is to be of the type that it was read as. */
  pageTypeConfidence: number;
}
