import type { Element } from "../page/html/nodes.ts";
import type { ScoredPool } from "../scoring/model.ts";
import type { PageReading } from "./read-page.ts";

/** The values that a field may have on a page, or in one of its rows. */
export interface Cell {
  row?: Element;
  pools: ScoredPool[];
}

/** One for a field of the page, and for a column one for each row. */
export function cellsIn({ fields, tables }: PageReading, name: string): Cell[] {
  const own = fields.find(({ field }) => field.name === name);
  if (own) return [{ pools: own.pools }];
  const rows = tables.find(({ columns }) => columns.some(({ field }) => field.name === name))?.rows ?? [];
  return rows.map(({ node, cells }) => ({
    row: node?.kind === "element" ? node : undefined,
    pools: cells.find(({ field }) => field.name === name)?.pools ?? [],
  }));
}

/** The values that the cells are given at this confidence. */
export function chosenIn(cells: Cell[], minConfidence = 0.5): ScoredPool[] {
  return cells.flatMap(({ pools: [best] }) => (best && best.confidence >= minConfidence ? best : []));
}
