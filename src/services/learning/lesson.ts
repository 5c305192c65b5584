import { isDeepStrictEqual } from "node:util";
import type { SchemaRun } from "../../db/schema-runs.ts";
import type { Schema } from "../../db/schemas.ts";
import type { Site } from "../../db/sites.ts";
import type { DiscoveryMethod, FieldChange, RunReport } from "../../db/vocabulary.ts";
import type { Attribute, Selector } from "../../engine/schema/attribute.ts";
import type { Layout } from "../../engine/schema/layouts.ts";
import { mergeByName } from "../../engine/schema/merging.ts";

export type Draft = Pick<Schema, "attributes" | "discoveredBy">;

/** What a run starts from. */
export interface Study {
  run: SchemaRun;
  site: Site;
  inForce: Attribute[];
  /** Of the version in force. A refinement keeps its selectors, and so its method. */
  discoveredBy: DiscoveryMethod;
}

/** What a run comes to. */
export interface Lesson extends Pick<RunReport, "teachers" | "agreement"> {
  candidate: Draft;
  isBetter: boolean;
  reason?: string;
  /** The layouts on which whatever is in force afterwards has been verified. */
  layouts: Layout[];
  sampleCount?: number;
  healing?: { since: Date; drifting: string[]; repaired: string[]; unrepaired: string[] };
  /** Whether a model should look at what is left. */
  wantsModel?: boolean;
}

/** The fields whose selectors differ. A discovered attribute behind a taught one does not count. */
export function changesBetween(before: readonly Attribute[], after: readonly Attribute[]): FieldChange[] {
  const [old, now] = [mergeByName(before), mergeByName(after)];
  const selectorsOf = (attributes: Attribute[], field: string): Selector[] =>
    attributes.filter(({ name }) => name === field).flatMap(({ selectors }) => selectors);
  return [...new Set([...old, ...now].map(({ name }) => name))]
    .map((field) => ({ field, before: selectorsOf(old, field), after: selectorsOf(now, field) }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}
