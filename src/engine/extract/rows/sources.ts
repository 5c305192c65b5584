import { type Field, type RecordsField, rowsIn, type ValueField } from "../../fields/field.ts";
import { NOTHING } from "../../fields/reading.ts";
import { isRecords, pathOf } from "../../fields/records.ts";
import type { Page } from "../../page/html/page.ts";
import { jsonLdProblem } from "../../page/structured/json-ld.ts";
import type { Definition } from "../../page-types/definition.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import type { Context } from "../../scoring/model.ts";
import type { Markup } from "../markup-candidates.ts";
import type { ResolvedTable, WeighedModel } from "../resolve.ts";
import type { ColumnAttribute } from "../selector-candidates.ts";
import { overlap } from "./aligning.ts";
import { fitted, withinList } from "./fitting.ts";
import { selectedGrid, shownGrid, statedGrid } from "./grids.ts";
import { resolveTable, type TableSources, taughtColumnsOf } from "./table.ts";

interface Sources {
  page: Page;
  markup: Markup[];
  /** Those whose selectors hold on the page, for the field at a path. */
  attributesOf(column: ValueField, path: string): ColumnAttribute[];
  modelOf(field: Field): WeighedModel;
}

/** What selectors offer for the fields of the records at a path, and for the records inside them. */
function selected(fields: Field[], identity: string[], owner: string, sources: Sources): TableSources {
  const offered: TableSources = { columns: [...fields], identity, grids: [], absent: new Map(), inner: new Map() };
  for (const field of fields) {
    const path = pathOf(owner, field.name);
    if (isRecords(field)) {
      offered.inner.set(field.name, selected(field.record.fields, field.identity ?? [], path, sources));
      continue;
    }
    const grids = sources.attributesOf(field, path).map((one) => selectedGrid(field, one, sources.page));
    offered.grids.push(...grids);
    offered.absent.set(
      field.name,
      grids.map(({ absent }) => absent),
    );
  }
  return offered;
}

/** What selectors and markup offer for a field of records. */
function offeredFor({ name, record, identity = [] }: RecordsField, owner: string, sources: Sources): TableSources {
  const offered = selected(record.fields, identity, owner, sources);
  for (const { origin, statement } of sources.markup) {
    const rows = Object.hasOwn(statement, name) ? rowsIn(statement[name] ?? []) : [];
    if (rows.length > 0) offered.grids.push(statedGrid(origin, rows, record.fields, sources.page));
  }
  return offered;
}

/** A field of records. Its model finds them, and weighs all their cells. */
export function resolveRecords(field: RecordsField, sources: Sources, context: Context): ResolvedTable {
  const { page } = sources;
  const offered = offeredFor(field, field.name, sources);
  const weighed = sources.modelOf(field);
  for (const finding of weighed.model.find?.(page, context) ?? []) {
    const rows = "items" in finding ? rowsIn(finding.items) : [];
    offered.grids.push(statedGrid(finding.origin ?? "PAGE", rows, field.record.fields, page));
  }
  return resolveTable(offered, () => weighed, page);
}

function listOf({ list, findRows }: Definition, sources: Sources): TableSources | undefined {
  if (!list) return undefined;
  const { page, markup } = sources;
  const offered = offeredFor(list, "", sources);
  const taught = taughtColumnsOf(offered.grids);
  const problem = markup.some(({ origin }) => origin === "JSON_LD") ? jsonLdProblem(page) : undefined;
  if (problem) for (const absent of offered.absent.values()) absent.push({ ...NOTHING, origin: "JSON_LD", problem });
  const found = taught.size < list.record.fields.length ? findRows?.(page) : undefined;
  const shown = shownGrid(found ?? [], list.record.fields, page);
  if (shown.rows.length === 0) return offered;
  // A discovered schema can fit a page in part. Unless the rows were taught, the page tells which it missed or added.
  const grids = offered.grids.map((grid) => {
    if (isMarkup(grid)) return withinList(grid, shown);
    return grid.origin === "DISCOVERED" && taught.size === 0 ? fitted(grid, shown, list.identity) : grid;
  });
  return { ...offered, grids: [...grids, shown] };
}

/** The records of a list page, and the custom columns: part of that list if they share its rows, else each on its own. */
export function resolveColumns(definition: Definition, custom: ValueField[], sources: Sources): ResolvedTable[] {
  const list = listOf(definition, sources);
  const apart: TableSources[] = [];
  for (const column of custom) {
    const own = selected([column], [], "", sources);
    const sharesRows = list?.grids.some((grid) => own.grids.some((its) => overlap(its, grid, list.identity)));
    if (list && sharesRows) {
      list.columns.push(column);
      list.grids.push(...own.grids);
      list.absent.set(column.name, own.absent.get(column.name) ?? []);
    } else {
      apart.push(own);
    }
  }
  return [...(list ? [list] : []), ...apart].map((offered) => resolveTable(offered, sources.modelOf, sources.page));
}
