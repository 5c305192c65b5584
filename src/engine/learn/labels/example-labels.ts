import type { SchemaField } from "../../extract/schema-fields.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { byOwner, ownerOf } from "../../fields/records.ts";
import type { Page } from "../../page/html/page.ts";
import type { Label } from "../induce/label.ts";
import { type Example, itemsIn } from "./example-fields.ts";
import { type GivenCell, seekTable } from "./example-table.ts";
import { type Search, seekField } from "./example-values.ts";
import { nearestText, nodesShowing } from "./searching.ts";

export interface Unlearnt {
  /** From 0. */
  example: number;
  field: string;
  code: "VALUE_NOT_FOUND" | "INVALID_INPUT";
  message: string;
}

type Problem = Omit<Unlearnt, "example">;

function quoted(value: Scalar): string {
  return JSON.stringify(typeof value === "string" && value.length > 120 ? `${value.slice(0, 120)}…` : value);
}

/** For a value that is on its page, but that no selector reads without contradicting the others. */
export function unfit({ name }: ValueField, value: Scalar): Problem {
  const message = `The page shows ${quoted(value)}, but no selector for "${name}" reads it and fits the other values given.`;
  return { field: name, code: "VALUE_NOT_FOUND", message };
}

function notFound(field: ValueField, value: Scalar, page: Page): Problem {
  if (nodesShowing(field, value, page).length > 0) return unfit(field, value);
  const nearest = nearestText(field, value, page);
  const hint = nearest === undefined ? "The page has no text like it." : `The nearest text is ${quoted(nearest)}.`;
  const message = `The value ${quoted(value)} of "${field.name}" is not on the page. ${hint}`;
  return { field: field.name, code: "VALUE_NOT_FOUND", message };
}

/** An example's labels, and what keeps any of its values from being one. */
export function exampleLabels(
  { page, values }: Example,
  subjects: Map<string, SchemaField | string>,
): [Label[], Problem[]] {
  const problems: Problem[] = [];
  const searches = new Map<ValueField, Search>();
  const columns: [ValueField, GivenCell[]][] = [];
  for (const [name, given] of Object.entries(values)) {
    const refuse = (message: string): number => problems.push({ field: name, code: "INVALID_INPUT", message });
    const subject = subjects.get(name) ?? "";
    const items = typeof subject === "string" ? subject : itemsIn(subject, given, page);
    const rows = columns.find(([field, cells]) => ownerOf(field.name) === ownerOf(name) && cells.length > 0)?.[1]
      .length;
    if (typeof subject === "string" || typeof items === "string") refuse(String(items));
    else if (!subject.isColumn) searches.set(subject.field, seekField(subject.field, items as Scalar[], page));
    else if (!rows || items.length === 0 || rows === items.length) columns.push([subject.field, items]);
    else refuse(`"${name}" has ${items.length} cells, but the table has ${rows} rows. Give null for an empty cell.`);
  }
  const tables = byOwner(columns, ([{ name }]) => name).flatMap((own) => {
    const empty = own.find(([, cells]) => cells.length > 0)?.[1].map(() => null) ?? [];
    return [...seekTable(new Map(own.map(([field, cells]) => [field, cells.length > 0 ? cells : empty])), page)];
  });
  const all = [...searches, ...tables];
  for (const [field, { missing }] of all) if (missing !== undefined) problems.push(notFound(field, missing, page));
  return [all.flatMap(([, { labels }]) => labels), problems];
}
