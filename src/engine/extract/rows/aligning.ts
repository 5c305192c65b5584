import { contains, type Node } from "../../page/html/nodes.ts";
import { lineOf } from "../../page/html/text.ts";
import { groupedBy } from "../../values/lists.ts";
import { lettersOf } from "../../values/words.ts";
import { isChosen } from "../selector-candidates.ts";
import type { Grid, GridRow } from "./grids.ts";

/** For each row of one grid, the row of another that is about the same thing. */
export type Alignment = (GridRow | undefined)[];

/** Whether a record is a part of another, on the page or in its data. */
export function isInside(inner: GridRow, outer: GridRow): boolean {
  if (inner.trail && outer.trail) return inner.trail.includes(outer.trail[0]);
  return inner.node !== undefined && outer.node !== undefined && contains(outer.node, inner.node);
}

function byPlace(rows: GridRow[], others: GridRow[]): Alignment {
  if (rows[0]?.trail && others[0]?.trail) {
    const byData = new Map(others.map((other) => [other.trail?.[0], other]));
    return rows.map(({ trail }) => byData.get(trail?.[0]));
  }
  const placed = others.filter((row): row is GridRow & { node: Node } => row.node !== undefined);
  let next = 0;
  // Both lists are in document order, so one pass over each will do.
  return rows.map(({ node }) => {
    for (let other = placed[next]; node && other; other = placed[next]) {
      const isPartner = contains(node, other.node) || contains(other.node, node);
      if (!isPartner && other.node.order > node.order) break;
      next++;
      if (isPartner) return other;
    }
    return undefined;
  });
}

export function keyOf(row: GridRow, column: string): string | undefined {
  const value = row.cells.get(column)?.value;
  return typeof value === "string" ? lettersOf(value) : undefined;
}

function byKey(rows: GridRow[], others: GridRow[], column: string): Alignment {
  const unmatched = groupedBy(others.filter((other) => keyOf(other, column)).reverse(), (other) =>
    keyOf(other, column),
  );
  return rows.map((row) => unmatched.get(keyOf(row, column))?.pop());
}

/** The rows by the last part of their address's path, where no other row has the same. */
function bySoleSlug(rows: GridRow[], column: string): Map<string, GridRow | undefined> {
  const found = new Map<string, GridRow | undefined>();
  for (const row of rows) {
    const value = row.cells.get(column)?.value;
    const path = typeof value === "string" && value.startsWith("http") ? URL.parse(value)?.pathname : undefined;
    const slug = path?.split("/").findLast(Boolean);
    if (slug?.includes("-")) found.set(slug, found.has(slug) ? undefined : row);
  }
  return found;
}

/** Words at the end of a path name one page through any category and any tracking parameters. */
function bySlug(rows: GridRow[], others: GridRow[], column: string): Alignment {
  const theirs = bySoleSlug(others, column);
  const partners = new Map([...bySoleSlug(rows, column)].map(([slug, row]) => [row, theirs.get(slug)]));
  return rows.map((row) => partners.get(row));
}

/** Whether a row on the page shows the name that the markup gives its row. */
function showsName(shown: GridRow, stated: GridRow | undefined, identity: string[]): boolean {
  const text = shown.node ? lettersOf(lineOf(shown.node)) : "";
  return identity.some((column) => text.includes((stated && keyOf(stated, column)) || "\0"));
}

/** Equally many rows go together in order, if a person chose both selectors or the rows' names bear it out. */
function byOrder(grid: Grid, other: Grid, identity: string[]): Alignment {
  if (grid.rows.length !== other.rows.length) return [];
  if (isChosen(grid.origin) && isChosen(other.origin)) return other.rows;
  return grid.rows.map((row, at) => (showsName(row, other.rows[at], identity) ? other.rows[at] : undefined));
}

export function align(grid: Grid, other: Grid, identity: string[]): Alignment {
  let aligned = byPlace(grid.rows, other.rows);
  for (const by of [byKey, bySlug]) {
    for (const column of identity) {
      if (aligned.every(Boolean)) return aligned;
      const partners = by(grid.rows, other.rows, column);
      const taken = new Set(aligned);
      aligned = aligned.map((partner, at) => partner ?? (taken.has(partners[at]) ? undefined : partners[at]));
    }
  }
  return aligned.some(Boolean) ? aligned : byOrder(grid, other, identity);
}

/** Whether most of the rows of the shorter grid are in the longer one. */
export function overlap(grid: Grid, other: Grid, identity: string[]): boolean {
  const shared = align(grid, other, identity).filter(Boolean).length;
  return shared > 0 && shared * 2 >= Math.min(grid.rows.length, other.rows.length);
}
