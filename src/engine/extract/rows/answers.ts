import { statusOfMost } from "../../fields/reading.ts";
import { pathOf } from "../../fields/records.ts";
import { isSelected } from "../../scoring/candidate.ts";
import type { Json, Values } from "../../values/json.ts";
import { type Answer, answerOf, detached, rounded } from "../evidence.ts";
import type { Evidence } from "../extraction.ts";
import type { ResolvedField, ResolvedRow, ResolvedTable } from "../resolve.ts";

/** A column or a field of records, with evidence for the whole and for its parts. */
export interface TableAnswer extends Answer {
  parts: Evidence[];
}

/** Cells have the status of most of them, and their mean confidence: the share of them that should be right. */
function summaryOf(whole: Evidence, cells: Evidence[]): Evidence {
  const status = statusOfMost(cells);
  const typical = cells.filter((cell) => cell.status === status);
  const { value: _unsure, ...first } = typical[0] ?? whole;
  const sum = typical.reduce((total, { confidence }) => total + (confidence ?? 0), 0);
  const confidence = first.confidence && rounded(sum / typical.length);
  const problem = [whole, ...cells].find((cell) => cell.problem)?.problem;
  return { ...first, field: whole.field, confidence, row: null, raw: null, conflicts: [], ...(problem && { problem }) };
}

/** Index-aligned columns: a missing cell is a null in its place. */
export function columnsOf({ columns, rows }: ResolvedTable, minConfidence: number): TableAnswer[] {
  return columns.map((column, at) => {
    const answers = rows.flatMap(({ cells }, row) => (cells[at] ? answerOf(cells[at], minConfidence, row) : []));
    const parts = answers.map(({ evidence }) => evidence);
    const value = answers.length > 0 ? answers.map((cell) => cell.value) : null;
    return { field: column.field, value, evidence: summaryOf(answerOf(column, minConfidence).evidence, parts), parts };
  });
}

function isSure({ pools: [best], records }: ResolvedField, minConfidence: number): boolean {
  return records ? filledRows(records, minConfidence).length > 0 : (best?.confidence ?? -1) >= minConfidence;
}

/** A record with no value at all, such as a table's row of headings, is left out. */
function filledRows({ rows }: ResolvedTable, minConfidence: number): ResolvedRow[] {
  return rows.filter(({ cells }) => cells.some((cell) => isSure(cell, minConfidence)));
}

function valueOfCell(cell: ResolvedField, minConfidence: number): Json {
  if (!isSure(cell, minConfidence)) return null;
  if (!cell.records) return detached(cell.pools[0]?.value ?? null);
  const recordOf = ({ cells }: ResolvedRow): Values =>
    Object.fromEntries(cells.map((one) => [one.field.name, valueOfCell(one, minConfidence)]));
  return filledRows(cell.records, minConfidence).map(recordOf);
}

/** Of each field of the records, and of each cell. Inner records are counted through all the outer ones. */
function evidenceIn(owner: string, { columns, rows }: ResolvedTable, minConfidence: number): Evidence[] {
  return columnsOf({ columns, rows }, minConfidence).flatMap(({ field, evidence, parts }, at) => {
    const path = pathOf(owner, field.name);
    const inner = columns[at]?.records;
    if (!inner) return [evidence, ...parts].map((one) => ({ ...one, field: path }));
    const innerRows = rows.flatMap(({ cells }) => filledRows(cells[at]?.records ?? inner, minConfidence));
    return evidenceIn(path, { ...inner, rows: innerRows }, minConfidence);
  });
}

function hasSelectors({ columns }: ResolvedTable): boolean {
  return columns.some(({ candidates, records }) => (records ? hasSelectors(records) : candidates.some(isSelected)));
}

/**
 * The records as objects, in which a missing cell is a null. An extra that nobody selected, such as a document's links,
 * has evidence only for the whole, taken from each record's first value.
 */
export function recordsOf(resolved: ResolvedField, records: ResolvedTable, minConfidence: number): TableAnswer {
  const { field } = resolved;
  const filled = filledRows(records, minConfidence);
  const isDetailed = !field.extra || hasSelectors(records);
  const parts = isDetailed ? evidenceIn(field.name, { ...records, rows: filled }, minConfidence) : [];
  const judged = (filled.length > 0 ? filled : records.rows).flatMap(({ cells }) => {
    const given = cells.filter((cell) => !cell.records && (filled.length === 0 || isSure(cell, minConfidence)));
    return given.slice(0, isDetailed ? undefined : 1).map((cell) => answerOf(cell, minConfidence).evidence);
  });
  const cells = judged.length > 0 ? judged : parts;
  const evidence = summaryOf(answerOf(resolved, minConfidence).evidence, cells);
  return {
    field,
    value: valueOfCell(resolved, minConfidence),
    evidence,
    parts: parts.filter(({ row }) => row !== null),
  };
}
