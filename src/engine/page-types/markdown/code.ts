import type { Element } from "../../page/html/nodes.ts";
import { isBlock, isHidden, lineOf, stringValue } from "../../page/html/text.ts";
import { adjacent, childElementsOf, elementsIn } from "../../page/html/walking.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { rowsOf } from "./grid.ts";

export interface Listing {
  code: string;
  language: string;
}

const GUTTER =
  /(?:^|[\s_-])(?:lnt?|line-?(?:no|num|number|index)s?|linenodiv|blob-num|gutter|(?:crayon|highlighter)-nums)(?:$|[\s_-])/i;
const LINE = /(?:^|[\s_-])line(?:$|\s)/;
const LANGUAGE =
  /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-)?|brush: ?|sourceCode |highlight )([\w+#]+)(?=$|[\s;])/;
const NO_LANGUAGE = /^(?:default|none|notranslate|highlight|sourceCode)$/;
const TABLE_PARTS = /^(?:table|tbody|tr)$/;

function hasOnlyNumbers(element: Element): boolean {
  return /^[\d\s]*$/.test(stringValue(element));
}

/** Whether the element holds only the numbers that a highlighter puts beside the lines. */
export function isGutter(element: Element): boolean {
  const isSetApart =
    GUTTER.test(element.attribute("class") ?? "") || /user-select: ?none/.test(element.attribute("style") ?? "");
  return isSetApart && hasOnlyNumbers(element);
}

function languageOf(listing: Element): string {
  const inner = elementsIn(listing).filter(({ name }) => name === "code" || name === "pre");
  const stated = [...inner, ...lineageOf(listing, 4)].map(
    (box) =>
      box.attribute("data-lang") ?? box.attribute("data-language") ?? LANGUAGE.exec(box.attribute("class") ?? "")?.[1],
  );
  return stated.find((name) => name && /^[\w+#-]{1,20}$/.test(name) && !NO_LANGUAGE.test(name))?.toLowerCase() ?? "";
}

/** Whether the element is a bar above a listing that only names its language. */
export function isLanguageBar(element: Element): boolean {
  const next = adjacent(element, "nextSibling");
  if (element.name !== "div" || next?.kind !== "element" || next.name !== "pre") return false;
  const words = lineOf(element).toLowerCase();
  return words !== "" && words === languageOf(next);
}

/** Highlighters end a line with a newline, a `br`, the end of its element, or several of these. */
function codeIn(parts: Element[]): string {
  const written: string[] = [];
  let owesBreak = false;
  const write = (text: string): void => {
    if (owesBreak && !text.startsWith("\n")) written.push("\n");
    if (text !== "") written.push(text);
    owesBreak = false;
  };
  const read = (element: Element, isLine: boolean): void => {
    if (isLine) write("");
    const start = written.length;
    for (const child of element.children) {
      if (child.kind === "text" && !TABLE_PARTS.test(element.name)) write(child.data);
      if (child.kind !== "element" || isHidden(child) || child.name === "button" || isGutter(child)) continue;
      if (child.name === "br") write("\n");
      else read(child, isBlock(child) || LINE.test(child.attribute("class") ?? ""));
    }
    if (isLine) owesBreak = written.length === start || !written.at(-1)?.endsWith("\n");
  };
  for (const part of parts) read(part, true);
  return written
    .join("")
    .replaceAll("\u00a0", " ")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

function outermost(name: string, parent: Element): Element[] {
  return childElementsOf(parent).flatMap((child) => (child.name === name ? child : outermost(name, child)));
}

/** Beside its `code`, a `pre` may hold a toolbar. Text of its own makes it all code. */
function partsOf(pre: Element): Element[] {
  const parts = outermost("code", pre).filter((part) => !isHidden(part) && !isGutter(part));
  const hasOwnText = pre.children.some((child) =>
    child.kind === "text"
      ? child.data.trim() !== ""
      : child.kind === "element" && child.name === "span" && stringValue(child) !== "",
  );
  return parts.length === 0 || hasOwnText ? [pre] : parts;
}

/** The cells with code, if each row of the table has only those and their line numbers. */
function codeCellsOf(table: Element): Element[] {
  const rows = rowsOf(table).map(childElementsOf);
  const isNumbered = ([numbers, ...others]: Element[]): boolean =>
    numbers !== undefined &&
    others.length === 1 &&
    (isGutter(numbers) || (rows.length === 1 && outermost("pre", numbers).length > 0 && hasOnlyNumbers(numbers)));
  return rows.every(isNumbered) ? rows.flatMap((cells) => cells.slice(1)) : [];
}

/** The code that an element lists, without line numbers and buttons. */
export function listingAt(element: Element): Listing | undefined {
  if (element.name !== "pre" && element.name !== "table") return undefined;
  const boxes = element.name === "pre" ? [element] : codeCellsOf(element);
  const listings = boxes.flatMap((box) => {
    const inner = box.name === "pre" ? [box] : outermost("pre", box);
    return inner.length > 0 ? inner.flatMap(partsOf) : box;
  });
  return listings.length > 0 ? { code: codeIn(listings), language: languageOf(element) } : undefined;
}
