export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** Every field by its snake_case name. Rows appear as index-aligned arrays. */
export type Values = Record<string, Json>;

export type JsonRecord = { [key: string]: Json };

export function isRecord(json: Json | undefined): json is JsonRecord {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}
