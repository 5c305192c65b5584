import { type Field, pinnedSourceOf, type ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { isOwn, occurrencesOf } from "../fields/occurrences.ts";
import { bestOf, readRaw, sameValue } from "../fields/reading.ts";
import type { Page } from "../page/html/page.ts";
import { detach } from "../page/html/text.ts";
import type { Conflict, Evidence, Json, Values } from "./extraction.ts";
import { byTrust, type Finding, isChosen, sourceOf } from "./sources.ts";

/** A field's value and the reason for it. Neither holds anything of the page. */
export interface Verdict {
  field: Field;
  value: Json;
  evidence: Evidence;
}

/** What a field's value was taken from, and all that was found for it. */
interface Choice {
  chosen: Finding;
  findings: Finding[];
}

/** In characters. The value holds a long text in full, so its evidence need not. */
const MAX_RAW = 1000;

function isVisible({ origin }: Finding): boolean {
  return origin === "DISCOVERED" || origin === "PAGE";
}

function isShownAsOwn(field: ValueField, value: Json, page: Page): boolean {
  return occurrencesOf(field.kind, value as Scalar, page).some((node) => isOwn(field, node, page));
}

/**
 * The visible finding that beats the markup, if the page plainly contradicts it: nowhere does a visitor see the
 * markup's value as the item's own. Where they do, it is more likely the selector that has strayed.
 */
function contradiction(field: ValueField, markup: Finding, findings: Finding[], page: Page): Finding | undefined {
  if (!field.volatile || isChosen(markup.origin) || isVisible(markup)) return undefined;
  const seen = findings.find((finding) => isVisible(finding) && finding.status === "VALID");
  if (!seen || sameValue(field, seen.value, markup.value)) return undefined;
  const preferred = field.prefers?.(markup.value, seen.value, page);
  if (preferred) return preferred === "shown" ? seen : undefined;
  return isShownAsOwn(field, markup.value, page) ? undefined : seen;
}

/** Rules out the values that make no sense beside the earlier fields', and those that markup has only for want of one. */
function vetted(field: ValueField, findings: Finding[], earlier: Values, page: Page): Finding[] {
  const showsNone = !findings.some((finding) => isVisible(finding) && finding.status === "VALID");
  const isStandIn = ({ origin, value }: Finding): boolean =>
    showsNone && !isChosen(origin) && !!field.isStandIn?.(value, page) && !isShownAsOwn(field, value, page);
  const isSenseless = (finding: Finding): boolean =>
    field.fits?.(finding.value, earlier) === false || isStandIn(finding);
  return findings.map((finding) =>
    finding.status === "VALID" && isSenseless(finding) ? { ...finding, status: "IMPLAUSIBLE", value: null } : finding,
  );
}

/** The chosen whole, unless the page shows the same value in a text that belies what its markup says of the part. */
function witnessOf(field: ValueField, { chosen, findings }: Choice, parts: Finding[], page: Page): Finding {
  const seen = findings.find((finding) => isVisible(finding) && finding.value === chosen.value);
  const stated = parts.find(({ origin, status }) => origin === chosen.origin && status === "VALID");
  if (!seen || !stated || isChosen(chosen.origin) || isVisible(chosen)) return chosen;
  return field.isBelied?.(stated.value, seen.raw ?? "", page) ? seen : chosen;
}

/** Puts first what goes with the chosen whole, so that a price is never given another source's currency. */
function alongside(field: ValueField, whole: Finding, findings: Finding[], page: Page): Finding[] {
  const inText = readRaw(field.kind, { text: whole.raw ?? "", selector: whole.selector ?? undefined }, page);
  const first = findings.filter(({ origin }) => isChosen(origin) || origin === whole.origin);
  const read = inText.status === "VALID" ? [{ ...inText, origin: whole.origin }] : [];
  return [...first, ...read, ...findings.filter((finding) => !first.includes(finding))];
}

function detached(value: Json): Json {
  if (typeof value === "string") return detach(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(detached);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, detached(inner)]));
}

function conflictsWith(field: Field, chosen: Finding | undefined, findings: Finding[]): Conflict[] {
  if (chosen?.status !== "VALID" || findings.length === 1) return [];
  return findings
    .filter((other) => other.status === "VALID" && other.origin !== chosen.origin)
    .filter((other, at, all) => all.findIndex(({ origin }) => origin === other.origin) === at)
    .filter((other) => !sameValue(field, chosen.value, other.value))
    .map((other) => ({ source: sourceOf(other.origin), value: detached(other.value) }));
}

function verdictOf(field: Field, chosen: Finding | undefined, findings: Finding[], row: number | null): Verdict {
  const problem = findings.find((finding) => finding.problem)?.problem;
  const evidence: Evidence = {
    field: field.name,
    row,
    status: chosen?.status ?? "MISSING",
    // An override is why a field stays empty. Without one, every source came up empty, and none is named.
    source: chosen && (chosen.status !== "MISSING" || chosen.origin === "OVERRIDE") ? sourceOf(chosen.origin) : null,
    selector: chosen?.selector ? detach(chosen.selector) : null,
    raw: chosen?.raw ? detach(chosen.raw.slice(0, MAX_RAW).replace(/\p{Surrogate}$/u, "")) : null,
    conflicts: conflictsWith(field, chosen, findings),
    ...(problem && { problem }),
  };
  return { field, value: detached(chosen?.value ?? null), evidence };
}

/** Chooses among the sources for each field of a page, or of one of its rows. */
export function choose(
  fields: Field[],
  findingsFor: (field: Field) => Finding[],
  page: Page,
  row: number | null = null,
): Verdict[] {
  const settled = new Map<string, Choice>();
  const earlier: Values = Object.create(null);
  return fields.map((field) => {
    let findings = findingsFor(field).sort(byTrust);
    if (findings.length === 0 && !("kind" in field && field.partOf)) return verdictOf(field, undefined, findings, row);
    const override = findings.find(({ origin }) => origin === "OVERRIDE");
    if ("kind" in field) {
      const whole = field.partOf ? settled.get(field.partOf) : undefined;
      if (whole) findings = alongside(field, witnessOf(field, whole, findings, page), findings, page);
      findings = vetted(field, findings, earlier, page);
    }
    const pinned = pinnedSourceOf(field);
    const eligible = findings.filter(({ origin }) => !pinned || sourceOf(origin) === pinned);
    // With nothing found, a selector that was tried is the best account of why.
    let chosen = override ?? bestOf(eligible) ?? eligible.find(({ selector }) => selector);
    if (chosen?.status === "VALID") {
      // The whole page cannot speak for one row.
      if ("kind" in field && row === null) chosen = contradiction(field, chosen, eligible, page) ?? chosen;
      settled.set(field.name, { chosen, findings });
      earlier[field.name] = chosen.value;
    }
    return verdictOf(field, chosen, findings, row);
  });
}
