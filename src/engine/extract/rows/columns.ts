import type { Field, ValueField } from "../../fields/field.ts";
import { NOTHING } from "../../fields/reading.ts";
import type { Page } from "../../page/html/page.ts";
import { jsonLdProblem } from "../../page/structured/json-ld.ts";
import type { Definition } from "../../page-types/definition.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import type { Markup } from "../markup-candidates.ts";
import type { WeighedModel } from "../resolve.ts";
import { overlap } from "./aligning.ts";
import { fitted, withinList } from "./fitting.ts";
import { selectedGrid, shownGrid, statedGrid } from "./grids.ts";
import { type ResolvedTable, resolveTable, type TableSources, taughtColumnsOf } from "./table.ts";

interface Sources {
  definition: Definition;
  markup: Markup[];
  attributes: Attribute[];
  modelOf(field: Field): WeighedModel;
}

function selected(columns: ValueField[], attributes: Attribute[], page: Page): TableSources {
  const offered: TableSources = { columns: [...columns], identity: [], grids: [], absent: new Map() };
  for (const column of columns) {
    const grids = attributes.filter(({ name }) => name === column.name).map((one) => selectedGrid(column, one, page));
    offered.grids.push(...grids);
    offered.absent.set(
      column.name,
      grids.map(({ absent }) => absent),
    );
  }
  return offered;
}

function ownTable(
  { definition: { table, findRows }, markup, attributes }: Sources,
  page: Page,
): TableSources | undefined {
  if (!table) return undefined;
  const offered = { ...selected(table.columns, attributes, page), identity: table.identity };
  const taught = taughtColumnsOf(offered.grids);
  for (const { origin, statement } of markup) {
    offered.grids.push(statedGrid(origin, statement[table.name] ?? [], table.columns, page));
  }
  const problem = markup.some(({ origin }) => origin === "JSON_LD") ? jsonLdProblem(page) : undefined;
  if (problem) for (const absent of offered.absent.values()) absent.push({ ...NOTHING, origin: "JSON_LD", problem });
  const found = taught.size < table.columns.length ? findRows?.(page) : undefined;
  const shown = shownGrid(found ?? [], table.columns, page);
  if (shown.rows.length === 0) return offered;
  // A discovered schema can fit a page in part. Unless the rows were taught, the page tells which it missed or added.
  const grids = offered.grids.map((grid) => {
    if (isMarkup(grid)) return withinList(grid, shown);
    return grid.origin === "DISCOVERED" && taught.size === 0 ? fitted(grid, shown, table.identity) : grid;
  });
  return { ...offered, grids: [...grids, shown] };
}

/** The page type's table, and the custom columns: part of that table if they share its rows, else each on its own. */
export function resolveTables(sources: Sources, custom: ValueField[], page: Page): ResolvedTable[] {
  const table = ownTable(sources, page);

  const apart: TableSources[] = [];
  for (const column of custom) {
    const own = selected([column], sources.attributes, page);
    const sharesRows = table?.grids.some((grid) => own.grids.some((its) => overlap(its, grid, table.identity)));
    if (table && sharesRows) {
      table.columns.push(column);
      table.grids.push(...own.grids);
      table.absent.set(column.name, own.absent.get(column.name) ?? []);
    } else {
      apart.push(own);
    }
  }
  return [...(table ? [table] : []), ...apart].map((offered) => resolveTable(offered, sources.modelOf, page));
}
