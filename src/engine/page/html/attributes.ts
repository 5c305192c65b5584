import { decodeHTMLAttribute } from "entities/decode";
import { Source } from "./source.ts";

const MIN_CAPACITY = 8;
/** A first guess at the table's size, which spares most pages from growing it. */
const CHARACTERS_PER_ATTRIBUTE = 96;

/**
 * Every attribute of a page, in a few flat arrays. Most values are never read, so each stays a pair of offsets until it
 * is. That leaves the garbage collector far fewer objects to move, which is what slows a large page.
 */
export class AttributeTable {
  size = 0;
  private readonly source: Source;
  private names: string[];
  private values: (string | undefined)[];
  private bounds: Int32Array;

  constructor(source: Source) {
    const capacity = MIN_CAPACITY + Math.floor(source.text.length / CHARACTERS_PER_ATTRIBUTE);
    this.source = source;
    this.names = new Array(capacity);
    this.values = new Array(capacity);
    this.bounds = new Int32Array(2 * capacity);
  }

  add(name: string, valueStart: number, valueEnd: number, value?: string): void {
    if (this.size === this.names.length) this.grow();
    const row = this.size++;
    this.names[row] = name;
    this.values[row] = value;
    this.bounds[2 * row] = valueStart;
    this.bounds[2 * row + 1] = valueEnd;
  }

  /** In lower case. */
  nameAt(row: number): string {
    return this.names[row] ?? "";
  }

  valueAt(row: number): string {
    const known = this.values[row];
    if (known !== undefined) return known;
    const written = this.source.slice(this.bounds[2 * row] ?? 0, this.bounds[2 * row + 1] ?? 0);
    const value = written.includes("&") ? decodeHTMLAttribute(written) : written;
    this.values[row] = value;
    return value;
  }

  private grow(): void {
    const { bounds, size } = this;
    this.names = this.names.concat(new Array(size));
    this.values = this.values.concat(new Array(size));
    this.bounds = new Int32Array(2 * bounds.length);
    this.bounds.set(bounds);
  }
}

/** The rows of a table that belong to one tag or element. */
export interface Attributes {
  readonly attributeTable: AttributeTable;
  readonly firstAttribute: number;
  readonly attributeCount: number;
}

export const NO_ATTRIBUTES = attributesFrom([]);

export function attributesFrom(entries: Iterable<[name: string, value: string]>): Attributes {
  const attributeTable = new AttributeTable(new Source(""));
  for (const [name, value] of entries) attributeTable.add(name, 0, 0, value);
  return { attributeTable, firstAttribute: 0, attributeCount: attributeTable.size };
}

export function attributeOf(holder: Attributes, name: string): string | undefined {
  const { attributeTable: table, firstAttribute: first } = holder;
  for (let row = first; row < first + holder.attributeCount; row++)
    if (table.nameAt(row) === name) return table.valueAt(row);
  return undefined;
}

export function entriesOf({
  attributeTable: table,
  firstAttribute: first,
  attributeCount,
}: Attributes): [name: string, value: string][] {
  const entries: [string, string][] = [];
  for (let row = first; row < first + attributeCount; row++) entries.push([table.nameAt(row), table.valueAt(row)]);
  return entries;
}

export function haveSameAttributes(a: Attributes, b: Attributes): boolean {
  if (a.attributeCount !== b.attributeCount) return false;
  for (let at = 0; at < a.attributeCount; at++) {
    const [rowA, rowB] = [a.firstAttribute + at, b.firstAttribute + at];
    if (a.attributeTable.nameAt(rowA) !== b.attributeTable.nameAt(rowB)) return false;
    if (a.attributeTable.valueAt(rowA) !== b.attributeTable.valueAt(rowB)) return false;
  }
  return true;
}
