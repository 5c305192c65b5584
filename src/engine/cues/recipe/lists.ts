import type { Raw } from "../../fields/field.ts";
import type { Element, Node } from "../../html/nodes.ts";
import { type Page, perPage } from "../../html/page.ts";
import { isChrome, lineageOf, namesOf } from "../../visible/surroundings.ts";
import { boxAround, holderOf, type Line, linesIn, linesOf, spacedText } from "../lines.ts";
import { rank, type Signals } from "../ranking.ts";
import { headingLevelOf, INFORMAL, sectionsUnder } from "../sections.ts";
import { INGREDIENTS, STEPS } from "../weights/recipe.ts";
import { AFTERWORD, INGREDIENTS_HEADING, STEPS_HEADING, YIELD, YIELD_CAPTION } from "./words.ts";

interface Item {
  text: string;
  node: Node;
  line: Line;
  /** The list item or table row that it is. */
  row?: Element;
}

interface List {
  items: Item[];
  headed?: boolean;
}

const AMOUNT = String.raw`[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ –-]{0,8}`;
const QUANTITY = new RegExp(
  `^(?!\\d\\d?[.)-] \\p{Lu})${AMOUNT}\\p{L}|\\d ?(?:[kmcd]?[gl]|tsp|tbsp|cups?|oz|г|мл|個|克)$`,
  "iu",
);
const BARE_QUANTITY = new RegExp(`^${AMOUNT}(?:\\p{L}{1,4}\\.?)?$`, "u");
const NOT_FOOD = /^[\d ]+(?:min|h\b|hours?|hrs?|k?cal|comments?|reviews?|votes?|shares?|x$)|\b(?:19|20)\d\d$/i;
const INGREDIENT_NAMES = /ingredient|zutaten/i;
const STEP_NAMES = /instruction|directions|method|steps/i;
const BULLET = /^[-–•*·▢□☐✓] ?/u;
const STEP_NUMBER = /^(?:(?:step|schritt|étape|paso|passo|stap|krok|шаг) ?\d\d?[.:)]?|\d\d?[.)](?= )|\d\d?\.?$) ?/i;
/** How many elements may lie between a text and its list item. */
const MAX_WRAPPERS = 5;
/** In nodes. A larger row belongs to the page's layout. */
const MAX_ROW_SIZE = 120;
const MAX_LISTS = 12;
const MAX_LINES = 300;

function isSentence(text: string): boolean {
  return (
    text.length > 160 || (/[.!。]$/.test(text) && (text.length > 30 || text.endsWith("。")) && !QUANTITY.test(text))
  );
}

function hasQuantity(text: string): boolean {
  return QUANTITY.test(text.replace(BULLET, "")) && !NOT_FOOD.test(text);
}

function rowOf({ block }: Line): Element | undefined {
  let at: Node | null = block;
  for (let depth = 0; at?.kind === "element" && depth < MAX_WRAPPERS; at = at.parent, depth++) {
    if (at.name === "li" || at.name === "tr") return at.end - at.order <= MAX_ROW_SIZE ? at : undefined;
  }
  return undefined;
}

function isControl({ runs }: Line): boolean {
  return runs.every(({ node }) => lineageOf(node).some(({ name }) => name === "button" || name === "figcaption"));
}

/** Joins the lines of one list item or table row, and a bare quantity to the name after it. */
function itemsOf(lines: Line[]): Item[] {
  const items: Item[] = [];
  for (const line of lines.slice(0, MAX_LINES).filter((one) => !isControl(one))) {
    const [last, row, text] = [items.at(-1), rowOf(line), spacedText(line).replace(BULLET, "")];
    const isInRow = row !== undefined && row === last?.row && (row.name === "li" || line.block !== last.line.block);
    const isName = last && !last.row && !row && BARE_QUANTITY.test(last.text) && !QUANTITY.test(text);
    if (last && (isInRow || isName)) {
      last.text += ` ${text}`;
      last.node = boxAround(last.line.runs[0].node, line.runs[0].node) ?? last.node;
    } else if (text !== "") {
      items.push({ text, node: row?.name === "li" ? row : holderOf(line.runs), line, row });
    }
  }
  return items;
}

/** Where most of the items are those of a list, the rest are its subheadings and remarks. */
function withoutAsides(items: Item[], isPlainlyItem: (text: string) => boolean): Item[] {
  const listed = items.filter(({ row }) => row);
  const kept = listed.length >= Math.max(2, items.length / 2) ? listed : items;
  return kept.filter(({ text, line }) => isPlainlyItem(text) || !(headingLevelOf(line) && text === line.text));
}

function ingredientsIn(lines: Line[]): Item[] {
  const items = itemsOf(lines).filter(
    ({ text }) => !YIELD.test(text) && !YIELD_CAPTION.test(text) && !NOT_FOOD.test(text) && /\p{L}/u.test(text),
  );
  const first = items.findIndex(({ text }) => hasQuantity(text));
  const prose = items.findIndex(({ text, row }, at) => at > first && !row && isSentence(text));
  const list = items.slice(0, prose < 0 ? undefined : prose).filter(({ text, row }) => row || !isSentence(text));
  return withoutAsides(list, hasQuantity).filter(({ text }) => !INGREDIENTS_HEADING.test(text));
}

function stepsIn(lines: Line[]): Item[] {
  const items = withoutAsides(itemsOf(lines), isSentence).filter(({ text }) => !STEPS_HEADING.test(text));
  const steps = items
    .map((item) => ({ ...item, text: item.text.replace(STEP_NUMBER, "") }))
    .filter(({ text }) => text !== "");
  // A page may hold its steps once for wide screens and once for narrow ones.
  const again = steps.findIndex(({ text }, at) => at > 1 && text === steps[0]?.text);
  return again < 0 ? steps : steps.slice(0, again);
}

/** The lines of the outermost elements that have such a name. */
function namedLines(page: Page, pattern: RegExp): Line[][] {
  const boxes: Element[] = [];
  for (const element of page.elements) {
    if (element.order <= (boxes.at(-1)?.end ?? 0) || !/^(?:ul|ol|div|section|table)$/.test(element.name)) continue;
    if (pattern.test(namesOf(element)) && element.end - element.order < page.nodeCount / 2) boxes.push(element);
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
    doubt: true,
    headed,
    named: items.slice(0, 1).some(({ node }) =>
      lineageOf(node)
        .slice(0, MAX_WRAPPERS)
        .some((box) => names.test(namesOf(box))),
    ),
    quantities: share(({ text }) => hasQuantity(text)),
    length: Math.min(1, items.length / 12),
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
      says(line, STEPS_HEADING) || AFTERWORD.test(line.text) || (isPeer && !goesOn(line) && !hasQuantity(line.text)),
  );
  const lists = [
    ...sections.map(({ lines }) => ({ items: ingredientsIn(lines), headed: true })),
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
    ...namedLines(page, STEP_NAMES).map((lines) => ({
      items: stepsIn(lines),
    })),
  ];
  return best(lists, STEPS, STEP_NAMES, page).map(({ text, node }) => ({ text, node }));
}
