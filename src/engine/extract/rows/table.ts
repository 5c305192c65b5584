import type { Field, RecordsField } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import type { Candidate } from "../../scoring/candidate.ts";
import { byOrigin, isMarkup, isSelected } from "../../scoring/candidate.ts";
import { type ResolvedField, type ResolvedTable, resolveFields, type WeighedModel } from "../resolve.ts";
import { isChosen } from "../selector-candidates.ts";
import { align, isInside, overlap } from "./aligning.ts";
import { shownIn } from "./fitting.ts";
import type { Grid, GridRow } from "./grids.ts";

export interface TableSources {
  columns: Field[];
  identity: string[];
  grids: Grid[];
  /** For a column with selectors, what to say where they find nothing. */
  absent: Map<string, Candidate[]>;
  /** What selectors offer for each field of inner records, on the whole page. */
  inner: Map<string, TableSources>;
}

const SURE_ROW = 0.99;

function isSure({ confidence = 0 }: GridRow): boolean {
  return confidence >= SURE_ROW;
}

/**
 * The grid whose rows are the table's: the most trusted, unless a longer one takes in most of it. Markup often lists
 * only the first few rows, and a selector for an optional cell finds only some.
 */
function leadingGrid(grids: Grid[], identity: string[]): Grid | undefined {
  const [first, ...others] = grids.filter(({ rows }) => rows.length > 0).sort(byOrigin);
  if (!first) return undefined;
  const rivals = others.filter((other) => !isChosen(first.origin) || isChosen(other.origin));
  // Markup of other items than the page lists is about a carousel or a menu, if it has far fewer or the list is plain.
  const supersedes = (other: Grid, lead: Grid): boolean =>
    overlap(other, lead, identity) ||
    (!isMarkup(other) && !isSelected(other) && (other.rows.length > lead.rows.length * 2 || other.rows.some(isSure)));
  return rivals.reduce(
    (lead, other) => (other.rows.length > lead.rows.length && supersedes(other, lead) ? other : lead),
    first,
  );
}

/** Gathers every source's cells by row. The nodes and names that one grid adds help to align the next. */
function gather(lead: Grid, { grids, identity }: TableSources): GridRow[][] {
  if (grids.length === 1) return lead.rows.map((row) => [row]);
  const known: Grid = {
    origin: lead.origin,
    rows: lead.rows.map(({ node, trail, cells }) => ({ node, trail, cells: new Map(cells) })),
  };
  const gathered = lead.rows.map((row) => [row]);
  const hasIdentity = ({ rows }: Grid): number => Number(identity.some((column) => rows[0]?.cells.has(column)));
  const others = grids.filter((grid) => grid !== lead).sort((a, b) => hasIdentity(b) - hasIdentity(a));
  // A grid that matches no row at first is tried again, with what the later ones added.
  for (const grid of others.filter((grid) => !join(grid))) join(grid);
  return gathered;

  function join(grid: Grid): boolean {
    const alignment = (isChosen(lead.origin) && grid.origin === "PAGE" ? shownIn : align)(known, grid, identity);
    for (const [at, row] of known.rows.entries()) {
      const partner = alignment[at];
      if (!partner) continue;
      gathered[at]?.push(partner);
      if (partner.node && (!row.node || partner.node.order < row.node.order)) row.node = partner.node;
      for (const [name, cell] of partner.cells) if (!row.cells.get(name)?.value) row.cells.set(name, cell);
    }
    return alignment.some(Boolean);
  }
}

/** The columns that a taught selector reads. Cells that it leaves empty stay empty, whatever the page shows. */
export function taughtColumnsOf(grids: Grid[]): Set<string> {
  return new Set(grids.flatMap(({ origin, rows }) => (origin === "TAUGHT" ? [...(rows[0]?.cells.keys() ?? [])] : [])));
}

/** A cell is right only if its row is one of the list's, so it is no surer than that. */
function withinRow(cell: ResolvedField, confidence: number): ResolvedField {
  if (confidence === 1) return cell;
  const pools = cell.pools.map((pool) => ({
    ...pool,
    confidence: pool.confidence * confidence,
    pageConfidence: pool.pageConfidence * confidence,
  }));
  return { ...cell, pools };
}

/** What the sources of one record offer for a field of records inside it. */
function offeredIn(partners: GridRow[], field: RecordsField, { inner }: TableSources): TableSources {
  const selected = inner.get(field.name) as TableSources;
  const isOwn = (row: GridRow): boolean => partners.some((partner) => isInside(row, partner));
  const grids = [
    ...selected.grids.map((grid) => ({ ...grid, rows: grid.rows.filter(isOwn) })),
    ...partners.flatMap((partner) => partner.inner?.get(field.name) ?? []),
  ];
  return { ...selected, grids };
}

export function resolveTable(
  offered: TableSources,
  modelOf: (field: Field) => WeighedModel,
  page: Page,
): ResolvedTable {
  const { columns, grids, identity, absent } = offered;
  const absentFor = ({ name }: Field): Candidate[] => [...(absent.get(name) ?? [])];
  const recordsIn =
    (partners: GridRow[]) =>
    (field: RecordsField): ResolvedTable =>
      resolveTable(offeredIn(partners, field, offered), modelOf, page);
  const lead = leadingGrid(grids, identity);
  const taught = taughtColumnsOf(grids);
  // A discovered selector was learnt from the finder's rows, so it is no second opinion of them.
  const learnt = new Set(grids.flatMap(({ origin, rows }) => (origin === "DISCOVERED" ? rows : [])));
  const rows = (lead ? gather(lead, offered) : []).map((partners) => {
    const candidatesFor = (column: Field): Candidate[] => [
      ...partners
        .flatMap(({ cells }) => cells.get(column.name) ?? [])
        .flatMap((cell) => [cell, ...(cell.rivals ?? [])])
        .filter(({ origin }) => (origin !== "PAGE" && origin !== "STATE") || !taught.has(column.name)),
      ...absentFor(column),
    ];
    const node = partners.find((partner) => partner.node)?.node;
    const box = partners.find(({ confidence }) => confidence !== undefined)?.node ?? node;
    const row = box?.kind === "element" ? box : undefined;
    const cells = resolveFields(
      columns,
      { candidatesFor, recordsFor: recordsIn(partners), modelOf },
      { page, siblings: [], row },
    );
    const confidence =
      Math.max(...partners.map((partner) => (learnt.has(partner) ? 0 : (partner.confidence ?? 1)))) || 1;
    return { node, cells: cells.map((cell) => withinRow(cell, confidence)) };
  });
  const wholes = { candidatesFor: absentFor, recordsFor: recordsIn([]), modelOf };
  return { columns: resolveFields(columns, wholes, { page, siblings: [] }), rows };
}
