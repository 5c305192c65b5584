import type { Found, Raw, Signals, Source, ValueField } from "../fields/field.ts";
import { rawsIn } from "../fields/field.ts";
import { type Outcome, readField } from "../fields/reading.ts";
import type { Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";

/**
 * Where a candidate comes from. This is no rank: where several give one value, it only says whose spelling of it is
 * reported.
 */
const ORIGINS = [
  "OVERRIDE",
  "TAUGHT",
  "JSON_LD",
  "MICRODATA",
  "RDFA",
  "DISCOVERED",
  "PAGE",
  "STATE",
  "META",
  "OPEN_GRAPH",
  "URL",
] as const;

export type Origin = (typeof ORIGINS)[number];

/** What a finder offers as one candidate: a text or a node, or `items`, such as the names of one byline. */
export type Finding = (Raw | { items: Found; node?: Node; signals?: Signals }) & {
  /** By default the visible page. STATE is the data in its scripts, and META its `meta` and `link` tags. */
  origin?: Exclude<Origin, "OVERRIDE" | "TAUGHT" | "DISCOVERED">;
};

/** One possible value of a field, or a failure to read one. */
export interface Candidate extends Outcome {
  origin: Origin;
  node?: Node;
  /** What it was read from. */
  found?: Found;
  /** What its finder knows of it. */
  signals?: Signals;
  /** Why its selector could not run. */
  problem?: string;
}

export function byOrigin(a: { origin: Origin }, b: { origin: Origin }): number {
  return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin);
}

export function isSelected({ origin }: { origin: Origin }): boolean {
  return origin === "OVERRIDE" || origin === "TAUGHT" || origin === "DISCOVERED";
}

/** Whether it comes from schema.org data or Open Graph tags. */
export function isMarkup({ origin }: { origin: Origin }): boolean {
  return origin === "JSON_LD" || origin === "MICRODATA" || origin === "RDFA" || origin === "OPEN_GRAPH";
}

export function isSchemaOrg(candidate: { origin: Origin }): boolean {
  return isMarkup(candidate) && candidate.origin !== "OPEN_GRAPH";
}

/** The API's name for an origin. */
export function sourceOf(origin: Origin): Source {
  if (origin === "TAUGHT" || origin === "DISCOVERED") return "SCHEMA";
  return origin === "STATE" || origin === "META" || origin === "URL" ? "PAGE" : origin;
}

/** Of several alternatives for one value, the first that is valid. */
export function readCandidate(field: ValueField, found: Found, origin: Origin, page: Page): Candidate {
  const { status, value, raw, selector, from = rawsIn(found)[0] } = readField(field, found, page);
  // Spelt out, as V8 makes a hidden class for each object that opens with a spread and then gains a property.
  return { status, value, raw, selector, origin, found, node: from?.node, signals: from?.signals };
}

export function candidateOf(field: ValueField, finding: Finding, page: Page): Candidate {
  const found = "items" in finding ? finding.items : [finding];
  const candidate = readCandidate(field, found, finding.origin ?? "PAGE", page);
  candidate.node = finding.node ?? candidate.node;
  candidate.signals = finding.signals ?? candidate.signals;
  return candidate;
}
