import { styleText } from "node:util";
import type { Evidence, Extraction, Json } from "../../engine/extract/extraction.ts";
import { printable } from "./messages.ts";

const GAP = "  ";
const ORIGIN_WIDTH = "OPEN_GRAPH 0.99".length;

function shown(value: Json | undefined): string {
  if (value === null || value === undefined) return "-";
  if (typeof value !== "object") return printable(String(value));
  const filled = Object.values(value).filter((item) => item !== null);
  if (filled.length === 0) return "-";
  return Array.isArray(value) ? `(${value.length}) ${value.map(shown).join(" | ")}` : filled.map(shown).join(" ");
}

function fitted(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width);
}

/** Rounded down, so that a value never seems to reach a threshold that it misses. */
function twoPlaces(confidence: number | null | undefined): string {
  return typeof confidence === "number" ? (Math.floor(confidence * 100 + 1e-9) / 100).toFixed(2) : "";
}

/** A value's source and confidence. */
function originOf({ status, source, confidence }: Evidence): string {
  return status === "MISSING" ? "" : `${(source ?? "").padEnd("OPEN_GRAPH".length)} ${twoPlaces(confidence)}`;
}

function remarkOn({ status, value, raw, problem, conflicts }: Evidence): string[] {
  const remarks = conflicts.map(({ source, value }) => `${source} says ${shown(value)}`);
  if (status === "INVALID" || status === "IMPLAUSIBLE") remarks.push(`${status}: ${shown(raw)}`);
  if (status === "UNSURE") remarks.push(`UNSURE: ${shown(value)}`);
  return problem ? [...remarks, problem] : remarks;
}

function fieldLines({ values, evidence }: Extraction, fields: Evidence[], width: number): string[] {
  const nameWidth = Math.max(...evidence.map(({ field }) => field.length));
  const valueWidth = Math.max(20, width - nameWidth - ORIGIN_WIDTH - 3 * GAP.length);
  return fields.flatMap((entry) => {
    const lead = `${entry.field.padEnd(nameWidth)}${GAP}${styleText("dim", originOf(entry).padEnd(ORIGIN_WIDTH))}${GAP}`;
    const indent = " ".repeat(nameWidth + ORIGIN_WIDTH + 2 * GAP.length);
    return [
      lead + fitted(shown(values[entry.field]), valueWidth).trimEnd(),
      ...remarkOn(entry).map((remark) => indent + styleText("yellow", fitted(remark, valueWidth).trimEnd())),
    ];
  });
}

/** The filled columns side by side; the wide ones share what the narrow ones leave. */
function rowLines({ values }: Extraction, columns: Evidence[], width: number): string[] {
  const table = columns.map(({ field, source, confidence }) => [
    field,
    `${source ?? ""} ${twoPlaces(confidence)}`,
    ...(values[field] as Json[]).map(shown),
  ]);
  const needs = table.map((cells) => cells.reduce((widest, cell) => Math.max(widest, cell.length), 0));
  let cap = width;
  while (cap > 8 && needs.reduce((sum, need) => sum + Math.min(need, cap) + GAP.length, 0) > width) cap--;
  return (table[0] ?? []).map((_cell, row) => {
    const line = table
      .map((cells, at) => fitted(cells[row] ?? "", Math.min(needs[at] ?? 0, cap)))
      .join(GAP)
      .trimEnd();
    return row < 2 ? styleText(row === 0 ? "bold" : "dim", line) : line;
  });
}

/** An extraction for a terminal: each field with its source and confidence, then the rows. Empty extras are left out. */
export function tableOf(heading: string, extraction: Extraction, extras: ReadonlySet<string>, width: number): string {
  const { evidence, qualityScore, values, pageTypeConfidence } = extraction;
  const withCells = new Set(evidence.filter(({ row }) => row !== null).map(({ field }) => field));
  const entries = evidence.filter(
    ({ row, field, status }) => row === null && (status !== "MISSING" || !extras.has(field)),
  );
  const columns = entries.filter(
    ({ field, status }) => withCells.has(field) && status === "VALID" && Array.isArray(values[field]),
  );
  const [composite, completeness, validation] = [
    qualityScore.composite,
    qualityScore.completeness,
    qualityScore.validation,
  ].map(Math.round);
  const lines = [
    ...fieldLines(
      extraction,
      entries.filter((entry) => !columns.includes(entry)),
      width,
    ),
    ...(columns.length > 0 ? ["", ...rowLines(extraction, columns, width - GAP.length)] : []),
    "",
    `score ${composite} ${styleText("dim", `(completeness ${completeness}, validation ${validation})`)}`,
    `page type confidence ${twoPlaces(pageTypeConfidence)}`,
  ];
  return [styleText("bold", printable(heading)), ...lines.map((line) => line && GAP + line), ""].join("\n");
}
