import { parse } from "csv-parse/sync";

export interface Row {
  /** Where the row starts, from 1. */
  line: number;
  /** Trimmed. At least one is filled. */
  cells: string[];
}

/** A file of URLs, without the titles above it. A plain list has one column. */
export interface UrlTable {
  header: Row | undefined;
  rows: Row[];
  /** The line of a quotation mark that swallows the rest of the file. */
  openQuote?: number | undefined;
}

const DELIMITERS = ["\t", ";", ",", "|"];
/** Excel's way of naming the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i;
/** Meant as a URL, though perhaps not a good one: it has a scheme, or a host name with "www." or a path. */
const ADDRESS_LIKE = /^(?:[a-z]+[:;/]\/|www\.|[\w-]+\.[\w.:-]+\/)/i;
const BARE_HOST = /^(?:[a-z\d-]+\.)+[a-z]{2,}$/;
const ENDS_IN_URL = /\burl$/i;
/** Headings of a column of references, the surest first. */
export const REFERENCE_HEADINGS = [/^ref(?:erence)?$/i, /^id$/i, /^sku$/i];
/** A figure, or what people write where they have no URL yet. */
const DATA_LIKE = /\d|^(?:n\/a|none|no \w|not \w|tbd|todo|unknown|missing|[-?]+$)/i;
const URL_HEADING = /^(?:(?:page|product)[ _-]?)?(?:url|link|address|href)$/i;

export function isUrlCell(cell: string): boolean {
  return /^https?:\/\//i.test(cell);
}

export function isUrlHeading(cell: string): boolean {
  return URL_HEADING.test(cell);
}

/** Finds the delimiter and the header. `column` is the user's name or number for the column of URLs. */
export function readUrlTable(written: string, column: string | undefined, columnOption: string): UrlTable {
  const declared = SEP_LINE.exec(written)?.[1];
  const text = written.replace(SEP_LINE, "").replace(/\r\n?/g, "\n");
  const isHeading = (cell: string): boolean => isUrlHeading(cell) || cell.toLowerCase() === column?.toLowerCase();
  const split = (delimiter: string): UrlTable => {
    const { rows, openQuote } = rowsOf(text, delimiter);
    return { ...underHeader(rows, isHeading), openQuote };
  };
  if (declared) return split(declared);

  const tables = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map(split);
  const named = tables.find(({ header }) => header && header.cells.length > 1 && header.cells.some(isHeading));
  if (named) return named;
  const list = underHeader(linesOf(text), isHeading);
  if (list.header?.cells.some(isHeading)) return list;

  const [table] = tables.filter(hasColumns).sort((a, b) => urlRowsOf(b).length - urlRowsOf(a).length);
  if (!table) return list;
  const [first] = urlRowsOf(table);
  if (first && column === undefined && couldBeWholeUrls(table, text)) {
    throw new Error(
      `Line ${first.line} may be one URL, or the URL ${first.cells[0]} and further columns. ` +
        `If each line is one URL, add a first line that says "url"; if not, give ${columnOption} 1.`,
    );
  }
  return table;
}

function linesOf(text: string): Row[] {
  const unquoted = (line: string): string => /^"(.*)"$/.exec(line)?.[1]?.trim() ?? line;
  return text
    .split("\n")
    .map((line, index) => ({ line: index + 1, cells: [unquoted(line.trim())] }))
    .filter(({ cells }) => cells[0] !== "");
}

function rowsOf(text: string, delimiter: string): Pick<UrlTable, "rows" | "openQuote"> {
  const rows: Row[] = [];
  let line = 1;
  let openQuote: number | undefined;
  parse(text, {
    delimiter,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    on_skip: () => {
      openQuote ??= line;
      return undefined;
    },
    on_record: (record, { lines }) => {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      line = lines + 1;
      return null;
    },
  });
  return { rows, openQuote };
}

/** Of the fullest rows, one with a telling heading, or else the last that is neither data nor a dated title. */
function likeliestHeader(rows: Row[]): Row | undefined {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const most = rows.reduce((count, row) => Math.max(count, filled(row)), 0);
  const fullest = rows.filter((row) => filled(row) === most);
  const has = ({ cells }: Row, pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  if (most === 1) return fullest.findLast((row) => has(row, ENDS_IN_URL) || !has(row, BARE_HOST));
  const named = fullest.find((row) => REFERENCE_HEADINGS.some((heading) => has(row, heading)));
  return named ?? fullest.findLast((row) => !has(row, DATA_LIKE)) ?? fullest[0];
}

/** The header stands above the first address. Best is one that names the URLs. */
function underHeader(rows: Row[], isHeading: (cell: string) => boolean): UrlTable {
  const start = rows.findIndex(({ cells }) => cells.some((cell) => ADDRESS_LIKE.test(cell)));
  const above = rows.slice(0, start < 0 ? 1 : start);
  const header =
    above.findLast(({ cells }) => cells.some(isHeading)) ?? (start < 0 ? undefined : likeliestHeader(above));
  return { header, rows: rows.filter(({ line }) => line > (header?.line ?? 0)) };
}

function urlRowsOf({ rows }: UrlTable): Row[] {
  return rows.filter(({ cells }) => cells.some(isUrlCell));
}

/** A delimiter that only some lines have is part of their URLs, unless a header or the URLs' place says otherwise. */
function hasColumns(table: UrlTable): boolean {
  const rows = urlRowsOf(table);
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const isBacked = (table.header?.cells.length ?? 0) > 1 || wide.every(({ cells }) => !isUrlCell(cells[0] ?? ""));
  return wide.length > 0 && wide.length >= (isBacked ? rows.length / 2 : rows.length);
}

/** Whether nothing tells "https://shop.example/a,12" the URL from the same text as a row of two cells. */
function couldBeWholeUrls(table: UrlTable, text: string): boolean {
  if ((table.header?.cells.length ?? 0) > 1) return false;
  const lines = text.split("\n");
  return urlRowsOf(table).every(
    ({ line, cells }) =>
      /^https?:[^\s"]+$/i.test(lines[line - 1]?.trim() ?? "") && cells.at(-1) && !cells.slice(1).some(isUrlCell),
  );
}
