import type { PageReading } from "../../src/engine/extract/read-page.ts";
import type { Extraction, Json } from "../../src/engine/index.ts";
import { definitionOf } from "../../src/engine/page-types/index.ts";
import { type Case, usableLabels } from "../accuracy/corpus.ts";
import { judge } from "../accuracy/judging.ts";
import type { Example } from "./examples.ts";
import { siteOf } from "./folds.ts";

/** A page's rows are much alike, so together they count as this many examples. */
const PAGE_WEIGHT = 4;

/** Undefined where the case has no label for the column. */
function columnLabel(one: Case, column: string): Json[] | undefined {
  const label = usableLabels(one)[column];
  return Array.isArray(label) ? label : undefined;
}

function isSame(one: Case, column: string, label: Json | undefined, value: Json): boolean {
  return judge({ ...one, expected: { [column]: [label ?? null] } }, { [column]: [value] }, column)?.right === 1;
}

/** The place among the labelled rows of a row that may have these values, or -1. The column that fits fewest decides. */
function labelledRow(one: Case, valuesOf: (column: string) => Json[]): number {
  const matches = (definitionOf(one.pageType).list?.identity ?? []).map((column) =>
    (columnLabel(one, column) ?? []).flatMap((label, place) =>
      valuesOf(column).some((value) => isSame(one, column, label, value)) ? place : [],
    ),
  );
  return matches.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0]?.[0] ?? -1;
}

/** One choice for each labelled cell. A row that is not the list's is the row finder's fault, and no example. */
export function cellExamples(one: Case, { tables: [table] }: PageReading, columns: string[]): Example[] {
  return (table?.rows ?? []).flatMap(({ cells }, _, { length }) => {
    const poolsOf = (column: string) => cells.find(({ field }) => field.name === column)?.pools ?? [];
    const place = labelledRow(one, (column) => poolsOf(column).map(({ value }) => value));
    return columns.flatMap((field) => {
      const labels = columnLabel(one, field);
      if (place < 0 || !labels || poolsOf(field).length === 0) return [];
      const rivals = poolsOf(field).map(({ description, value }) => ({
        description,
        isRight: isSame(one, field, labels[place], value),
      }));
      return { field, site: siteOf(one), weight: PAGE_WEIGHT / length, rivals };
    });
  });
}

/** The likeliest value of each cell of a labelled column, however unsure. In a row that is not the list's it is wrong. */
export function cellGuesses(
  one: Case,
  { values, evidence }: Extraction,
  column: string,
): { confidence: number; right: boolean }[] {
  const labels = columnLabel(one, column);
  const valueAt = (name: string, row: number): Json => (values[name] as Json[] | null)?.[row] ?? null;
  return evidence.flatMap(({ field, row, confidence, value }) => {
    if (!labels || field !== column || row === null || confidence === null) return [];
    const place = labelledRow(one, (name) => [valueAt(name, row)]);
    return { confidence, right: isSame(one, column, labels[place], value ?? valueAt(column, row)) };
  });
}
