import type { SchemaElement } from "hyparquet-writer";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import type { ValueKind } from "../../runtime/item-types.ts";
import { keyOf } from "../items/keys.ts";
import type { Column } from "./item-columns.ts";

/** A row group is held in memory whole, so it ends at either limit. */
const GROUP = { rows: 10_000, characters: 16_000_000 };
/** As many decimals as the API gives. */
const SCALE = 8;

type Element = Omit<SchemaElement, "name">;

const TEXT: Element = { type: "BYTE_ARRAY", converted_type: "UTF8" };
const JSON_TEXT: Element = { type: "BYTE_ARRAY", converted_type: "JSON" };

/** A page's date keeps its own zone, or none, which a timestamp cannot. So it is text, like the kinds not named here. */
const ELEMENTS: Partial<Record<ValueKind, Element>> = {
  MONEY: { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16, converted_type: "DECIMAL", precision: 38, scale: SCALE },
  NUMBER: { type: "DOUBLE" },
  INTEGER: { type: "INT64" },
  BOOLEAN: { type: "BOOLEAN" },
  TIME: { type: "INT64", converted_type: "TIMESTAMP_MILLIS" },
  JSON: JSON_TEXT,
  RECORDS: JSON_TEXT,
};

const decimal = new Intl.NumberFormat("en", {
  useGrouping: false,
  minimumFractionDigits: SCALE,
  maximumFractionDigits: SCALE,
});

function isRepeated({ kind, isList }: Column): boolean {
  return isList && ELEMENTS[kind] !== JSON_TEXT;
}

/** See https://parquet.apache.org/docs/file-format/types/logicaltypes/ for the three levels of a list. */
function elementsOf(column: Column): SchemaElement[] {
  const { name } = column;
  const value = { ...(ELEMENTS[column.kind] ?? TEXT), repetition_type: "OPTIONAL" } as const;
  if (!isRepeated(column)) return [{ name, ...value }];
  return [
    { name, repetition_type: "OPTIONAL", converted_type: "LIST", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    { name: "element", ...value },
  ];
}

/** A value from when its field was of another kind is null. */
function cellOf(kind: ValueKind, value: Json): unknown {
  if (ELEMENTS[kind] === JSON_TEXT) return value;
  if (!ELEMENTS[kind]) return typeof value === "string" ? value : null;
  if (keyOf(kind, value) === undefined) return null;
  if (kind === "MONEY")
    return Math.abs(Number(value)) < 1e29 ? BigInt(decimal.format(Number(value)).replace(".", "")) : null;
  if (kind === "INTEGER") return Number.isSafeInteger(value) ? BigInt(value as number) : null;
  return kind === "TIME" ? new Date(value as string) : value;
}

export async function* parquetOf(columns: readonly Column[], lines: AsyncIterable<Values>): AsyncGenerator<Buffer> {
  const { ByteWriter, ParquetWriter } = await import("hyparquet-writer");
  const bytes = new ByteWriter();
  const schema = [{ name: "root", num_children: columns.length }, ...columns.flatMap(elementsOf)];
  const writer = new ParquetWriter({ writer: bytes, schema });
  function written(): Buffer {
    const buffer = Buffer.from(bytes.getBuffer());
    // As the library's own file writer does: `offset` goes on counting.
    bytes.index = 0;
    return buffer;
  }
  async function writeGroup(rows: readonly Values[]): Promise<void> {
    const columnData = columns.map((column) => {
      const cell = (value: Json): unknown => cellOf(column.kind, value);
      const read = (value: Json): unknown =>
        isRepeated(column) ? (Array.isArray(value) ? value.map(cell) : null) : cell(value);
      return { name: column.name, data: rows.map((row) => read(row[column.name] ?? null)) };
    });
    if (rows.length > 0) await writer.write({ columnData, rowGroupSize: rows.length });
  }

  const group: Values[] = [];
  let characters = 0;
  for await (const line of lines) {
    characters += JSON.stringify(line).length;
    if (group.push(line) < GROUP.rows && characters < GROUP.characters) continue;
    await writeGroup(group.splice(0));
    characters = 0;
    yield written();
  }
  await writeGroup(group);
  await writer.finish();
  yield written();
}
