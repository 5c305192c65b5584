export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** Every field by its snake_case name. Rows appear as index-aligned arrays. */
export type Values = Record<string, Json>;

export type Source = "OVERRIDE" | "SCHEMA" | "JSON_LD" | "MICRODATA" | "RDFA" | "OPEN_GRAPH" | "PAGE";

/** INVALID breaks the field's rule; IMPLAUSIBLE is plainly something else. Only VALID has a value. */
export type FieldStatus = "VALID" | "INVALID" | "IMPLAUSIBLE" | "MISSING";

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
export interface Extraction {
  values: Values;
  evidence: Evidence[];
  qualityScore: QualityScore;
}
