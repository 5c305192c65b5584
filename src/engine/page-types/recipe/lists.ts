import type { Raw } from "../../fields/field.ts";
import { type Element, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { type Line, linesIn, linesOf } from "../../page/visible/lines.ts";
import { isChrome, lineageOf, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { rank, type Signals } from "../../scoring/ranking.ts";
import { headingLevelOf, INFORMAL, type Section, sectionsUnder } from "../common/sections.ts";
import {
  hasQuantity,
  type Item,
  ingredientsIn,
  isSentence,
  MAX_WRAPPERS,
  rowOf,
  STEP_NUMBER,
  stepsIn,
} from "./items.ts";
import { INGREDIENTS, STEPS } from "./priors.ts";
import { AFTERWORD, INGREDIENTS_HEADING, PART_HEADING, STEPS_HEADING } from "./words.ts";

interface List {
  items: Item[];
  headed?: boolean;
}

const INGREDIENT_NAMES = /ingredient|zutaten/i;
const STEP_NAMES = /instruction|directions|method|steps/i;
const MAX_LISTS = 12;

/** The lines of the outermost elements that have such a name. */
function namedLines(page: Page, pattern: RegExp): Line[][] {
  const boxes: Element[] = [];
  for (const element of page.elements) {
    if (element.order <= (boxes.at(-1)?.end ?? 0) || !/^(?:ul|ol|div|section|table)$/.test(element.name)) continue;
    if (pattern.test(namesOf(element)) && sizeOf(element) < page.nodeCount / 2) boxes.push(element);
    if (boxes.length === MAX_LISTS) break;
  }
  return boxes.map((box) => linesIn(box, page));
}

/** Stretches of three or more lines that all state a quantity, with the rest of their lists. */
function quantifiedLines(page: Page): Line[][] {
  const stretches: Line[][] = [];
  let open: Line[] = [];
  const list = (line: Line | undefined): unknown => line && rowOf(line)?.parent;
  for (const line of linesOf(page)) {
    const goesOn = open.length > 0 && list(line) && list(line) === list(open.at(-1));
    if (goesOn || (line.text.length < 160 && hasQuantity(line.text))) open.push(line);
    else if (open.length > 0) open = [];
    if (open.length === 3) stretches.push(open);
  }
  return stretches.slice(0, MAX_LISTS);
}

function signalsOf({ items, headed }: List, names: RegExp, page: Page): Signals<typeof INGREDIENTS> {
  const share = (holds: (item: Item) => boolean): number => items.filter(holds).length / items.length;
  const isLink = ({ line }: Item): boolean =>
    line.runs.every(({ node }) => lineageOf(node).some(({ name }) => name === "a"));
  return {
    headed,
    named: items
      .slice(0, 1)
      .some(({ node }) => nearestBoxes(node, MAX_WRAPPERS).some((box) => names.test(namesOf(box)))),
    quantities: share(({ text }) => hasQuantity(text)),
    length: Math.min(1, items.length / 12),
    ordered: share(({ row }) => row?.parent?.kind === "element" && row.parent.name === "ol"),
    links: share((item) => isLink(item) && !hasQuantity(item.text)),
    sentences: share(({ text }) => isSentence(text)),
    chrome: items.slice(0, 1).some(({ node }) => isChrome(node, page)),
  };
}

function best(lists: List[], weights: typeof INGREDIENTS, names: RegExp, page: Page): Item[] {
  const filled = lists.filter(({ items }) => items.length > 0);
  return rank(filled, weights, (list) => signalsOf(list, names, page))[0]?.candidate.items ?? [];
}

function says(line: Line, heading: RegExp): boolean {
  return heading.test(line.text.replace(/ ?[:：]$/, ""));
}

/** "Ingredients for the sauce". */
function isOfPart({ text }: Line): boolean {
  return PART_HEADING.test(text.replace(/^\S+ /, ""));
}

/** One part's section may run on through the next one's. */
function joinedParts(parts: Section[]): Item[] {
  const items = parts.flatMap(({ lines }) => ingredientsIn(lines));
  return [...new Map(items.map((item) => [item.line, item])).values()];
}

const ingredientsOf = perPage((page: Page): Item[] => {
  // The heading of a part of the dish looks like the next section's, but quantities follow it.
  const goesOn = ({ index }: Line): boolean =>
    linesOf(page)
      .slice(index + 1, index + 3)
      .some(({ text }) => hasQuantity(text));
  const sections = sectionsUnder(
    page,
    INGREDIENTS_HEADING,
    (line, isPeer) =>
      says(line, STEPS_HEADING) ||
      AFTERWORD.test(line.text) ||
      (isPeer && !goesOn(line) && !hasQuantity(line.text) && !PART_HEADING.test(line.text)),
  );
  const parts = sections.filter(({ heading }) => isOfPart(heading));
  const lists = [
    ...(parts.length > 1 ? [{ items: joinedParts(parts), headed: true }] : []),
    ...sections
      .filter((one) => parts.length < 2 || !parts.includes(one))
      .map(({ lines }) => ({ items: ingredientsIn(lines), headed: true })),
    ...namedLines(page, INGREDIENT_NAMES).map((lines) => ({ items: ingredientsIn(lines) })),
    ...quantifiedLines(page).map((lines) => ({ items: ingredientsIn(lines) })),
  ];
  return best(lists, INGREDIENTS, INGREDIENT_NAMES, page);
});

export function shownIngredients(page: Page): Raw[] {
  return ingredientsOf(page).map(({ text, node }) => ({ text, node }));
}

export function shownSteps(page: Page): Raw[] {
  const goesOn = (line: Line): boolean => {
    const next = linesOf(page)[line.index + 1];
    return STEP_NUMBER.test(line.text) || (headingLevelOf(line) === INFORMAL && !!next && isSentence(next.text));
  };
  const sections = sectionsUnder(
    page,
    STEPS_HEADING,
    (line, isPeer) => says(line, INGREDIENTS_HEADING) || AFTERWORD.test(line.text) || (isPeer && !goesOn(line)),
  );
  const lists = [
    ...sections.map(({ lines }) => ({ items: stepsIn(lines), headed: true })),
    ...namedLines(page, STEP_NAMES).map((lines) => ({ items: stepsIn(lines) })),
  ];
  return best(lists, STEPS, STEP_NAMES, page).map(({ text, node }) => ({ text, node }));
}
