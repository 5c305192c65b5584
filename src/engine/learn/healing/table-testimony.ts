import type { Subject } from "../../extract/subjects.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Label, MAX_TAUGHT, rowsOf, type Sample } from "../induce/label.ts";
import { rowsBy } from "../induce/verifier.ts";
import { seekTable } from "../labels/example-table.ts";
import { keepsakesOf, type Memory } from "./memory.ts";
import { passageOf } from "./phrases.ts";
import { portraitOf } from "./portrait.ts";
import { likenessesIn } from "./resemblance.ts";
import { isChangeable, labelsIn, type Testimonies, testimonyOf, trustsOwnSources } from "./testimony.ts";

/** The table of an earlier fetch of the URL, as far as the page still shows it. */
function recalledTable(columns: Subject[], page: Page, memory: Memory): Sample {
  const known = columns.flatMap((column) => {
    const cells = memory.earlierValueOf(column, page);
    return Array.isArray(cells) ? [[column.field, cells.slice(0, MAX_TAUGHT) as (Scalar | null)[]] as const] : [];
  });
  const labels = [...seekTable(new Map(known), page).values()].flatMap((search) => search.labels);
  // An empty cell may have been filled since, and an old price may now be the struck one.
  const stands = ({ field, places: [place] }: Label): boolean =>
    place !== undefined &&
    (!isChangeable(field) ||
      (readRaw(field.kind, place.node.kind === "document" ? {} : { node: place.node }, page).value === place.value &&
        (field.admits?.(place.node, page) ?? true)));
  return { page, labels: labels.filter(stands), layout: 0 };
}

/** A teacher's cells, in the rows of another. */
function inRows(labels: Label[], rows: Element[]): Label[] {
  return rows.flatMap((row) => {
    const label = labels.find((one) => one.row === row || one.places.some(({ node }) => contains(row, node)));
    return label ? [{ ...label, row }] : [];
  });
}

function resemblingCells(column: Subject, page: Page, rows: Element[], memory: Memory): Label[] {
  const { field } = column;
  const portrait = portraitOf(field, keepsakesOf(column, memory));
  const passages = rows.slice(0, MAX_TAUGHT).map((row) => passageOf(page, row));
  return (portrait ? likenessesIn(field, portrait, passages) : []).flatMap((place, at): Label[] =>
    place ? [{ field, row: rows[at], places: [{ node: place.node, value: place.value }], source: "EXAMPLE" }] : [],
  );
}

function cellsOn(sample: Sample, columns: Subject[], memory: Memory): Label[][] {
  const { page } = sample;
  const credible = columns.filter((column) => trustsOwnSources(column, memory));
  const isTaught = ({ attribute }: Subject): boolean => attribute?.origin === "TAUGHT";
  const shown = columns.every((column) => !isTaught(column) || credible.includes(column)) ? rowsOf(sample) : [];
  const recalled = recalledTable(
    columns.filter((column) => shown.length < 2 || isTaught(column)),
    page,
    memory,
  );
  const selected = columns.flatMap(({ attribute }) => attribute?.selectors.flatMap(({ within }) => within ?? []) ?? []);
  // The page's own rows come first, as a list gains and loses rows between two fetches.
  const rows = [
    shown,
    rowsOf(recalled),
    rowsOf(sample),
    ...[...new Set(selected)].map((within) => rowsBy(within, page)),
  ].find(({ length }) => length > 1);
  if (!rows) return [];
  return columns.map((column) => {
    const own = credible.includes(column) ? inRows(labelsIn(sample, column), rows) : [];
    if (own.length > 0) return own;
    const old = inRows(labelsIn(recalled, column), rows);
    return old.length > 1 || !column.attribute ? old : resemblingCells(column, page, rows, memory);
  });
}

/** What can be said of each column on each failing page. A page's columns share their rows. */
export function tableTestimonies(columns: Subject[], samples: Sample[], memory: Memory): Testimonies[] {
  const tables = samples.map((sample) => (columns.length > 0 ? cellsOn(sample, columns, memory) : []));
  return columns.map((_column, at) => tables.map((table) => testimonyOf(table[at] ?? [])));
}
