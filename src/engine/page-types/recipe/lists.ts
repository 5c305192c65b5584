import type { Signals } from "../../fields/field.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { closest, nearestBoxes } from "../../page/visible/lineage.ts";
import { type Line, linesIn, linesOf } from "../../page/visible/lines.ts";
import { namesOf } from "../../page/visible/names.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted, ofValue } from "../../scoring/model.ts";
import { headingLevelOf, INFORMAL, sectionsUnder } from "../common/sections.ts";
import { againstMarkup, cautious } from "../common/signals.ts";
import { hasQuantity, type Item, ingredientsIn, isSentence, patternsOf, rowOf, says, stepsIn } from "./items.ts";

const STEP_NAMES = /instruction|directions|method|steps/i;

/** English class names run their words together, as in "recipeIngredients". */
const ingredientNames = perLexicon(
  (lexicon: Lexicon): RegExp => new RegExp(`ingredient|${lexicon.source("ingredientsHeading")}`, "i"),
);
const MAX_LISTS = 12;

/** The lines of the outermost elements that have such a name. */
function namedLines(page: Page, pattern: RegExp): Line[][] {
  const boxes: Element[] = [];
  for (const element of page.elements) {
    if (element.order <= (boxes.at(-1)?.end ?? 0) || !/^(?:ul|ol|div|section|table)$/.test(element.name)) continue;
    if (pattern.test(namesOf(element)) && element.size < page.document.size / 2) boxes.push(element);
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
    if (goesOn || (line.text.length < 160 && hasQuantity(line.text, page))) open.push(line);
    else if (open.length > 0) open = [];
    if (open.length === 3) stretches.push(open);
  }
  return stretches.slice(0, MAX_LISTS);
}

function findingOf(items: Item[], headed: boolean, names: RegExp, page: Page): Finding[] {
  const [first] = items;
  if (!first) return [];
  const share = (holds: (item: Item) => boolean): number => items.filter(holds).length / items.length;
  const isLink = ({ line }: Item): boolean => line.runs.every(({ node }) => closest(node, ["a"]) !== undefined);
  const signals: Signals = {
    headed,
    named: nearestBoxes(first.node, "mid").some((box) => names.test(namesOf(box))),
    quantities: share(({ text }) => hasQuantity(text, page)),
    length: Math.min(1, items.length / 12),
    ordered: share(({ row }) => row?.parent?.kind === "element" && row.parent.name === "ol"),
    links: share((item) => isLink(item) && !hasQuantity(item.text, page)),
    sentences: share(({ text }) => isSentence(text, page)),
    chrome: isChrome(first.node, page),
  };
  return [{ items: items.map(({ text, node }) => ({ text, node })), signals }];
}

/** Whether a line heads what follows the recipe's lists, as "Notes" or "Tip: serve it hot" does. */
function isAfterword({ text }: Line, page: Page): boolean {
  return lexiconOf(page).is("afterRecipe", text.split(/[:：]/, 1)[0] ?? "");
}

function ingredientLists(page: Page): Finding[] {
  // The heading of a part of the dish looks like the next section's, but quantities follow it.
  const goesOn = ({ index, text }: Line): boolean =>
    says("partHeading", text, page) ||
    linesOf(page)
      .slice(index, index + 3)
      .some((line) => hasQuantity(line.text, page));
  const sections = sectionsUnder(
    page,
    patternsOf(lexiconOf(page)).ingredientsHeading,
    (line, isPeer) =>
      lexiconOf(page).is("stepsHeading", line.text) || isAfterword(line, page) || (isPeer && !goesOn(line)),
  );
  // "Ingredients for the sauce". One part's section may run on through the next one's.
  const parts = sections.filter(({ heading }) => says("partHeading", heading.text.replace(/^\S+ /, ""), page));
  const ofParts = new Map(parts.flatMap(({ lines }) => ingredientsIn(lines, page)).map((item) => [item.line, item]));
  const wholes = sections.filter((one) => !parts.includes(one)).map(({ lines }) => ingredientsIn(lines, page));
  const names = ingredientNames(lexiconOf(page));
  const unheaded = [...namedLines(page, names), ...quantifiedLines(page)];
  return [
    ...[[...ofParts.values()], ...wholes].flatMap((items) => findingOf(items, true, names, page)),
    ...unheaded.flatMap((lines) => findingOf(ingredientsIn(lines, page), false, names, page)),
  ];
}

function stepLists(page: Page): Finding[] {
  const goesOn = (line: Line): boolean =>
    says("stepNumber", line.text, page) ||
    (headingLevelOf(line) === INFORMAL && isSentence(linesOf(page)[line.index + 1]?.text ?? "", page));
  const sections = sectionsUnder(
    page,
    lexiconOf(page).pattern("stepsHeading", "is"),
    (line, isPeer) =>
      says("ingredientsHeading", line.text, page) || isAfterword(line, page) || (isPeer && !goesOn(line)),
  );
  return [
    ...sections.flatMap(({ lines }) => findingOf(stepsIn(lines, page), true, STEP_NAMES, page)),
    ...namedLines(page, STEP_NAMES).flatMap((lines) => findingOf(stepsIn(lines, page), false, STEP_NAMES, page)),
  ];
}

export const ingredientsModel: Model = {
  find: ingredientLists,
  priors: { PAGE: -1 },
  ...cautious,
  signals: {
    /** Markup that only names the ingredients, with no quantity, says less than the page and does not count here. */
    againstMarkup: ofValue(againstMarkup.prior, (pool, context, all) =>
      againstMarkup.ofValue?.(
        pool,
        context,
        all.filter(({ value }) => /[\d¼-¾]/.test(String(value))),
      ),
    ),
    /** It stands under a heading such as "Ingredients". */
    headed: noted(3.5),
    /** Its element's class or id names it. */
    named: noted(2.5),
    /** It has many items: 1 from a dozen on. */
    length: noted(2),
    /** It is in a menu or a footer. */
    chrome: noted(-4),
    // The shares of its items that state a quantity, that an `ol` numbers, that are only a link, that are sentences.
    quantities: noted(5),
    ordered: noted(0),
    links: noted(-5),
    sentences: noted(-4),
  },
};

export const stepsModel: Model = {
  find: stepLists,
  priors: { PAGE: -2 },
  ...cautious,
  signals: {
    ...ingredientsModel.signals,
    againstMarkup,
    length: noted(1),
    quantities: noted(-2),
    ordered: noted(2),
    sentences: noted(4),
  },
};
