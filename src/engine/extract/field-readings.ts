import type { Element } from "../page/html/nodes.ts";
import type { ScoredPool } from "../scoring/model.ts";
import type { PageReading } from "./read-page.ts";
import type { ResolvedRow } from "./resolve.ts";

/** The values that a field may have on a page, or in one of its rows. */
export interface Cell {
  row?: Element;
  pools: ScoredPool[];
}

function cellsAmong(rows: ResolvedRow[], [name, ...inner]: string[]): Cell[] {
  return rows.flatMap(({ node, cells }) => {
    const cell = cells.find(({ field }) => field.name === name);
    if (inner.length > 0) return cellsAmong(cell?.records?.rows ?? [], inner);
    return cell ? { row: node?.kind === "element" ? node : undefined, pools: cell.pools } : [];
  });
}

/** One for a field of the page, and one for each record for a column or a path such as `reviews.author`. */
export function cellsIn({ fields, tables }: PageReading, name: string): Cell[] {
  const table = tables.find(({ columns }) => columns.some(({ field }) => field.name === name));
  return cellsAmong(table?.rows ?? [{ cells: fields }], name.split("."));
}

/** The values that the cells are given at this confidence. */
export function chosenIn(cells: Cell[], minConfidence = 0.5): ScoredPool[] {
  return cells.flatMap(({ pools: [best] }) => (best && best.confidence >= minConfidence ? best : []));
}
