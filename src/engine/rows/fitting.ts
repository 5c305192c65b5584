import { contains } from "../html/nodes.ts";
import { align } from "./aligning.ts";
import type { Grid, GridRow } from "./grids.ts";

/** A selector that fills this many times the rows that the cues see has found a list of which they saw a corner. */
const OUTNUMBERING = 2;

function isFilled({ cells }: GridRow): boolean {
  return [...cells.values()].some(({ status }) => status === "VALID");
}

function holds(outer: GridRow, inner: GridRow | undefined): boolean {
  return outer.node !== undefined && inner?.node !== undefined && contains(outer.node, inner.node);
}

/**
 * What is left of a discovered column beside the rows that the page shows. On a layout that its samples did not have,
 * a selector also matches advertisements and menus, or a box that holds several rows.
 */
export function fitted(discovered: Grid, shown: Grid, identity: string[]): Grid {
  const partners = align(shown, discovered, identity);
  const rows = partners.filter(
    (partner, at): partner is GridRow => partner !== undefined && !holds(partner, shown.rows[at + 1]),
  );
  const filled = discovered.rows.filter(isFilled).length;
  const isNamed = identity.some((column) => discovered.rows[0]?.cells.has(column));
  const seesMore = filled > shown.rows.length * OUTNUMBERING && filled * OUTNUMBERING > discovered.rows.length;
  return isNamed && seesMore ? discovered : { ...discovered, rows: [...new Set(rows)] };
}
