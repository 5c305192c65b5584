import { Transform } from "node:stream";
import { stringify } from "csv-stringify/sync";
import type { StoredEvidence, Warning } from "../../db/vocabulary.ts";
import type { Json, QualityScore, Values } from "../../engine/extract/extraction.ts";
import { fieldAt, ownerOf, pathOf } from "../../engine/fields/records.ts";
import type { CustomName } from "../../engine/monitor/observe.ts";
import { definitionOf, nameOf, type TypeSpec, templateOf } from "../../engine/page-types/index.ts";
import { confidenceByField } from "../runtime/confidence.ts";
import { publicId } from "../runtime/public-ids.ts";

export interface ExportedResult {
  url: string;
  reference: string | null;
  domain: string;
  pageType: TypeSpec;
  fetchedAt: Date;
  revision: number;
  values: Values;
  qualityScore: QualityScore;
  customFields: CustomName[];
  jobId: string;
  runId: string | null;
  finalUrl: string | null;
  warnings: Warning[];
  goneAt: Date | null;
  pageTypeConfidence: number | null;
  evidence: StoredEvidence[];
}

type Line = Record<string, Json>;

/** The page's address is not "url", because the rows of a list have a field of that name. */
const BOOKKEEPING: Record<string, (result: ExportedResult) => Json> = {
  page_url: ({ url }) => url,
  reference: ({ reference }) => reference,
  domain: ({ domain }) => domain,
  page_type: ({ pageType }) => nameOf(pageType),
  fetched_at: ({ fetchedAt }) => fetchedAt.toISOString(),
  revision: ({ revision }) => revision,
  quality_score: ({ qualityScore }) => qualityScore.composite,
  job_id: ({ jobId }) => publicId("Job", jobId),
  run_id: ({ runId }) => runId && publicId("WorkflowRun", runId),
  final_url: ({ finalUrl }) => finalUrl,
  warnings: ({ warnings }) => warnings.map(({ code }) => code),
  gone_at: ({ goneAt }) => goneAt?.toISOString() ?? null,
  page_type_confidence: ({ pageTypeConfidence }) => pageTypeConfidence,
};
const ROW = "row";

/** Excel's limit, in UTF-16 units. */
const MAX_CELL_LENGTH = 32_767;
/** Spreadsheets pass over leading space, and some take the full-width signs too. */
const FORMULA_START = /^[\s\p{Cc}]*[=+\-@＝＋－＠]/u;
/** A spreadsheet that is set to semicolons ignores our quotes, and starts a cell after each one and each line break. */
const INNER_FORMULA = /([;\n])(?=[ "]?(?:[=@]|[+-][^\s\d]))/g;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;

/** The paths of the fields of some records, such as `reviews.author`. None if such results have no such records. */
export function pathsIn(
  records: string,
  pageTypes: readonly TypeSpec[],
  customFields: readonly CustomName[],
): string[] {
  const declared = pageTypes
    .map((pageType) => fieldAt(definitionOf(pageType).fields, records))
    .flatMap((field) => (field && "record" in field ? field.record.fields.map(({ name }) => name) : []));
  const added = customFields.flatMap(({ name, fields = [] }) => (name === records ? fields : []));
  return [...new Set([...declared, ...added])].map((name) => pathOf(records, name));
}

/** The result as if these records were the rows of a list page: as a column for each of their fields. */
function columnsIn(records: string, { pageType, values, customFields }: ExportedResult): Map<string, Json[]> {
  const rows = [valueAt(values, records) ?? []].flat() as Values[];
  const cellsAt = (path: string): Json[] => rows.map((row) => valueAt(row, path.slice(records.length + 1)));
  return new Map(pathsIn(records, [pageType], customFields).map((path) => [path, cellsAt(path)]));
}

/** One line for a page. A list page has one for each row, and so have the named `records`; or one if there are none. */
export function linesOf(result: ExportedResult, records?: string): Line[] {
  const { pageType, values, customFields } = result;
  const about = Object.fromEntries(Object.entries(BOOKKEEPING).map(([name, read]) => [name, read(result)]));
  const cells = records ? columnsIn(records, result) : new Map<string, Json[]>();
  const ofPage = [...templateOf(pageType), ...customFields].map(({ name }) => name).filter((name) => name !== records);
  const names = [...ofPage, ...cells.keys()];
  const confidence = confidenceByField(result.evidence);
  const confidenceOf = (name: string, row: number | undefined): Json => {
    const own = confidence.get(name) ?? confidence.get(ownerOf(name));
    if (!Array.isArray(own)) return own ?? null;
    // A column on a page that is no list stays in one cell, like its values.
    return row === undefined || !cells.has(name) ? own : (own[row] ?? null);
  };
  const fields = (row: number | undefined, read: (name: string) => Json): Line =>
    Object.fromEntries([
      ...names.map((name) => [columnName(name), read(name)]),
      ...names.map((name) => [confidenceColumn(name), confidenceOf(name, row)]),
    ]);

  const { list } = definitionOf(pageType);
  if (!list && !records) return [{ ...about, ...fields(undefined, (name) => valueAt(values, name)) }];
  const columns = list && !records ? [...list.record.fields, ...customFields.filter(({ isColumn }) => isColumn)] : [];
  for (const { name } of columns) cells.set(name, [valueAt(values, name) ?? []].flat());
  const rows = Math.max(0, ...[...cells.values()].map((column) => column.length));
  return Array.from({ length: Math.max(rows, 1) }, (_, index) => ({
    ...about,
    [ROW]: rows > 0 ? index + 1 : null,
    ...fields(index, (name) => (cells.has(name) ? (cells.get(name)?.[index] ?? null) : valueAt(values, name))),
  }));
}

/** Every key that the lines of such results can have, in a fixed order. */
export function columnsOf(
  pageTypes: readonly TypeSpec[],
  customFields: readonly CustomName[],
  records?: string,
): string[] {
  const hasRows = records || pageTypes.some((pageType) => definitionOf(pageType).list);
  const ofPage = [...pageTypes.flatMap(templateOf), ...customFields].map(({ name }) => name);
  const names = records
    ? [...ofPage.filter((name) => name !== records), ...pathsIn(records, pageTypes, customFields)]
    : ofPage;
  return [
    ...Object.keys(BOOKKEEPING),
    ...(hasRows ? [ROW] : []),
    ...new Set([...names.map(columnName), ...names.map(confidenceColumn)]),
  ];
}

/** Turns lines into the bytes of a CSV file for spreadsheets. The header is written even if no line comes. */
export function csvStream(columns: readonly string[]): Transform {
  const record = (cells: readonly Json[]): string =>
    stringify([cells.map(cellOf)], { record_delimiter: "\r\n", quoted_match: /[\r\n;\t]/ });
  const stream = new Transform({
    writableObjectMode: true,
    transform: (line: Line, _encoding, done) => done(null, record(columns.map((name) => valueAt(line, name)))),
  });
  stream.push(`\uFEFF${record(columns)}`);
  return stream;
}

/** Only a field of records has a dot in its name, so the new name is free. */
function columnName(field: string): string {
  return field === ROW || Object.hasOwn(BOOKKEEPING, field) ? `custom.${field}` : field;
}

function confidenceColumn(field: string): string {
  return `confidence.${field}`;
}

/** A field may be called "constructor". */
function valueAt(values: Values, name: string): Json {
  return Object.hasOwn(values, name) ? (values[name] ?? null) : null;
}

function cellOf(value: Json): string {
  if (typeof value === "number") return String(value);
  const text = textOf(value).replace(INNER_FORMULA, "$1'");
  const cell = FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
  if (cell.length <= MAX_CELL_LENGTH) return cell;
  return `${cell.slice(0, MAX_CELL_LENGTH - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

function textOf(value: Json): string {
  if (value === null) return "";
  if (typeof value !== "object") return String(value);
  const isPlainList = Array.isArray(value) && value.every((item) => item === null || typeof item !== "object");
  return isPlainList ? value.map(textOf).join(" | ") : JSON.stringify(value);
}
