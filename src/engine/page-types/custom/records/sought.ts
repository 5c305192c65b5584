import type { Field, Found, Raw, RawRow, ValueField } from "../../../fields/field.ts";
import { readField } from "../../../fields/reading.ts";
import type { Page } from "../../../page/html/page.ts";
import type { TypeDeclaration } from "../declaration.ts";
import { tokensOf } from "../finding/terms.ts";
import { type Wanted, wantedIn } from "../finding/wanted.ts";

/** A declared field of records, with the words by which pages may call it and its own fields. */
export interface SoughtRecords {
  wanted: Wanted;
  cells: { field: ValueField; wanted: Wanted }[];
  inner: SoughtRecords[];
}

/** A place that each record may have, such as a column, a property or a class. */
export interface Slot {
  /** How well it names a field, from 0 to 1. */
  degreeFor(wanted: Wanted): number;
  /** What each record has there. */
  cellsFor(field: ValueField): Raw[][];
}

/** A name of a lower degree may as well mean something else. */
export const LEAST_DEGREE = 0.7;

export function soughtIn(type: TypeDeclaration, fields: readonly Field[], wanted = wantedIn(type)): SoughtRecords[] {
  return wanted.flatMap((one) => {
    const records = fields.find(({ name }) => name === one.declared.name);
    if (!records || "kind" in records) return [];
    const singular = records.name.replace(/ies$/, "y").replace(/s$/, "");
    const terms = { ...one.terms, names: [...one.terms.names, { words: tokensOf(singular), degree: 1 }] };
    // Inside a review, "review" adds nothing to a name such as reviewDate.
    const owner = { ...type, name: `${type.name} ${records.name} ${singular}` };
    const own = wantedIn(owner, one.declared.fields ?? []);
    const cells = own.flatMap((wanted, at) => {
      const field = records.record.fields[at];
      return field && "kind" in field ? [{ field, wanted }] : [];
    });
    return [{ wanted: { ...one, terms }, cells, inner: soughtIn(owner, records.record.fields, own) }];
  });
}

function fits(field: ValueField, cells: Raw[][], page: Page): boolean {
  const read = cells.map((raws) => readField(field, raws, page).status).filter((status) => status !== "MISSING");
  return read.filter((status) => status === "VALID").length * 2 > read.length;
}

/**
 * The cells of so many records. Each field takes one slot for all of them, so a record that lacks it has a null. Nothing
 * unless half of the fields have a slot that names them and holds their kind, and two do if there are two.
 */
export function cellsFrom(slots: Slot[], count: number, { cells }: SoughtRecords, page: Page): RawRow["cells"][] {
  const pairs = cells
    .flatMap(({ field, wanted }) => slots.map((slot) => ({ field, slot, degree: slot.degreeFor(wanted) })))
    .filter(({ degree }) => degree >= LEAST_DEGREE)
    .sort((a, b) => b.degree - a.degree);
  const columns = new Map<string, Raw[][]>();
  const taken = new Set<Slot>();
  for (const { field, slot, degree } of pairs) {
    if (columns.has(field.name) || taken.has(slot)) continue;
    const column = slot.cellsFor(field);
    if (!fits(field, column, page)) continue;
    // "Price (2023)" and "Price (2024)" name a price equally well.
    const isTied = pairs.some(
      (other) => other.field === field && other.degree === degree && differs(field, column, other.slot, page),
    );
    columns.set(field.name, isTied ? [] : column);
    taken.add(slot);
  }
  // A currency is read from its amount.
  const needed = cells.filter(({ field }) => !field.partOf).length;
  const filled = [...columns].filter(([, column]) => column.length > 0);
  if (filled.length < Math.max(needed / 2, Math.min(2, needed), 1)) return [];
  const rows = Array.from({ length: count }, (_, at) =>
    Object.fromEntries(filled.map(([name, column]): [string, Found] => [name, column[at] ?? []])),
  );
  // A list that lacks most of its records would pass for the whole.
  return rows.filter((row) => Object.values(row).some(({ length }) => length > 0)).length * 2 > count ? rows : [];
}

function differs(field: ValueField, column: Raw[][], slot: Slot, page: Page): boolean {
  const valueIn = (raws: Raw[] = []): string => JSON.stringify(readField(field, raws, page).value);
  const rival = slot.cellsFor(field);
  return fits(field, rival, page) && column.some((raws, at) => valueIn(raws) !== valueIn(rival[at]));
}

/** Of several groups of records, the one with most cells. */
export function fullest(groups: RawRow[][]): RawRow[] {
  const sizeOf = (rows: RawRow[]): number =>
    rows.flatMap(({ cells }) => Object.values(cells)).filter(({ length }) => length > 0).length;
  return groups.reduce((best, rows) => (sizeOf(rows) > sizeOf(best) ? rows : best), []);
}
