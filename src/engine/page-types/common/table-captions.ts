import { contains, type Element, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Line, lineAt, lineIndexAt, linesIn, linesOf } from "../../page/visible/lines.ts";
import { childElementsOf, closest } from "../../page/visible/surroundings.ts";
import { headingLevelOf } from "./sections.ts";

const MAX_COLUMNS = 12;
/** In nodes. */
const MAX_STACK_SIZE = 100;

function rowAfter(row: Element, page: Page): Element | undefined {
  const next = linesOf(page)[lineIndexAt(row.end + 1, page)];
  const [below, table] = [next && closest(next.block, ["tr"]), row.parent?.parent];
  return below && table && contains(table, below) ? below : undefined;
}

/** Whether all of a row's cells are captions, whose values are thus below them. */
function isHeadRow(cells: Element[], page: Page): boolean {
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return false;
  if (cells.every(({ name }) => name === "th")) return true;
  const firsts = cells.map((cell) => lineAt(cell, page));
  const colons = firsts.filter((line) => line && /[:：]$/.test(line.text)).length;
  if (new Set(firsts).size < cells.length) return false;
  return (
    colons === cells.length || (colons === 0 && cells.length > 2 && firsts.every((one) => one && headingLevelOf(one)))
  );
}

/** The `th` at the top of a cell's column, in a table whose first row has only those. */
export function headingOver(cell: Element): Element | undefined {
  if (cell.name !== "td") return undefined;
  const cells = childElementsOf(cell.parent);
  const [firstGroup] = childElementsOf(cell.parent?.parent?.parent ?? null).filter(({ name }) =>
    /^t(?:head|body)$/.test(name),
  );
  const headings = childElementsOf(firstGroup?.children.find(({ kind }) => kind === "element") ?? null);
  const isHead = headings.length === cells.length && headings.every(({ name }) => name === "th");
  return isHead ? headings[cells.indexOf(cell)] : undefined;
}

/** Where one cell holds several captions, one under the other, the cell beside it holds their values in that order. */
function stackedCaptions(cell: Element, page: Page): Line[] {
  const lines = sizeOf(cell) > MAX_STACK_SIZE ? [] : linesIn(cell, page);
  return lines.length > 1 && lines.every(({ text }) => /[:：]$/.test(text)) ? lines : [];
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
  if (!isHeadRow(cells, page)) return cells.at(-1) === cell || contains(row, next.runs[0].node) ? next : undefined;
  const below = rowAfter(row, page);
  // A column with more values than one lists other items.
  if (!below || childElementsOf(rowAfter(below, page) ?? null).length === cells.length) return undefined;
  const under = childElementsOf(below)[cells.indexOf(cell)];
  return under && linesIn(under, page)[0];
}
