import { boxAround, contains } from "../../page/html/nodes.ts";
import { type Alignment, align, keyOf } from "./aligning.ts";
import type { Grid, GridRow } from "./grids.ts";

/** Where a selector fills this many times as many rows as the finder sees, the finder missed most of the list. */
const OUTNUMBERING = 2;

function isFilled({ cells }: GridRow): boolean {
  return [...cells.values()].some(({ status }) => status === "VALID");
}

function holds(outer: GridRow, inner: GridRow | undefined): boolean {
  return outer.node !== undefined && inner?.node !== undefined && contains(outer.node, inner.node);
}

function areNamedApart(a: GridRow, b: GridRow, identity: string[]): boolean {
  const names = identity.map((column) => [keyOf(a, column), keyOf(b, column)]).filter(([one, other]) => one && other);
  return names.length > 0 && !names.some(([one = "", other = ""]) => one.includes(other) || other.includes(one));
}

/**
 * For each row that a person chose, the cells that the finder sees in it. It may cut the page otherwise, so a row counts
 * only if it is one of the finder's and no more. If the finder names it otherwise, it took another link for its title.
 */
export function shownIn(chosen: Grid, shown: Grid, identity: string[]): Alignment {
  const following = new Map(shown.rows.map((row, at) => [row, shown.rows[at + 1]]));
  const partners = align(chosen, shown, identity);
  return chosen.rows.map((row, at) => {
    const partner = partners[at];
    if (!partner || holds(row, following.get(partner))) return undefined;
    if (holds(partner, chosen.rows[at - 1]) || holds(partner, chosen.rows[at + 1])) return undefined;
    if (!areNamedApart(row, partner, identity)) return partner;
    return { ...partner, cells: new Map([...partner.cells].filter(([name]) => !identity.includes(name))) };
  });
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

/** A shop marks up the cards of its carousels and side boxes as it does the list's. They stand outside the list's box. */
export function withinList(markup: Grid, shown: Grid): Grid {
  const [first, last] = [shown.rows[0]?.node, shown.rows.at(-1)?.node];
  const box = first && last && first !== last ? boxAround(first, last) : undefined;
  const rows = markup.rows.filter(({ node }) => !box || !node || contains(box, node));
  return rows.length * 2 >= shown.rows.length ? { ...markup, rows } : markup;
}
