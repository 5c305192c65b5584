import { getEncoding } from "encoding-sniffer/sniffer";
import { isUrlCell, isUrlHeading, REFERENCE_HEADINGS, type Row, readUrlTable, type UrlTable } from "./url-table.ts";

export interface UrlList {
  pages: { url: string; reference?: string; line: number }[];
  /** Lines left out because an earlier line has their URL. */
  repeats: number;
  badLines: { line: number; message: string }[];
}

export interface UrlListOptions {
  /** The column of URLs: a heading, or a number from 1. */
  column?: string | undefined;
  /** What messages call the place where the user gives `column`. */
  columnOption?: string;
}

/** Reads a text or CSV file of URLs. Throws, with a message for the user, if it can be read in two ways as a whole. */
export function readUrlList(bytes: Uint8Array, options: UrlListOptions = {}): UrlList {
  const { columnOption = "--column" } = options;
  const column = options.column?.trim() || undefined;
  const text = new TextDecoder(getEncoding(bytes, { transportLayerEncodingLabel: "utf-8" })).decode(bytes);
  const table = readUrlTable(text, column, columnOption);
  if (table.openQuote) throw new Error(`Line ${table.openQuote} opens a quotation mark that is never closed.`);
  const headings = table.header?.cells ?? [];
  const urlAt = column === undefined ? findUrlColumn(table, columnOption) : namedColumn(headings, column, columnOption);
  const referenceAt = REFERENCE_HEADINGS.map((name) => headings.findIndex((heading) => name.test(heading))).find(
    (index) => index >= 0 && index !== urlAt,
  );
  const width = headings.length > 1 ? headings.length : usualWidth(table.rows);

  const list: UrlList = { pages: [], repeats: 0, badLines: [] };
  const seen = new Set<string>();
  for (const { line, cells } of table.rows) {
    const url = cells[urlAt] ?? "";
    const reference = referenceAt === undefined ? undefined : cells[referenceAt];
    const message = cells.slice(width).some(Boolean)
      ? "This line has more cells than the others. Put quotation marks around a cell that holds the separator."
      : problemWith(url, reference);
    if (message) list.badLines.push({ line, message });
    else if (seen.has(new URL(url).href)) list.repeats++;
    else {
      seen.add(new URL(url).href);
      list.pages.push({ url, ...(reference && { reference }), line });
    }
  }
  return list;
}

function problemWith(url: string, reference = ""): string | undefined {
  if (url === "") return "This line has no URL.";
  if (`${url}${reference}`.includes("\uFFFD")) return "This line is not UTF-8 text. Save the file as UTF-8.";
  if (!isUrlCell(url)) return "A URL starts with http:// or https://.";
  if (/\s/.test(url)) return "A URL has no spaces. Give one URL to a line, and write a space in it as %20.";
  if (!URL.canParse(url)) return "This is not a valid URL.";
  const { username, password } = new URL(url);
  return username || password ? "A URL may not hold a user name or password." : undefined;
}

function namedColumn(headings: string[], column: string, columnOption: string): number {
  const index = headings.findIndex((heading) => heading.toLowerCase() === column.toLowerCase());
  if (index >= 0) return index;
  if (/^[1-9]\d*$/.test(column)) return Number(column) - 1;
  const choices = headings.length > 0 ? `one of ${headings.join(", ")}, or ` : "";
  throw new Error(`The file has no column "${column}". Give ${columnOption} ${choices}a number from 1.`);
}

function findUrlColumn({ header, rows }: UrlTable, columnOption: string): number {
  const headings = header?.cells ?? [];
  const counts = tally(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (isUrlCell(cell) ? [index] : []))));
  const most = counts[0]?.[1] ?? 0;
  // A stray link among notes does not make a column of URLs.
  const filled = counts.filter(([, count]) => count * 2 >= most).map(([index]) => index);
  const named = headings.findIndex((heading) => /^url$/i.test(heading));
  const columns = [...new Set(named < 0 ? filled : [named, ...filled])].sort((a, b) => a - b);
  if (columns.length <= 1) return columns[0] ?? Math.max(0, headings.findIndex(isUrlHeading));
  const names = columns.map((index) => headings[index] || index + 1).join(", ");
  throw new Error(`The file has more than one column of URLs: ${names}. Choose one with ${columnOption}.`);
}

function usualWidth(rows: Row[]): number {
  return tally(rows.filter(({ cells }) => cells.some(isUrlCell)).map(({ cells }) => cells.length))[0]?.[0] ?? 1;
}

/** Each number with how often it occurs, the commonest first. */
function tally(numbers: number[]): [number, number][] {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
