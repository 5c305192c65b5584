import { markupOf } from "../../extract/markup-candidates.ts";
import { type Found, type RawRow, rawsIn, rowsIn, type ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { leadIn, occurrencesOf } from "../../fields/occurrences.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isChrome, isUnseen } from "../../page/visible/surroundings.ts";
import type { Definition, Table } from "../../page-types/definition.ts";
import { type Label, MAX_TAUGHT, rowAround } from "../induce/label.ts";
import { locate } from "../induce/locating.ts";

function valuesIn(field: ValueField, found: Found, page: Page): Scalar[] {
  const values = rawsIn(found).flatMap((raw) => readRaw(field.kind, raw, page).value ?? []) as Scalar[];
  return [...new Set(values)].slice(0, field.form ? MAX_TAUGHT : 1);
}

/** Labels the fields of a page or a row, each from the first statement whose value can be found again. */
function labelsIn(fields: ValueField[], statements: Record<string, Found>[], page: Page, row?: Element): Label[] {
  const labels: Label[] = [];
  for (const field of fields) {
    // A part is sought in its whole alone: any other price on the page has the currency too.
    const whole = labels.find((label) => label.field.name === field.partOf)?.places[0]?.node;
    const nodeOf = (value: Scalar): Node | undefined => {
      if (!field.partOf) return locate(field, value, page, row);
      return whole && leadIn(field.kind, whole, value, page) !== undefined ? whole : undefined;
    };
    for (const statement of statements) {
      const places = valuesIn(field, statement[field.name] ?? [], page).flatMap((value) => {
        const node = nodeOf(value);
        return node ? [{ value, node }] : [];
      });
      if (places.length > 0 && labels.push({ field, places, row })) break;
    }
  }
  return labels;
}

/** A node that shows which row this is. */
function landmarkOf({ cells }: RawRow, { columns, identity }: Table, page: Page): Node | undefined {
  for (const column of identity.flatMap((name) => columns.filter((column) => column.name === name))) {
    const [value] = valuesIn(column, cells[column.name] ?? [], page);
    const nodes = value === undefined ? [] : occurrencesOf(column.kind, value, page);
    const node = nodes.find((one) => !isChrome(one, page) && !isUnseen(one));
    if (node) return node;
  }
  return undefined;
}

function rowLabels(table: Table, found: Found, page: Page): Label[] {
  const rows = rowsIn(found).slice(0, MAX_TAUGHT);
  const landmarks = rows.map((row) => landmarkOf(row, table, page));
  if (new Set(landmarks.filter(Boolean)).size < 2) return [];
  return rows.flatMap(({ cells }, at) => {
    const own = landmarks[at];
    const element = own && rowAround(own, landmarks);
    return element ? labelsIn(table.columns, [cells], page, element) : [];
  });
}

/** Finds the values of the page's structured data again in the visible page. */
export function markupTeacher(page: Page, definition: Definition): Label[] {
  const statements = markupOf(page, definition).map(({ statement }) => statement);
  const { table } = definition;
  const fields = definition.fields.filter((field) => "kind" in field);
  const tables = table ? statements.map((statement) => rowLabels(table, statement[table.name] ?? [], page)) : [];
  return [...labelsIn(fields, statements, page), ...(tables.find((labels) => labels.length > 0) ?? [])];
}
