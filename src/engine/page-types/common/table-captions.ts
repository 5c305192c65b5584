import { contains, type Element } from "../../page/html/nodes.ts";
import { type Page, pageOf } from "../../page/html/page.ts";
import { childElementsOf, siblingsOf } from "../../page/html/walking.ts";
import { closest } from "../../page/visible/lineage.ts";
import { type Line, lineIndexAt, linesIn, linesOf } from "../../page/visible/lines.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { endsInColon } from "../../values/words.ts";
import { headingLevelOf } from "./sections.ts";

const MAX_COLUMNS = 12;

function rowAfter(row: Element, page: Page): Element | undefined {
  const next = linesOf(page)[lineIndexAt(row.end + 1, page)];
  const [below, table] = [next && closest(next.block, ["tr"]), row.parent?.parent];
  return below && table && contains(table, below) ? below : undefined;
}

/** Whether all of a row's cells are captions, whose values are thus below them. */
function isHeadRow(cells: Element[], page: Page): boolean {
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return false;
  if (cells.every(({ name }) => name === "th")) return true;
  const lines = cells.flatMap((cell) => linesIn(cell, page).slice(0, 1));
  const colons = lines.filter(({ text }) => endsInColon(text)).length;
  return (
    lines.length === cells.length &&
    (colons === cells.length || (colons === 0 && cells.length > 2 && lines.every(headingLevelOf)))
  );
}

/** Listing a very wide row for each of its cells would take quadratic time. */
function isFarRight(cell: Element): boolean {
  return siblingsOf(cell, "previousSibling", MAX_COLUMNS).length === MAX_COLUMNS;
}

/** The cell of a table's first row that stands over a cell of a later one. */
export function topOfColumn(cell: Element): Element | undefined {
  const table = cell.name === "td" && !isFarRight(cell) ? closest(cell, ["table"]) : undefined;
  if (!table) return undefined;
  const group = childElementsOf(table).find(({ name }) => /^t(?:head|body)$/.test(name));
  const first = group?.children.find(({ kind }) => kind === "element") ?? null;
  const [cells, tops] = [childElementsOf(cell.parent), childElementsOf(first)];
  return first !== cell.parent && tops.length === cells.length ? tops[cells.indexOf(cell)] : undefined;
}

/** That cell, in a table whose first row heads the others. */
export function headingOver(cell: Element): Element | undefined {
  const top = topOfColumn(cell);
  return top && isHeadRow(childElementsOf(top.parent), pageOf(cell)) ? top : undefined;
}

/** Where one cell holds several captions, one under the other, the cell beside it holds their values in that order. */
function stackedCaptions(cell: Element, page: Page): Line[] {
  const lines = isAtMost(cell, "block") ? linesIn(cell, page) : [];
  return lines.length > 1 && lines.every(({ text }) => endsInColon(text)) ? lines : [];
}

/** The line that holds a caption's value. Outside a table it is the next one. */
export function lineInTable(caption: Line, next: Line, page: Page): Line | undefined {
  const { block: cell } = caption;
  const row = cell.parent;
  if (cell.kind !== "element" || row?.kind !== "element" || row.name !== "tr") return next;
  const cells = childElementsOf(row);
  const stack = stackedCaptions(cell, page);
  if (stack.length > 0) {
    const beside = cells[cells.indexOf(cell) + 1];
    const values = beside ? linesIn(beside, page) : [];
    return values.length === stack.length ? values[stack.indexOf(caption)] : undefined;
  }
  if (contains(cell, next.runs[0].node)) return next;
  const below = rowAfter(row, page);
  if (!isHeadRow(cells, page)) {
    // The first of several cells below is a caption itself.
    const isAlone = childElementsOf(below ?? null).filter((one) => linesIn(one, page).length > 0).length < 2;
    return contains(row, next.runs[0].node) || (cells.at(-1) === cell && isAlone) ? next : undefined;
  }
  // A column with more values than one lists other items.
  if (!below || childElementsOf(rowAfter(below, page) ?? null).length === cells.length) return undefined;
  const under = childElementsOf(below)[cells.indexOf(cell)];
  return under && linesIn(under, page)[0];
}
