import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import type { Page } from "../../page/html/page.ts";
import type { PageType } from "../../page-types/index.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { type Lesson, learnField } from "../induce/field-selectors.ts";
import { freeOf } from "../induce/inducer.ts";
import type { Label, Sample } from "../induce/label.ts";
import { learnTable } from "../induce/table-selectors.ts";
import { type Example, itemsIn, type Subject, subjectOf } from "../labels/example-fields.ts";
import { seekTable } from "../labels/example-table.ts";
import { type Search, seekField } from "../labels/example-values.ts";
import { nearestText, nodesShowing } from "../labels/searching.ts";
import { labelsRead } from "./agreement.ts";

export interface Unlearnt {
  /** From 0. */
  example: number;
  field: string;
  code: "VALUE_NOT_FOUND" | "INVALID_INPUT";
  message: string;
}

type Problem = Omit<Unlearnt, "example">;

/** How many of the site's unlabelled pages the verifier looks at. */
const MAX_OTHERS = 3;

function quoted(value: Scalar): string {
  return JSON.stringify(typeof value === "string" && value.length > 120 ? `${value.slice(0, 120)}…` : value);
}

/** For a value that is on its page, but that no selector reads without contradicting the others. */
function unfit({ name }: ValueField, value: Scalar): Problem {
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

function labelsOf({ page, values }: Example, subjects: Map<string, Subject | string>): [Label[], Problem[]] {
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

function unread(field: ValueField, attributes: Attribute[], samples: Sample[]): Unlearnt[] {
  const read = labelsRead(field, attributes, samples);
  return samples.flatMap(({ labels }, example) => {
    const own = labels.filter((label) => label.field === field && label.places.length > 0);
    const value = own.find((label) => !read.has(label))?.places[0]?.value;
    return value === undefined ? [] : [{ example, ...unfit(field, value) }];
  });
}

/**
 * Learns selectors from the right values of some pages. `others` are more pages of the site, and the names in `taught`
 * keep their types. Each field is learnt or not by itself.
 */
export function teachFrom(
  examples: Example[],
  how: { pageType: PageType; others?: Page[]; taught?: Attribute[] },
): { attributes: Attribute[]; unlearnt: Unlearnt[] } {
  const { pageType, others = [], taught = [] } = how;
  const given = examples.map(({ values }) => values);
  const names = new Set(given.flatMap((values) => Object.keys(values)));
  const subjects = new Map([...names].map((name) => [name, subjectOf(name, examples, pageType, taught)]));
  const unlearnt: Unlearnt[] = [];
  const labelled = examples.map((one, example): Sample => {
    const [labels, problems] = labelsOf(one, subjects);
    unlearnt.push(...problems.map((problem) => ({ example, ...problem })));
    return { page: one.page, labels, layout: 0 };
  });
  const unseen = others.filter(({ url }) => !examples.some(({ page }) => page.url === url)).slice(0, MAX_OTHERS);
  const samples = [...labelled, ...unseen.map((page): Sample => ({ page, labels: [], layout: 0 }))];

  const pages = samples.map(({ page }) => page);
  const lesson: Lesson = { samples, origin: "TAUGHT", allows: freeOf(given, pages), leastPagesForText: 1, inForce: [] };
  const known = [...subjects.values()].filter((subject) => typeof subject !== "string");
  const columns = known.filter(({ isColumn }) => isColumn).map(({ field }) => field);
  const attributes = [
    ...learnTable(columns, lesson),
    ...known.flatMap(({ field, isColumn }) => (isColumn ? [] : learnField(field, lesson))),
  ];
  const isNew = (one: Unlearnt): boolean =>
    !unlearnt.some(({ example, field }) => example === one.example && field === one.field);
  return {
    attributes,
    unlearnt: [...unlearnt, ...known.flatMap(({ field }) => unread(field, attributes, samples)).filter(isNew)],
  };
}
