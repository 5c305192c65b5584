import type { Raw, RawRow, ValueField } from "../../../fields/field.ts";
import { image } from "../../../fields/url-kinds.ts";
import type { Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../../page/html/walking.ts";
import { isChrome } from "../../../page/visible/furniture.ts";
import { isUnseen } from "../../../page/visible/hiding.ts";
import { gridOf } from "../../markdown/grid.ts";
import { namingOf } from "../finding/naming.ts";
import { cellsFrom, type Slot, type SoughtRecords } from "./sought.ts";

type TableRecord = { row?: Element; cells: (Element | undefined)[] };

const MAX_TABLES = 50;

/** An address is that of the link or the picture inside an element. */
export function rawsAt(element: Element, { kind, form }: ValueField): Raw[] {
  const tag = kind.type === "URL" ? (kind.same === image.same ? "img" : "a") : form && "li";
  const inner = tag ? elementsIn(element).filter(({ name }) => name === tag) : [];
  if (inner.length > 0) return inner.map((node) => ({ node }));
  return kind.type === "URL" && !/^https?:/.test(lineOf(element)) ? [] : [{ node: element }];
}

/** `body` has the cells of each record, in the order of the headings. */
function recordsOf(headings: string[], body: TableRecord[], sought: SoughtRecords, page: Page): RawRow[] {
  const slots = headings.map(
    (heading, at): Slot => ({
      degreeFor: (wanted) => namingOf(wanted, page).ofText(heading),
      cellsFor: (field) =>
        body.map(({ cells }) => (cells[at] && cells[at] !== cells[at - 1] ? rawsAt(cells[at], field) : [])),
    }),
  );
  return cellsFrom(slots, body.length, sought, page).map((cells, at) => ({ element: body[at]?.row, cells }));
}

/** A table that compares a few things has one in each column. Its corner is often empty, and then heads their names. */
function columnRecords(table: Element, sought: SoughtRecords, page: Page): RawRow[] {
  const [top = [], ...others] = childElementsOf(table)
    .flatMap(childElementsOf)
    .map(childElementsOf)
    .filter(({ length }) => length > 2);
  const rows = [top, ...others.filter(({ length }) => length === top.length)];
  const headings = rows.map(
    ([first], at) => (first && lineOf(first)) || (at === 0 && sought.cells[0]?.field.name) || "",
  );
  return recordsOf(
    headings,
    top.slice(1).map((_, at) => ({ cells: rows.map((row) => row[at + 1]) })),
    sought,
    page,
  );
}

/** A total, a heading over some of the rows, and the headings again are no records. */
function isRecord({ row, cells }: TableRecord): boolean {
  const isFoot = row?.parent?.kind === "element" && row.parent.name === "tfoot";
  return !isFoot && new Set(cells).size > 1 && cells.some((cell) => cell?.name === "td");
}

/** The rows of each table whose headings name the fields. Tables with the same headings are one. */
export function tableRecords(sought: SoughtRecords, page: Page): RawRow[][] {
  const groups = new Map<string, RawRow[]>();
  for (const table of page.elementsByName("table").slice(0, MAX_TABLES)) {
    if (isUnseen(table) || isChrome(table, page)) continue;
    const { headings = [], places = [] } = gridOf(table, lineOf) ?? {};
    const [key, rows] = [headings.join("\n"), recordsOf(headings, places.filter(isRecord), sought, page)];
    groups.set(key, [...(groups.get(key) ?? []), ...(rows.length > 0 ? rows : columnRecords(table, sought, page))]);
  }
  return [...groups.values()];
}
