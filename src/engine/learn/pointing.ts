import { checkAttributes } from "../extract/attribute-check.ts";
import { shownRows } from "../extract/rows/shown.ts";
import type { ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { readRaw } from "../fields/reading.ts";
import { elementAt } from "../page/html/element-path.ts";
import { contains, type Element } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { isAlike } from "../page/visible/neighbours.ts";
import { childElementsOf, lineageOf } from "../page/visible/surroundings.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute, ValueType } from "../schema/attribute.ts";
import { type Induction, learnField } from "./induce/field-selectors.ts";
import { freeOf } from "./induce/inducer.ts";
import { type Label, MAX_CELL_DEPTH, MAX_TAUGHT, type Place, type Sample } from "./induce/label.ts";
import { learnTable } from "./induce/table-selectors.ts";
import { exampleFieldOf } from "./labels/example-fields.ts";

/** A person's word that one element shows a field. */
export interface Pointing {
  pageType: TypeSpec;
  field: string;
  /** Of a field that the page type lacks. */
  type: ValueType;
  /** As `elementPathOf` writes it. */
  element: string;
}

export type Suggestion = { attribute: Attribute } | { part: "field" | "element"; problem: string };

/** In elements: how far above an item of a list its like are sought. */
const MAX_ITEM_DEPTH = 4;

/** The element that stands in `box` as the first of `route` stands in the last, by tags and then by classes. */
function counterpartIn(box: Element, route: Element[]): Element | undefined {
  const [top, ...below] = route.toReversed();
  let found = top?.name === box.name ? [box] : [];
  for (const step of below) {
    const named = found.flatMap(({ children }) =>
      children.filter((child): child is Element => child.kind === "element" && child.name === step.name),
    );
    const classed = named.filter((child) => child.attribute("class") === step.attribute("class"));
    found = classed.length > 0 || step === route[0] ? classed : named;
  }
  return found.find((one) => one === route[0]) ?? found[0];
}

/** The longest series of sibling boxes that each hold an element like this one, with that element's value. */
function seriesOf(field: ValueField, element: Element, reach: number, page: Page): { row: Element; place: Place }[] {
  const lineage = lineageOf(element).slice(0, reach);
  const [longest = []] = lineage
    .map((own, level) =>
      (own.parent?.children ?? []).flatMap((row) => {
        if (row.kind !== "element") return [];
        const node = contains(row, element) ? element : counterpartIn(row, lineage.slice(0, level + 1));
        const place = node && placeOf(field, node, page);
        return place ? [{ row, place }] : [];
      }),
    )
    .sort((a, b) => b.length - a.length);
  return longest;
}

function placeOf({ kind }: ValueField, node: Element, page: Page): Place | undefined {
  const { value } = readRaw(kind, { node }, page);
  return value === null ? undefined : { node, value: value as Scalar };
}

/** The rows that the page itself shows, if the element is in one; or else its series, with the like boxes between. */
function rowsWith(field: ValueField, element: Element, pageType: TypeSpec, page: Page): Element[] {
  const shown = shownRows(pageType, page);
  const series = seriesOf(field, element, MAX_CELL_DEPTH, page).map(({ row }) => row);
  if (shown.length >= series.length && shown.some((row) => contains(row, element))) return shown;
  const isRow = (box: Element): boolean => series.some((row) => isAlike(row, box));
  return childElementsOf(series[0]?.parent ?? null).filter(isRow);
}

/** A row that lacks the cell is labelled too, or the selector for rows would leave it out of the whole table. */
function cellsOf(field: ValueField, element: Element, pageType: TypeSpec, page: Page): Label[] {
  const rows = rowsWith(field, element, pageType, page);
  const at = rows.findIndex((row) => contains(row, element));
  const route = lineageOf(element).filter((box) => contains(rows[at] ?? element, box));
  const start = Math.max(0, at + 1 - MAX_TAUGHT);
  return rows.slice(start, start + MAX_TAUGHT).map((row) => {
    const node = row === rows[at] ? element : counterpartIn(row, route);
    const place = node && placeOf(field, node, page);
    return { field, row, places: place ? [place] : [], source: "EXAMPLE" };
  });
}

/** What one sees of a link is often an element inside it, and a price's cents stand in an element of their own. */
function wholeOf(field: ValueField, clicked: Element, page: Page): Element {
  const lineage = lineageOf(clicked);
  if (field.kind.type === "URL") {
    const isPicture = clicked.name === "img" && field.name === "images";
    return (!isPicture && lineage.find((box) => box.name === "a")) || clicked;
  }
  const digitsOf = (box: Element): string => lineOf(box).replace(/\D/g, "");
  const box = lineage.slice(1, 4).find((one) => digitsOf(one) !== digitsOf(clicked));
  const amount = box && field.kind.type === "NUMBER" ? placeOf(field, box, page)?.value : undefined;
  return box && amount && Math.round(Number(amount) * 100) === Number(digitsOf(box)) ? box : clicked;
}

function labelsOf(field: ValueField, element: Element, place: Place, page: Page): Label[] {
  const isList = field.form === "list" || field.form === "set";
  const places = isList ? seriesOf(field, element, MAX_ITEM_DEPTH, page).map((item) => item.place) : [place];
  return [{ field, places, source: "EXAMPLE" }];
}

/**
 * Sturdy selectors for the element that a person pointed at, and for its like if the field is a list or a column.
 * `others` are more pages of the site, on which the selectors are tried.
 */
export function suggestSelectors(page: Page, pointing: Pointing, others: Page[]): Suggestion {
  const { pageType, field: name, type } = pointing;
  const named: Attribute = { name, type, origin: "TAUGHT", selectors: [] };
  const badName = checkAttributes([named], pageType).find(({ part }) => part === "name");
  const subject = badName?.message ?? exampleFieldOf(name, [], pageType, [named]);
  if (typeof subject === "string") return { part: "field", problem: subject };
  const clicked = elementAt(page, pointing.element);
  if (!clicked) return { part: "element", problem: "The page has no element at this path." };

  const { field, isColumn } = subject;
  const element = wholeOf(field, clicked, page);
  const place = placeOf(field, element, page);
  if (!place) {
    const text = JSON.stringify(lineOf(element).slice(0, 80));
    return { part: "element", problem: `${text} is no value for "${name}". ${field.kind.rule}` };
  }

  const labels = isColumn ? cellsOf(field, element, pageType, page) : labelsOf(field, element, place, page);
  const unlabelled = others.map((other): Sample => ({ page: other, labels: [], layout: 0 }));
  const values = labels.flatMap(({ places }) => places.map(({ value }) => value));
  const induction: Induction = {
    samples: [{ page, labels, layout: 0 }, ...unlabelled],
    origin: "TAUGHT",
    allows: freeOf(values, [page, ...others]),
    leastPagesForText: 1,
    inForce: [],
  };
  const [attribute] = isColumn ? learnTable([field], induction) : learnField(field, induction);
  return attribute ? { attribute } : { part: "element", problem: "No selector singles out this element. Try another." };
}
