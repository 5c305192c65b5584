import type { Siblings } from "../cues/siblings.ts";
import { type Found, rawsIn, rowsIn, type ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { readRaw } from "../fields/reading.ts";
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import type { Definition } from "../page-types/definition.ts";
import { type Label, MAX_TAUGHT } from "./labels.ts";

function labelOf(field: ValueField, found: Found, page: Page, row?: Element): Label[] {
  const all = rawsIn(found).map((raw) => ({ node: raw.node, value: readRaw(field.kind, raw, page).value }));
  const valid = all.filter(({ value }) => value !== null).slice(0, field.form ? MAX_TAUGHT : 1);
  const places = valid.flatMap(({ node, value }) => (node ? [{ node, value: value as Scalar }] : []));
  return places.length > 0 ? [{ field, places, row }] : [];
}

/** Teaches what the page type's own readers find in the visible page. */
export function cueTeacher(page: Page, { cues = {}, fields, table }: Definition, siblings: Siblings): Label[] {
  const foundFor = (name: string): Found => cues[name]?.(page, siblings) ?? [];
  const rows = table ? rowsIn(foundFor(table.name)).slice(0, MAX_TAUGHT) : [];
  return [
    ...fields.flatMap((field) => ("kind" in field ? labelOf(field, foundFor(field.name), page) : [])),
    ...rows.flatMap(({ element, cells }) =>
      element && table
        ? table.columns.flatMap((column) => labelOf(column, cells[column.name] ?? [], page, element))
        : [],
    ),
  ];
}
