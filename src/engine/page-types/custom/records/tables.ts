import type { Raw, RawRow, ValueField } from "../../../fields/field.ts";
import { image } from "../../../fields/url-kinds.ts";
import type { Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { elementsIn, isChrome, isUnseen } from "../../../page/visible/surroundings.ts";
import { gridOf } from "../../markdown/grid.ts";
import { namingOf } from "../finding/naming.ts";
import { cellsFrom, type Slot, type SoughtRecords } from "./sought.ts";

const MAX_TABLES = 50;

/** An address is that of the link or the picture inside an element. */
export function rawsAt(element: Element, { kind, form }: ValueField): Raw[] {
  const tag = kind.type === "URL" ? (kind.same === image.same ? "img" : "a") : form && "li";
  const inner = tag ? elementsIn(element).filter(({ name }) => name === tag) : [];
  if (inner.length > 0) return inner.map((node) => ({ node }));
  return kind.type === "URL" && !/^https?:/.test(lineOf(element)) ? [] : [{ node: element }];
}

function recordsIn(table: Element, sought: SoughtRecords, page: Page): { headings: string; rows: RawRow[] } {
  const { headings = [], places = [] } = gridOf(table, lineOf) ?? {};
  // A total, a heading over some of the rows, or the headings again.
  const body = places.filter(({ row, cells }) => {
    const isFoot = row.parent?.kind === "element" && row.parent.name === "tfoot";
    return !isFoot && new Set(cells).size > 1 && cells.some((cell) => cell?.name === "td");
  });
  const slots = headings.map(
    (heading, at): Slot => ({
      degreeFor: (wanted) => namingOf(wanted, page).ofText(heading),
      cellsFor: (field) =>
        body.map(({ cells }) => (cells[at] && cells[at] !== cells[at - 1] ? rawsAt(cells[at], field) : [])),
    }),
  );
  const rows = cellsFrom(slots, body.length, sought, page).map((cells, at) => ({ element: body[at]?.row, cells }));
  return { headings: headings.join("\n"), rows };
}

/** The rows of each table whose headings name the fields. Tables with the same headings are one. */
export function tableRecords(sought: SoughtRecords, page: Page): RawRow[][] {
  const groups = new Map<string, RawRow[]>();
  for (const table of page.elementsByName("table").slice(0, MAX_TABLES)) {
    if (isUnseen(table) || isChrome(table, page)) continue;
    const { headings, rows } = recordsIn(table, sought, page);
    groups.set(headings, [...(groups.get(headings) ?? []), ...rows]);
  }
  return [...groups.values()];
}
