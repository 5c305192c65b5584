import { checkAttributes } from "../extract/attribute-check.ts";
import { shownRows } from "../extract/rows/shown.ts";
import { type SchemaField, schemaFieldsOf } from "../extract/schema-fields.ts";
import { elementAt } from "../page/html/element-path.ts";
import { contains, type Element, type Text } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute, ValueType } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import { folded } from "./induce/cuts.ts";
import { type Induction, learnField } from "./induce/field-selectors.ts";
import { freeOf } from "./induce/inducer.ts";
import type { Label, Sample } from "./induce/label.ts";
import { learnTable, trialOf } from "./induce/table-selectors.ts";
import { exampleFieldOf } from "./labels/example-fields.ts";
import { clickedValue, type Pages, type Target } from "./pointing/clicked-value.ts";
import { hasSiteWords, holdingElsewhere, withGapsFilled } from "./pointing/other-pages.ts";
import { cellsLike, itemsLike } from "./pointing/series.ts";

/** A person's word that one element shows a field. */
export interface Pointing {
  pageType: TypeSpec;
  field: string;
  /** Of a field that the page type lacks. */
  type: ValueType;
  /** As `elementPathOf` writes it. */
  element: string;
  /** Of the element's own runs of text, the one that was pointed at. */
  text?: string | null;
}

export type Suggestion = { attribute: Attribute } | { part: "field" | "element"; problem: string };

function targetIn(element: Element, text: Pointing["text"]): Target {
  const isIt = (child: Element["children"][number]): child is Text =>
    child.kind === "text" && folded(child.data) === folded(text ?? "");
  return (text?.trim() && element.children.find(isIt)) || element;
}

/** A field that the page type lacks is a column if it is clicked in one of the page's rows. */
function subjectOf({ pageType, field: name, type }: Pointing, isInRow: boolean): SchemaField | string {
  const named: Attribute = { name, type, origin: "TAUGHT", selectors: [] };
  const badName = checkAttributes([named], pageType).find(({ part }) => part === "name");
  const subject = badName?.message ?? exampleFieldOf(name, [], pageType, [named]);
  if (typeof subject === "string" || !isInRow || isOfType(name, pageType)) return subject;
  return { field: customField({ ...named, type: type.replace("_LIST", "") as ValueType }), isColumn: true };
}

function isOfType(name: string, pageType: TypeSpec): boolean {
  return schemaFieldsOf(pageType, []).some(({ field }) => field.name === name);
}

/** An attribute has one XPath for its rows: the one that selects those of the clicked page. */
function learn({ field, isColumn }: SchemaField, induction: Induction): Attribute | undefined {
  const [attribute] = isColumn ? learnTable([field], induction) : learnField(field, induction);
  const clicked = induction.samples.slice(0, 1);
  const reading = attribute?.selectors.find((one) => trialOf(field, one, clicked, "TAUGHT")?.right.size);
  return (
    attribute &&
    reading && { ...attribute, selectors: attribute.selectors.filter(({ within }) => within === reading.within) }
  );
}

function attributeFor(
  subject: SchemaField,
  labels: Label[],
  pageType: TypeSpec,
  { page, others }: Pages,
): Attribute | undefined {
  const { field, isColumn } = subject;
  const all = [page, ...others];
  const isFree = freeOf(
    labels.flatMap(({ places }) => places.map(({ value }) => value)),
    all,
  );
  const induction: Induction = {
    samples: all.map((one): Sample => ({ page: one, labels: one === page ? labels : [], layout: 0 })),
    origin: "TAUGHT",
    allows: (path) => isFree(path) && (!isColumn || hasSiteWords(path, all)),
    leastPagesForText: 1,
    inForce: [],
  };
  const allows = isColumn ? induction.allows : holdingElsewhere(labels[0] as Label, induction);
  const first = learn(subject, { ...induction, allows });
  const samples =
    first &&
    field.form !== "list" &&
    field.form !== "set" &&
    withGapsFilled(field, first.selectors, induction.samples, pageType);
  return (samples && learn(subject, { ...induction, samples, inForce: isColumn ? [] : [first] })) || first;
}

/**
 * Sturdy selectors for what a person pointed at, and for its like if the field is a list or a column. `others` are more
 * pages of the site, on which the selectors should hold too.
 */
export function suggestSelectors(page: Page, pointing: Pointing, others: Page[]): Suggestion {
  const { pageType, field: name } = pointing;
  const clicked = elementAt(page, pointing.element);
  if (!clicked) return { part: "element", problem: "The page has no element at this path." };
  const shown = shownRows(pageType, page);
  const subject = subjectOf(
    pointing,
    shown.some((row) => contains(row, clicked)),
  );
  if (typeof subject === "string") return { part: "field", problem: subject };

  const { field, isColumn } = subject;
  const [target, pages] = [targetIn(clicked, pointing.text), { page, others }];
  const place = clickedValue(field, target, pages);
  if (!place) {
    const text = JSON.stringify(lineOf(clicked).slice(0, 80));
    return { part: "element", problem: `${text} is no value for "${name}". ${field.kind.rule}` };
  }

  const isList = field.form === "list" || field.form === "set";
  const labels: Label[] = isColumn
    ? cellsLike(field, target, shown, pages)
    : [{ field, places: isList ? itemsLike(field, target, pages) : [place], source: "EXAMPLE" }];
  const attribute = attributeFor(subject, labels, pageType, pages);
  return attribute ? { attribute } : { part: "element", problem: "No selector singles out this element. Try another." };
}
