import { type Field, type RawRow, rowsIn, type ValueField } from "../../fields/field.ts";
import { bestOf, NOTHING, type Outcome, readField, readRaw } from "../../fields/reading.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import type { ShownRow } from "../../page-types/definition.ts";
import type { Attribute, Selector } from "../../schema/attribute.ts";
import { type Candidate, candidateOf, type Origin } from "../../scoring/candidate.ts";
import type { DataRecord } from "../../selectors/data-path.ts";
import { selectRecords } from "../../selectors/selectors.ts";
import { SelectorError } from "../../selectors/xpath/index.ts";
import { attempt, matcherFor, noMatchOf, trySelectors } from "../selector-candidates.ts";

export interface Cell extends Candidate {
  /** The same source's other candidates for it. */
  rivals?: Candidate[];
}

export interface GridRow {
  /** Where the row is on the page, if its source knows. */
  node?: Node;
  /** Where it is in the page's data, if a data path selected it. */
  trail?: DataRecord["trail"];
  cells: Map<string, Cell>;
  /** The records inside it, by their field. */
  inner?: Map<string, Grid>;
  /** How likely it is to be a row of the list, where its source is in doubt. */
  confidence?: number;
}

/** The rows of a table as one source sees them. It may have only some of the columns. */
export interface Grid {
  origin: Origin;
  rows: GridRow[];
}

/** The records that markup states or a finder gives, with one candidate for each cell. */
export function statedGrid(origin: Origin, stated: RawRow[], fields: Field[], page: Page): Grid {
  const rows = stated.map(({ element, cells, values, confidence }) => {
    const row: GridRow = { node: origin === "JSON_LD" ? undefined : element, cells: new Map(), confidence };
    for (const field of fields) {
      const { name } = field;
      const found = Object.hasOwn(cells, name) ? cells[name] : undefined;
      const value = values?.[name];
      if (value) row.cells.set(name, { origin, ...NOTHING, status: "VALID", value });
      else if (found && "kind" in field) row.cells.set(name, { origin, ...readField(field, found, page) });
      else if (found && "record" in field) {
        const inner = rowsIn(found).map((one) => ({ confidence, ...one }));
        row.inner = (row.inner ?? new Map()).set(name, statedGrid(origin, inner, field.record.fields, page));
      }
    }
    return row;
  });
  return { origin, rows };
}

/** The rows that the finder sees, with all its candidates for their cells. */
export function shownGrid(shown: ShownRow[], columns: ValueField[], page: Page): Grid {
  const rows = shown.map(({ element, cells, confidence }) => {
    const read = columns.flatMap((column): [string, Cell][] => {
      const candidates = (cells[column.name] ?? []).map((raw) => candidateOf(column, raw, page));
      const first = bestOf(candidates);
      return first ? [[column.name, { rivals: candidates.filter((one) => one !== first), ...first }]] : [];
    });
    return { node: element, cells: new Map(read), confidence };
  });
  return { origin: "PAGE", rows };
}

/** Without `within`, each match is a row. */
function rowsBy(selector: Selector, column: ValueField, attribute: Attribute, page: Page): GridRow[] {
  const { origin } = attribute;
  const row = (node: Node | undefined, cell: Candidate): GridRow => ({ node, cells: new Map([[column.name, cell]]) });
  if (!selector.within) {
    const matches = matcherFor({ ...column, form: "list" }, selector, origin, page)();
    return matches.map((raw) => row(raw.node, { origin, ...readRaw(column.kind, raw, page) }));
  }
  const selectors = attribute.selectors.filter(({ within }) => within === selector.within);
  const matchers = new Map(selectors.map((one) => [one, matcherFor(column, one, origin, page)]));
  return selectRecords(page, selector).map((record) => {
    const read = (one: Selector): Outcome => readField(column, matchers.get(one)?.(record) ?? [], page);
    const cell = trySelectors({ ...attribute, selectors }, read);
    return record.kind === "data" ? { ...row(record.node, cell), trail: record.trail } : row(record, cell);
  });
}

/** One column by an attribute's selectors, and the failure to report where it has no cell. */
export function selectedGrid(column: ValueField, attribute: Attribute, page: Page): Grid & { absent: Candidate } {
  const { origin, selectors } = attribute;
  const absent = noMatchOf(attribute);
  let best: GridRow[] = [];
  for (const selector of selectors) {
    const rows = attempt(() => rowsBy(selector, column, attribute, page));
    if (rows instanceof SelectorError) absent.problem ??= rows.message;
    else if (rows.some(({ cells }) => cells.get(column.name)?.status === "VALID")) return { origin, rows, absent };
    else if (best.length === 0) best = rows;
  }
  return { origin, rows: best, absent };
}
