import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { boxAround, contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest } from "../../page/visible/lineage.ts";
import { type Line, spacedText } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { headingLevelOf } from "../common/sections.ts";
import { statesYield } from "./summary.ts";

export interface Item {
  text: string;
  node: Node;
  line: Line;
  /** The list item or table row that it is. */
  row?: Element;
}

const AMOUNT = String.raw`[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ –-]{0,8}`;
const BARE_QUANTITY = new RegExp(`^${AMOUNT}(?:\\p{L}{1,4}\\.?)?$`, "u");
const BULLET = /^[-–•*·▢□☐✓] ?/u;
const MAX_LINES = 300;
/** In characters. */
const MAX_REMARK = 80;

export const patternsOf = perLexicon((lexicon: Lexicon) => {
  const ingredients = lexicon.source("ingredientsHeading");
  return {
    quantity: new RegExp(
      String.raw`^(?!\d\d?[.)-] \D)${AMOUNT}\p{L}|\d ?(?:[kmcd]?[gl]|${lexicon.source("kitchenUnit")})$`,
      "iu",
    ),
    /** A time, a count or a date. */
    notFood: new RegExp(
      String.raw`^[\d ]+(?:${lexicon.source("notFood")}|x$)|^(?:(?:\S+ ){0,2}|\D.* )(?:19|20)\d\d$`,
      "i",
    ),
    stepNumber: new RegExp(
      String.raw`^(?:${lexicon.source("recipeStep")} ?\d\d?[.:)]?|\d\d?[.)](?= )|\d\d?\.?$) ?`,
      "i",
    ),
    /** It may go on to say for how many, or for which part of the dish. */
    ingredientsHeading: new RegExp(
      String.raw`^(?:\p{L}+ )?${ingredients}(?: ${lexicon.source("forWhom")}.*| ?[(（\d].*)?[ :：]*$`,
      "iu",
    ),
    partHeading: new RegExp(String.raw`^${lexicon.source("dishPart")}[^\d,:]{3,30}:?$`, "i"),
  };
});

export function says(what: keyof ReturnType<typeof patternsOf>, text: string, page: Page): boolean {
  return patternsOf(lexiconOf(page))[what].test(text);
}

export function isSentence(text: string, page: Page): boolean {
  const isClosed = /[.!。]$/.test(text) && (text.length > 30 || text.endsWith("。"));
  return text.length > 160 || (isClosed && !says("quantity", text, page));
}

export function hasQuantity(text: string, page: Page): boolean {
  return says("quantity", text.replace(BULLET, ""), page) && !says("notFood", text, page);
}

export function rowOf({ block }: Line): Element | undefined {
  return closest(block, ["li", "tr"], "card");
}

function isControl({ runs }: Line): boolean {
  return runs.every(({ node }) => closest(node, ["button", "figcaption"]) !== undefined);
}

/** Whether two lines have a box to themselves, among others. */
function isPair(first: Line, second: Line, others: (Line | undefined)[]): boolean {
  const box = boxAround(first.runs[0].node, second.runs[0].node);
  return box !== undefined && others.some(Boolean) && !others.some((line) => line && contains(box, line.runs[0].node));
}

/** Joins the lines of one list item or table row, and a bare quantity to its name, which by default comes after it. */
function itemsOf(all: Line[], page: Page): Item[] {
  const items: Item[] = [];
  const lines = all.slice(0, MAX_LINES).filter((one) => !isControl(one));
  for (const [at, line] of lines.entries()) {
    const [last, row, text] = [items.at(-1), rowOf(line), spacedText(line).replace(BULLET, "")];
    const isInRow = row !== undefined && row === last?.row && (row.name === "li" || line.block !== last.line.block);
    const isName = last && !last.row && !row && BARE_QUANTITY.test(last.text) && !says("quantity", text, page);
    const isQuantity =
      last && !row && BARE_QUANTITY.test(text) && isPair(last.line, line, [lines[at - 2], lines[at + 1]]);
    if (last && (isInRow || isName || isQuantity)) {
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

export function ingredientsIn(lines: Line[], page: Page): Item[] {
  const lexicon = lexiconOf(page);
  const isOther = (text: string): boolean =>
    statesYield(text, page) || lexicon.is("yieldCaption", text) || says("notFood", text, page) || !/\p{L}/u.test(text);
  const items = itemsOf(lines, page).filter(({ text }) => !isOther(text));
  const first = items.findIndex(({ text }) => hasQuantity(text, page));
  // Between two quantities that only line breaks part, a sentence is an ingredient too.
  const isAmid = ({ line }: Item, at: number): boolean =>
    [items.slice(0, at), items.slice(at + 1)].every((side) =>
      side.some((one) => one.line.block === line.block && hasQuantity(one.text, page)),
    );
  const isProse = (item: Item, at: number): boolean =>
    !item.row && isSentence(item.text, page) && !(item.text.length < MAX_REMARK && isAmid(item, at));
  const end = items.findIndex((item, at) => at > first && isProse(item, at));
  const list = items.filter((item, at) => (end < 0 || at < end) && !isProse(item, at));
  return withoutAsides(list, (text) => hasQuantity(text, page)).filter(
    ({ text }) =>
      !says("ingredientsHeading", text, page) && !says("partHeading", text, page) && !lexicon.has("shoppingList", text),
  );
}

/** Steps may have their numbers in boxes of their own, with no space or full stop after them. */
function withoutBoxedNumbers(items: Item[]): Item[] {
  const numberOf = ({ line }: Item): string => /^\d\d?\.?$/.exec(line.runs[0].text)?.[0] ?? "";
  const numbers = items.map(numberOf).filter(Boolean);
  const isCounted = numbers.length > 1 && numbers.every((number, at) => Number(number) === at + 1);
  return isCounted ? items.map((item) => ({ ...item, text: item.text.slice(numberOf(item).length).trim() })) : items;
}

export function stepsIn(lines: Line[], page: Page): Item[] {
  const lexicon = lexiconOf(page);
  const items = withoutAsides(itemsOf(lines, page), (text) => isSentence(text, page)).filter(
    ({ text }) => !lexicon.is("stepsHeading", text),
  );
  const steps = withoutBoxedNumbers(items)
    .map((item) => ({ ...item, text: item.text.replace(patternsOf(lexicon).stepNumber, "") }))
    .filter(({ text }) => text !== "");
  // A page may hold its steps once for wide screens and once for narrow ones.
  const again = steps.findIndex(({ text }, at) => at > 1 && text === steps[0]?.text);
  return again < 0 ? steps : steps.slice(0, again);
}
