import { type Field, pinnedSourceOf } from "../fields/field.ts";
import { bestOf, sameValue } from "../fields/reading.ts";
import { detach } from "../page/html/text.ts";
import { byOrigin, type Candidate, isMarkup, isSelected, sourceOf } from "../scoring/candidate.ts";
import type { Json } from "../values/json.ts";
import type { Conflict, Evidence } from "./extraction.ts";
import type { ResolvedField } from "./resolve.ts";

/** A field's value and the reason for it. Neither holds anything of the page. */
export interface Answer {
  field: Field;
  value: Json;
  evidence: Evidence;
}

/** In characters. The value holds a long text in full, so its evidence need not. */
const MAX_RAW = 1000;

export function detached(value: Json): Json {
  if (typeof value === "string") return detach(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(detached);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, detached(inner)]));
}

export function rounded(confidence: number): number {
  return Math.floor(confidence * 1000) / 1000;
}

/** What each other source says instead. A finder offers every trap too, so only a value that the page alone would give counts. */
function conflictsOf({ field, candidates, pools }: ResolvedField, chosen: Candidate): Conflict[] {
  const stated = candidates
    .filter((one) => one.status === "VALID" && (isMarkup(one) || isSelected(one)))
    .sort(byOrigin);
  const shown = pools.filter(({ score }) => score > 0).flatMap((pool) => pool.candidates);
  const sources = new Set([sourceOf(chosen.origin)]);
  return [...stated, ...shown]
    .filter(({ origin }) => !sources.has(sourceOf(origin)) && sources.add(sourceOf(origin)))
    .filter(({ value }) => "kind" in field && !sameValue(field, chosen.value, value))
    .map(({ origin, value }) => ({ source: sourceOf(origin), value: detached(value) }));
}

/** Why a field has no value: its override, else the failure that says most, else a selector that was tried. */
function failureOf({ field, candidates }: ResolvedField): Candidate | undefined {
  const pinned = pinnedSourceOf(field);
  const failures = candidates
    .filter(({ origin, status }) => status !== "VALID" && (!pinned || sourceOf(origin) === pinned))
    .sort(byOrigin);
  return (
    failures.find(({ origin }) => origin === "OVERRIDE") ??
    bestOf(failures) ??
    failures.find(({ selector }) => selector)
  );
}

/** The likeliest value, or null if it has less than `minConfidence`. */
export function answerOf(resolved: ResolvedField, minConfidence: number, row: number | null = null): Answer {
  const { field, candidates, pools } = resolved;
  const [best] = pools;
  const isSure = best !== undefined && best.confidence >= minConfidence;
  const failure = isSure ? undefined : failureOf(resolved);
  // A value that breaks the field's rule lowers the validation score, so a mere guess does not hide it.
  const shown = best && failure?.status !== "INVALID" ? best.candidates[0] : failure;
  const isValue = best !== undefined && shown === best.candidates[0];
  const problem = candidates.find((candidate) => candidate.problem)?.problem;
  const evidence: Evidence = {
    field: field.name,
    row,
    status: isValue && !isSure ? "UNSURE" : (shown?.status ?? "MISSING"),
    confidence: isValue ? rounded(best.confidence) : null,
    // An override is why a field stays empty. Without one, every source came up empty, and none is named.
    source: shown && (shown.status !== "MISSING" || shown.origin === "OVERRIDE") ? sourceOf(shown.origin) : null,
    selector: shown?.selector ? detach(shown.selector) : null,
    raw: shown?.raw ? detach(shown.raw.slice(0, MAX_RAW).replace(/\p{Surrogate}$/u, "")) : null,
    conflicts: isValue ? conflictsOf(resolved, best.candidates[0]) : [],
    ...(isValue && !isSure && { value: detached(best.value) }),
    ...(problem && { problem }),
  };
  return { field, value: isSure ? detached(best.value) : null, evidence };
}
