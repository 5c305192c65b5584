import { statusOfMost } from "../../fields/reading.ts";
import { type Answer, answerOf, rounded } from "../evidence.ts";
import type { Evidence } from "../extraction.ts";
import type { ResolvedTable } from "./table.ts";

/** A column's cells as one list, with evidence for the whole and for each cell. */
export interface ColumnAnswer extends Answer {
  cells: Evidence[];
}

/** A column has the status of most of its cells, and their mean confidence: the share of them that should be right. */
function columnOf(whole: Answer, cells: Answer[]): ColumnAnswer {
  const evidence = cells.map((cell) => cell.evidence);
  const status = statusOfMost(evidence);
  const typical = evidence.filter((cell) => cell.status === status);
  const { value: _unsure, ...first } = typical[0] ?? whole.evidence;
  const sum = typical.reduce((total, { confidence }) => total + (confidence ?? 0), 0);
  const confidence = first.confidence && rounded(sum / typical.length);
  const problem = [whole.evidence, ...evidence].find((cell) => cell.problem)?.problem;
  return {
    field: whole.field,
    value: cells.length > 0 ? cells.map((cell) => cell.value) : null,
    evidence: { ...first, confidence, row: null, raw: null, conflicts: [], ...(problem && { problem }) },
    cells: evidence,
  };
}

/** Index-aligned columns: a missing cell is a null in its place. */
export function columnsOf({ columns, rows }: ResolvedTable, minConfidence: number): ColumnAnswer[] {
  return columns.map((whole, at) =>
    columnOf(
      answerOf(whole, minConfidence),
      rows.flatMap(({ cells }, row) => (cells[at] ? answerOf(cells[at], minConfidence, row) : [])),
    ),
  );
}
