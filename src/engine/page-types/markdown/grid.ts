import type { Element } from "../../page/html/nodes.ts";
import { isBlock, isHeading, lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";

/** A table with each cell under its own heading. */
export interface Grid {
  caption?: Element;
  /** Empty for a column without a heading. Headings above one another are joined by " / ". */
  headings: string[];
  rows: string[][];
  /** Each row below the headings, with the cell that covers each of its places. */
  places: { row: Element; cells: (Element | undefined)[] }[];
}

/** Spans may make a table this many times larger. Beyond that they are ignored, as the work would be quadratic. */
const MAX_GROWTH = 50;
/** In characters. A longer cell is written only in the first row that it spans. */
const MAX_REPEATED = 500;

/** A block, or a table's group of rows. */
export function isBox(element: Element): boolean {
  return isBlock(element) || /^t(?:head|body|foot)$/.test(element.name);
}

export function rowsOf(table: Element): Element[] {
  return childElementsOf(table).flatMap((child) =>
    child.name === "tr" ? [child] : childElementsOf(child).filter(({ name }) => name === "tr"),
  );
}

/** For each place, the cell that covers it. HTML Standard §4.9.12.1; a `rowspan` ends with its group of rows. */
function placesOf(rows: Element[]): (Element | undefined)[][] {
  const places = rows.map((): (Element | undefined)[] => []);
  let spare = MAX_GROWTH * rows.reduce((sum, row) => sum + row.children.length, 0);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of childElementsOf(row)) {
      while (places[top]?.[left]) left++;
      const spanOf = (name: string): number => Number.parseInt(cell.attribute(name) ?? "", 10);
      const down = spanOf("rowspan") === 0 ? rows.length : spanOf("rowspan") || 1;
      const across = spare > 0 ? Math.min(Math.max(1, spanOf("colspan") || 1), MAX_GROWTH) : 1;
      for (let at = top; at === top || (at < top + down && spare > 0 && rows[at]?.parent === row.parent); at++) {
        const line = places[at] ?? [];
        spare -= Math.max(across, left + across - line.length);
        for (let column = left; column < left + across; column++) line[column] ??= cell;
      }
    }
  }
  // A column in which no cell begins comes of a span that is too wide.
  const begins = (line: (Element | undefined)[]): number => line.findLastIndex((cell, at) => cell !== line[at - 1]);
  const width = places.reduce((most, line) => Math.max(most, begins(line) + 1), 0);
  return places.map((line) => Array.from(line.slice(0, width)));
}

function isHeadingCell(cell: Element): boolean {
  return cell.name === "th" || lineOf(cell) === "";
}

function isBold(cell: Element): boolean {
  return elementsIn(cell).some((one) => /^(?:b|strong)$/.test(one.name) && lineOf(one) === lineOf(cell));
}

/** Without `thead` or `th`, a first row heads the others if it is bold, or has words above a column of figures. */
function headingCountOf(rows: Element[]): number {
  const cells = rows.map(childElementsOf);
  const isInHead = ({ parent }: Element): boolean => parent?.kind === "element" && parent.name === "thead";
  const grouped = rows.findIndex((row) => !isInHead(row));
  if (grouped > 0) return grouped;
  // A lone heading below the first row heads the rows after it, and no column.
  const marked = cells.findIndex((row, at) => !row.every(isHeadingCell) || (at > 0 && row.length === 1));
  if (marked !== 0) return Math.max(1, marked);
  const [first = [], ...others] = cells;
  const hasFigure = (cell?: Element): boolean => cell !== undefined && /\d/.test(lineOf(cell));
  const headsFigures = first.some((_cell, at) => others.every((row) => hasFigure(row[at])));
  const isWords = others.length > 1 && !first.some((cell) => cell.name === "th" || hasFigure(cell));
  return Number(first.every((cell) => isHeadingCell(cell) || isBold(cell)) || (isWords && headsFigures));
}

function isLayout(table: Element, rows: Element[]): boolean {
  if (/^(?:presentation|none)$/.test(table.attribute("role") ?? "") || rows.length < 2) return true;
  const cells = rows.flatMap(childElementsOf);
  if (cells.some(({ name }) => name === "th")) return false;
  const holdsSections = (box: Element): boolean =>
    childElementsOf(box).some((one) => /^(?:table|pre)$/.test(one.name) || isHeading(one) || holdsSections(one));
  return cells.some(holdsSections);
}

/**
 * Undefined for a table that only lays out the page. A cell that spans rows is repeated in each; one that spans columns
 * stands in the first, unless it heads them.
 */
export function gridOf(table: Element, textOf: (cell: Element) => string): Grid | undefined {
  const rows = rowsOf(table).filter((row) => childElementsOf(row).length > 0);
  if (isLayout(table, rows)) return undefined;
  const places = placesOf(rows);
  const width = places.reduce((most, line) => Math.max(most, line.length), 0);
  if (width < 2) return undefined;
  const texts = new Map<Element, string>();
  const textAt = (cell: Element | undefined): string => {
    if (!cell) return "";
    const known = texts.get(cell);
    if (known !== undefined) return known.length > MAX_REPEATED ? "" : known;
    texts.set(cell, textOf(cell));
    return texts.get(cell) ?? "";
  };
  const count = headingCountOf(rows);
  const above = places.slice(0, Math.min(count, MAX_GROWTH));
  const headings = Array.from({ length: width }, (_, column) =>
    [...new Set(above.map((line) => line[column]))].map(textAt).filter(Boolean).join(" / "),
  );
  const body = places
    .slice(above.length)
    .map((line) => line.map((cell, at) => (cell === line[at - 1] ? "" : textAt(cell))));
  const caption = childElementsOf(table).find(({ name }) => name === "caption");
  const below = rows.map((row, at) => ({ row, cells: places[at] ?? [] })).slice(above.length);
  return { caption, headings, rows: body.filter((cells) => cells.some(Boolean)), places: below };
}
