import type { Confidences, Mention, Role, Statement } from "../../../db/item-tables.ts";
import type { NewResult } from "../../../db/results.ts";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import { outlineOf, type TypeSpec } from "../../../engine/page-types/index.ts";
import { rowsOf } from "../../../engine/page-types/shapes.ts";
import { confidenceByField } from "../../runtime/confidence.ts";
import { type ItemField, type ItemType, itemTypesOf, PRODUCT, VARIANTS } from "../../runtime/item-types.ts";
import { codesOfPage, codesOfRecords, linkAmong } from "./codes.ts";
import { itemUrlOf, listUrlOf, productUrlOf } from "./item-urls.ts";

export type ReadResult = Pick<NewResult, "url" | "fieldValues" | "evidence" | "warnings" | "customFields"> & {
  finalUrl: string | null;
  isDetected: boolean;
};

type Said = Pick<Mention, "values" | "confidence" | "unsure">;
type Placed = [url: string, mention: Mention];

function said(values: Values, confidenceOf: (name: string) => number | null): Said {
  const given = Object.entries(values).filter(([, value]) => value !== null && (value as Json[]).length !== 0);
  const confidence: Confidences = Object.fromEntries(given.map(([name]) => [name, confidenceOf(name)]));
  return { values: Object.fromEntries(given), confidence };
}

/** The page's own values, and the records of each field that holds items. A list's columns become its records. */
function split({ fieldValues, evidence, customFields }: ReadResult, spec: TypeSpec): [Said, Map<string, Said[]>] {
  const { list } = outlineOf(spec);
  const known = confidenceByField(evidence);
  const confidenceOf = (name: string, row = -1): number | null => {
    const own = known.get(name);
    return (Array.isArray(own) ? own[row] : own) ?? null;
  };
  const values = { ...fieldValues };
  const added = customFields.filter(({ isColumn }) => isColumn);
  const columns: { name: string; cell?: string }[] = list ? [...list.record.fields, ...added] : [];
  for (const { name } of columns) delete values[name];
  if (list) values[list.name] = rowsOf(columns, fieldValues);

  const held = itemTypesOf(spec)[0].fields.filter(({ itemType }) => itemType);
  const records = held.map(({ name }): [string, Said[]] => [
    name,
    [values[name] ?? []].flat().map((record, row) =>
      said(record as Values, (cell) => {
        if (name !== list?.name) return confidenceOf(`${name}.${cell}`, row) ?? confidenceOf(name, row);
        return confidenceOf(columns.find((column) => column.cell === cell)?.name ?? cell, row);
      }),
    ),
  ]);
  const unsure = evidence.filter(({ status, row }) => status === "UNSURE" && row === null).map(({ field }) => field);
  return [{ ...said(values, confidenceOf), ...(unsure.length > 0 && { unsure }) }, new Map(records)];
}

/** A row of a product list or a ranking, in the fields of a product. */
function asProduct({ values, confidence }: Said): Said {
  const { url: _url, rank: _rank, image, ...rest } = values;
  return said({ ...rest, images: image ? [image] : null }, (name) => confidence[name] ?? confidence.image ?? null);
}

function withoutPages(url: string, type: string, role: Role, records: Said[], fields: readonly ItemField[]): Placed[] {
  const codes = codesOfRecords(
    records.map(({ values }) => values),
    fields,
  );
  return records.map((record, at) => [url, { type, role, codes: codes[at] ?? {}, ...record }]);
}

/** Of two cards for one page the same one counts, whichever comes first: the cheaper, and else the fuller. */
function inFixedOrder(rows: readonly Said[]): Said[] {
  const priceOf = ({ values }: Said): number => Number(values.price ?? Number.MAX_VALUE);
  const textOf = ({ values }: Said): string => JSON.stringify(values);
  return rows.toSorted(
    (a, b) => priceOf(a) - priceOf(b) || textOf(b).length - textOf(a).length || (textOf(a) < textOf(b) ? -1 : 1),
  );
}

/** A row is kept at the URL of its own page, or at its list's if it has none. */
function placeRows(pageUrl: string, type: string, rows: Said[], fields: readonly ItemField[]): Placed[] {
  const link = linkAmong(fields) ?? "";
  const [home, own] = [listUrlOf(pageUrl), type === PRODUCT ? asProduct : (row: Said): Said => row];
  const linked = new Map<string, Mention>();
  const unlinked: Said[] = [];
  for (const row of inFixedOrder(rows)) {
    const address = row.values[link];
    const url = typeof address === "string" && URL.canParse(address) ? productUrlOf(address) : home;
    if (listUrlOf(url) === home) unlinked.push(own(row));
    else if (!linked.has(url)) linked.set(url, { type, role: "row", codes: {}, ...own(row) });
  }
  return [...linked, ...withoutPages(home, type, "record", unlinked, fields)];
}

function placeRecords(pageUrl: string, page: Said, { name, itemType = "", fields }: ItemField, all: Said[]): Placed[] {
  const records = all.filter(({ values }) => Object.keys(values).length > 0);
  if (name === VARIANTS && fields.some((field) => field.name === "sku")) {
    const inherited = ({ values, confidence }: Said): Said =>
      said({ currency: page.values.currency ?? null, ...values }, (cell) => confidence[cell] ?? null);
    return withoutPages(pageUrl, itemType, "variant", records.map(inherited), fields);
  }
  if (itemType !== "BestsellerEntry") return placeRows(pageUrl, itemType, records, fields);
  // A product has a rank in each ranking that it is in, and one price.
  const ranks = withoutPages(listUrlOf(pageUrl), itemType, "record", records, fields);
  return [...ranks, ...placeRows(pageUrl, PRODUCT, records, fields)];
}

function mentionOfPage(page: Said, { name, fields }: ItemType, variants: readonly Said[]): Mention {
  const ofVariant = ([field]: [string, string]): boolean =>
    variants.filter(({ values }) => values[field] === page.values[field]).length === 1;
  const codes = Object.entries(codesOfPage(page.values, fields));
  const values = { ...page.values };
  // The code of the variant that happens to be chosen is not the product's.
  for (const [field] of codes.filter(ofVariant)) delete values[field];
  const own = said(values, (field) => page.confidence[field] ?? null);
  return {
    type: name,
    role: "page",
    codes: Object.fromEntries(codes.filter((code) => !ofVariant(code))),
    ...page,
    ...own,
  };
}

/** What a result says of its own URL, and of those that its rows link to. */
export function statementsIn(result: ReadResult, spec: TypeSpec): Statement[] {
  const [type] = itemTypesOf(spec);
  const has = (warning: string): boolean => result.warnings.some(({ code }) => code === warning);
  if (has("OTHER_PAGE_TYPE")) {
    // An empty shell says nothing of what its scripts would have shown.
    const urls = has("NEEDS_RENDERING") ? [] : new Set([itemUrlOf(result.url), productUrlOf(result.url)]);
    return [...urls].map((url) => ({ url, mentions: [], isNoLonger: type.name }));
  }
  const [page, records] = split(result, spec);
  const variants = records.get(VARIANTS) ?? [];
  const url = variants.length > 0 ? productUrlOf(result.url) : itemUrlOf(result.url);
  const own: Statement = {
    url,
    mentions: [mentionOfPage(page, type, variants)],
    ...(has("REDIRECTED") && result.finalUrl && { leadsTo: productUrlOf(result.finalUrl) }),
    ...(result.isDetected && { isDetected: true }),
  };
  const statements = new Map([[url, own]]);
  for (const field of type.fields.filter(({ itemType }) => itemType)) {
    for (const [at, mention] of placeRecords(url, page, field, records.get(field.name) ?? [])) {
      if (!statements.has(at)) statements.set(at, { url: at, mentions: [] });
      statements.get(at)?.mentions.push(mention);
    }
  }
  return [...statements.values()];
}
