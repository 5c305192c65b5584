import { checkAttributes } from "../extract/attribute-check.ts";
import { shownRows } from "../extract/rows/shown.ts";
import { type SchemaField, schemaFieldsOf } from "../extract/schema-fields.ts";
import { elementAt } from "../page/html/element-path.ts";
import { contains, type Element, type Text } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { definitionOf, type TypeSpec } from "../page-types/index.ts";
import type { Attribute, ValueType } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import { folded } from "./induce/cuts.ts";
import { type Induction, learnField } from "./induce/field-selectors.ts";
import { freeOf } from "./induce/inducer.ts";
import type { Label, Place, Sample } from "./induce/label.ts";
import { exampleFieldOf } from "./labels/example-fields.ts";
import { clickedValue, type Pages, placeAt, type Target } from "./pointing/clicked-value.ts";
import { learnColumn } from "./pointing/column.ts";
import { hasSiteWords, holdingElsewhere, missesOf, ownLabelsFor, withOwnLabels } from "./pointing/other-pages.ts";
import { cellsLike, itemsLike } from "./pointing/series.ts";
import { learnSingleValue } from "./pointing/single-value.ts";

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
  /** Of that text, the word under the pointer. */
  word?: string | null;
  /** Of that text, the words that were selected. They are the whole value. */
  selection?: string | null;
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

function inductionOf({ isColumn }: SchemaField, labels: Label[], { page, others }: Pages): Induction {
  const all = [page, ...others];
  const isFree = freeOf(
    labels.flatMap(({ places }) => places.map(({ value }) => value)),
    all,
  );
  return {
    samples: all.map((one): Sample => ({ page: one, labels: one === page ? labels : [], layout: 0 })),
    origin: "TAUGHT",
    allows: (path) => isFree(path) && (!isColumn || hasSiteWords(path, all)),
    leastPagesForText: 1,
    inForce: [],
  };
}

interface Aim {
  subject: SchemaField;
  target: Target;
  place: Place;
  /** The page's rows. */
  shown: Element[];
}

function attributeFor({ subject, target, place, shown }: Aim, pointing: Pointing, pages: Pages): Attribute | undefined {
  const { field, isColumn } = subject;
  const inductionFor = (labels: Label[]): Induction => inductionOf(subject, labels, pages);
  const ownLabelsOf = ownLabelsFor(field, pointing.pageType);
  if (isColumn) {
    const namesRow = definitionOf(pointing.pageType).list?.identity.includes(field.name) ?? false;
    return learnColumn(field, inductionFor(cellsLike(field, target, shown, pages)), ownLabelsOf, namesRow);
  }
  if (field.form === "list" || field.form === "set") {
    const label: Label = { field, places: itemsLike(field, target, pages), source: "EXAMPLE" };
    const induction = inductionFor([label]);
    return learnField(field, { ...induction, allows: holdingElsewhere(label, induction).allows })[0];
  }
  const word = (!pointing.selection && pointing.word) || undefined;
  const { attribute, induction } = learnSingleValue({ field, place, word, inductionFor, ownLabelsOf }) ?? {};
  if (!attribute || !induction) return undefined;
  const samples = withOwnLabels(field, attribute.selectors, induction.samples, ownLabelsOf);
  if (samples === induction.samples || missesOf(field, attribute.selectors, samples) === 0) return attribute;
  return learnField(field, { ...induction, samples, inForce: [attribute] })[0] ?? attribute;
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
  const { selection } = pointing;
  if (selection && (isColumn || field.form === "list" || field.form === "set"))
    return { part: "element", problem: "Words can be selected only for a single value. Click the cell or item." };
  const [target, pages] = [targetIn(clicked, pointing.text), { page, others }];
  const place = selection ? placeAt(field, target, page, selection) : clickedValue(field, target, pages);
  if (!place) {
    const text = JSON.stringify((selection ?? lineOf(clicked)).slice(0, 80));
    return { part: "element", problem: `${text} is no value for "${name}". ${field.kind.rule}` };
  }

  const aim = { subject, target, place, shown };
  // The other pages may be variants of one item, on which the right selector seems to read a constant.
  const attribute =
    attributeFor(aim, pointing, pages) ?? (others.length > 0 && attributeFor(aim, pointing, { page, others: [] }));
  return attribute ? { attribute } : { part: "element", problem: "No selector singles out this element. Try another." };
}
