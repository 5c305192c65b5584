import { cellsIn } from "../../extract/field-readings.ts";
import type { Scalar } from "../../fields/kind.ts";
import { ownerOf } from "../../fields/records.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Label, MAX_TAUGHT } from "../induce/label.ts";
import { isExpected, itemsOf } from "./comparing.ts";
import { columnSearch, seekTable } from "./example-table.ts";
import { seekField } from "./example-values.ts";
import { type Passage, passageOf, templateOf } from "./phrases.ts";
import { valuesBehind } from "./possible-values.ts";
import { pastOf, type RecallOptions, recallIn, type SoughtField, selectedIn } from "./recall.ts";
import { valueDigest } from "./remembering.ts";

function asRecalled(labels: Label[]): Label[] {
  return labels.filter(({ places }) => places.length > 0).map((label) => ({ ...label, source: "MEMORY" }));
}

function templateIn(passages: Passage[]): Set<number> {
  return passages.length > 1 ? templateOf(passages) : new Set();
}

/**
 * For each page, the label of a field that is found again by what is remembered of it. The URLs whose values are
 * remembered put the other signals to the test: if those miss there, they give no label on the rest.
 */
export function recallField(sought: SoughtField, pages: Page[], how: RecallOptions): Label[][] {
  const { field } = sought;
  const passages = pages.map((page) => passageOf(page));
  const template = templateIn(passages);
  const findings = passages.map((passage) => {
    const past = pastOf(sought, passage.page);
    const recall = recallIn(sought, passage, template, how);
    const blind = itemsOf(recall()?.value);
    const items = past ? itemsOf(recall(past)?.value) : blind;
    const isPast = items.some((item) => past?.includes(valueDigest(field, item)));
    return {
      page: passage.page,
      items,
      isPast,
      isMissed: isPast && blind.length > 0 && !isExpected(field, items, blind),
    };
  });
  const misses =
    findings.filter(({ isMissed }) => isMissed).length > findings.filter(({ isPast }) => isPast).length / 2;
  return findings.map(({ page, items, isPast }) =>
    items.length > 0 && (isPast || !misses) ? asRecalled(seekField(field, items, page).labels) : [],
  );
}

/** The page's own rows come before an earlier fetch's, as a list gains and loses rows. */
function rowsFor(columns: SoughtField[], page: Page, how: RecallOptions): Element[] {
  const rowsOf = (cells: { row?: Element }[]): Element[] => [...new Set(cells.flatMap(({ row }) => row ?? []))];
  const selected = columns
    .map((one) => cellsIn(how.read(page), one.field.name))
    .filter((cells, at) => cells.some((cell) => selectedIn(columns[at] as SoughtField, cell)));
  const path = columns[0]?.field.name ?? "";
  const own = how.opinion.read(page);
  const shown = rowsOf(cellsIn(own, ownerOf(path) ? path : (own.tables[0]?.columns[0]?.field.name ?? "")));
  const isCorrected = columns.every(({ memories }) => memories[0]?.pageGave === "OTHER");
  const sure = [...selected.map(rowsOf), isCorrected ? [] : shown].find(({ length }) => length > 1);
  if (sure) return sure;
  const past = columns.map((one) => [one.field, valuesBehind(pastOf(one, page) ?? [], one.field, page)] as const);
  const recalled = rowsOf(
    [...seekTable(new Map(past.filter(([, cells]) => cells.length > 0)), page).values()].flatMap(
      ({ labels }) => labels,
    ),
  );
  return recalled.length > 1 ? recalled : shown;
}

/** The labels of the columns that are found again on a page. They share their rows. */
export function recallTable(columns: SoughtField[], page: Page, how: RecallOptions): Label[] {
  const rows = columns.length > 0 ? rowsFor(columns, page, how).slice(0, MAX_TAUGHT) : [];
  const passages = rows.map((row) => passageOf(page, row));
  const template = templateIn(passages);
  return columns.flatMap((column) => {
    const past = pastOf(column, page);
    const cells = passages.map((passage, at) => {
      const old = past?.[at];
      return (recallIn(column, passage, template, how)(old === undefined ? undefined : [old])?.value ??
        null) as Scalar | null;
    });
    return asRecalled(columnSearch(column.field, cells, rows, page).labels);
  });
}
