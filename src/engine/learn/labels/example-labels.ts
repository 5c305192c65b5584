import type { SchemaField } from "../../extract/schema-fields.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import type { Page } from "../../page/html/page.ts";
import type { Label } from "../induce/label.ts";
import { type Example, itemsIn } from "./example-fields.ts";
import { seekTable } from "./example-table.ts";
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
  const columns = new Map<ValueField, (Scalar | null)[]>();
  const empty: ValueField[] = [];
  for (const [name, given] of Object.entries(values)) {
    const refuse = (message: string): number => problems.push({ field: name, code: "INVALID_INPUT", message });
    const subject = subjects.get(name) ?? "";
    const items = typeof subject === "string" ? subject : itemsIn(subject, given, page);
    const rows = [...columns.values()][0]?.length;
    if (typeof subject === "string" || typeof items === "string") refuse(String(items));
    else if (!subject.isColumn) searches.set(subject.field, seekField(subject.field, items as Scalar[], page));
    else if (items.length === 0) empty.push(subject.field);
    else if (rows === undefined || rows === items.length) columns.set(subject.field, items);
    else refuse(`"${name}" has ${items.length} cells, but the table has ${rows} rows. Give null for an empty cell.`);
  }
  const [first = []] = columns.values();
  for (const field of empty)
    columns.set(
      field,
      first.map(() => null),
    );
  const all = [...searches, ...seekTable(columns, page)];
  for (const [field, { missing }] of all) if (missing !== undefined) problems.push(notFound(field, missing, page));
  return [all.flatMap(([, { labels }]) => labels), problems];
}
