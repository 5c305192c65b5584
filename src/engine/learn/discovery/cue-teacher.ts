import { readPage } from "../../extract/read-page.ts";
import { type Found, rawsIn, type ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import type { Definition } from "../../page-types/definition.ts";
import { definitionOf, PAGE_TYPES } from "../../page-types/index.ts";
import type { Label } from "../induce/label.ts";

/** Of a list's items or a table's rows. A longer one is left to its cue. */
const MAX_ITEMS = 300;

function labelOf(field: ValueField, found: Found, page: Page, row?: Element): Label[] {
  const places = rawsIn(found).flatMap((raw) => {
    const { value } = readRaw(field.kind, raw, page);
    return value === null ? [] : [{ node: raw.node ?? page.document, value: value as Scalar }];
  });
  return places.length > 0 ? [{ field, places: places.slice(0, field.form ? MAX_ITEMS : 1), row }] : [];
}

/** Teaches what the page type's own readers find in the visible page. */
export function cueTeacher(page: Page, { name, findRows, fields, table }: Definition, siblings: Siblings): Label[] {
  const pageType = PAGE_TYPES.find((type) => definitionOf(type).name === name) ?? "PRODUCT";
  const reading = readPage(page, { pageType, siblings });
  const foundFor = (wanted: string): Found => {
    const [best] = reading.fields.find(({ field }) => field.name === wanted)?.pools ?? [];
    return (best && best.confidence >= 0.75 && best.candidates.find(({ origin }) => origin === "PAGE")?.found) || [];
  };
  const rows = findRows?.(page).slice(0, MAX_ITEMS) ?? [];
  return [
    ...fields.flatMap((field) => ("kind" in field ? labelOf(field, foundFor(field.name), page) : [])),
    ...rows.flatMap(({ element, cells }) =>
      element && table
        ? table.columns.flatMap((column) => labelOf(column, cells[column.name] ?? [], page, element))
        : [],
    ),
  ];
}
