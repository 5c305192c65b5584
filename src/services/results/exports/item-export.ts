import { Readable } from "node:stream";
import { listHistory } from "../../../db/item-history.ts";
import { listItems, type Position } from "../../../db/item-search.ts";
import type { HistoryEntry, Item } from "../../../db/item-tables.ts";
import type { Db } from "../../../db/tables.ts";
import type { Values } from "../../../engine/extract/extraction.ts";
import { type Caller, permitted } from "../../runtime/caller.ts";
import { Refusal } from "../../runtime/errors.ts";
import { type ItemType, itemTypesAmong } from "../../runtime/item-types.ts";
import { specsOf } from "../../runtime/page-types.ts";
import type { Platform } from "../../runtime/platform.ts";
import { csvStream } from "../export-formats.ts";
import { periodOf } from "../items/history.ts";
import { type ItemOrder, itemTypeNamed, type Selection, select } from "../items/reading.ts";
import { type Column, exportColumnsOf } from "./item-columns.ts";
import { parquetOf } from "./parquet.ts";

export const EXPORT_FORMATS = ["csv", "jsonl", "parquet"] as const;

export interface ExportRequest {
  type: string;
  format: (typeof EXPORT_FORMATS)[number];
  where?: unknown;
  orderBy?: ItemOrder | null | undefined;
  columns?: string[] | null | undefined;
  history?: boolean | null | undefined;
  /** For the history. */
  since?: Date | undefined;
  until?: Date | undefined;
}

export interface ExportFile {
  name: string;
  format: ExportRequest["format"];
  content: Readable;
}

/** Items and changes are read this many at a time, and no more until the reader has taken them. */
const BATCH = 500;

function chosenColumns(type: ItemType, { columns, history }: ExportRequest): Column[] {
  const all = exportColumnsOf(type, Boolean(history));
  const usual = all.filter(({ isDefault }) => isDefault);
  if (columns?.length === 0) throw new Refusal("INVALID_INPUT", "Name at least one column, or leave columns out.");
  const named = [...new Set(columns)].map((name) => {
    const found = all.find((column) => column.name === name);
    const known = usual.map((column) => column.name).join(", ");
    if (!found)
      throw new Refusal(
        "INVALID_INPUT",
        `There is no column ${JSON.stringify(name.slice(0, 80))}. There are ${known}.`,
      );
    return found;
  });
  return columns ? named : usual;
}

/** Refuses whatever is wrong with a request, before a byte is written. */
export async function planExport(
  db: Db,
  organizationId: string,
  request: ExportRequest,
): Promise<[Selection, Column[]]> {
  const type = itemTypeNamed(itemTypesAmong(await specsOf(db, organizationId)), request.type);
  if ((request.since || request.until) && !request.history)
    throw new Refusal("INVALID_INPUT", "since and until are for the history. For items, use changedSince in where.");
  return [select(organizationId, type, request.where, request.orderBy), chosenColumns(type, request)];
}

async function* batchesOf(db: Db, { scope, condition, order }: Selection, limit: number): AsyncGenerator<Item[]> {
  for (let after: Position | undefined, count = limit; count > 0; ) {
    const found = await listItems(db, scope, { condition, order, after, limit });
    yield found.map(({ item }) => item);
    [after, count] = [found.at(-1)?.at, found.length];
  }
}

async function* linesOf(
  db: Db,
  selection: Selection,
  columns: Column[],
  request: ExportRequest,
): AsyncGenerator<Values> {
  const lineOf = (item: Item, entry?: HistoryEntry): Values =>
    Object.fromEntries(columns.map(({ name, read }) => [name, read(item, entry as HistoryEntry) ?? null]));
  for await (const items of batchesOf(db, selection, BATCH)) {
    if (!request.history) {
      yield* items.map((item) => lineOf(item));
      continue;
    }
    const byId = new Map(items.map((item) => [item.id, item]));
    const filter = { itemIds: [...byId.keys()], ...periodOf(request) };
    let after: HistoryEntry | undefined;
    do {
      const entries = await listHistory(db, selection.scope.organizationId, filter, {
        after,
        limit: BATCH,
        isByItem: true,
      });
      yield* entries.map((entry) => lineOf(byId.get(entry.itemId) as Item, entry));
      after = entries.length === BATCH ? entries.at(-1) : undefined;
    } while (after);
  }
}

export async function openExport(db: Db, organizationId: string, request: ExportRequest): Promise<ExportFile> {
  const { format, history } = request;
  const [selection, columns] = await planExport(db, organizationId, request);
  const lines = linesOf(db, selection, columns, request);
  const content = {
    csv: (): Readable => Readable.from(lines).compose(csvStream(columns.map(({ name }) => name))),
    jsonl: (): Readable => Readable.from(lines).map((line: Values) => `${JSON.stringify(line)}\n`),
    parquet: (): Readable => Readable.from(parquetOf(columns, lines), { objectMode: false }),
  }[format]();
  return { name: `${selection.type.name}${history ? "-history" : ""}`, format, content };
}

export function exportItems({ db }: Platform, caller: Caller, request: ExportRequest): Promise<ExportFile> {
  return openExport(db, permitted(caller, "JOBS_READ"), request);
}
