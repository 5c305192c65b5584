import { type Element, type Node, sizeOf } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { isHidden, lineOf } from "../../../page/html/text.ts";
import { localeOf } from "../../../page/locale.ts";
import { elementsIn, namesOf } from "../../../page/visible/surroundings.ts";
import { type FoundPrice, findPrices } from "../../../values/price.ts";
import { priceText } from "../../../values/price-text.ts";
import { isPerMeasure, isPerPiece } from "./units.ts";

const STRUCK_TAGS = new Set(["del", "s", "strike"]);
const STRUCK_NAME = /strike|struck|line-?through|crossed/i;
const FORMER = "old|was|rrp|msrp|list|compare(?:[_-]?at)?|previous|before";
const FORMER_NAME = new RegExp(
  `(?<![a-z]|(?:has|no|with)[_-])(?:(?:${FORMER})[_-]{0,2}price|price[_-]{0,2}(?:${FORMER})(?![a-z]))|(?:^|\\s)(?:old|was|rrp|msrp)(?:\\s|$)`,
  "i",
);
/** In nodes. A larger element holds more than a price, whatever it is called. */
const MAX_PRICE_SIZE = 40;
const RANGE = /^\s*(?:[-–—~]|to|bis|à|a)\s*$/i;

/** An amount's text is met again in each box around it, and by each reader. */
export const pricesIn = perPageAnd((text: string, page: Page): FoundPrice[] => findPrices(text, localeOf(page)));

export function isSmall(element: Element): boolean {
  return sizeOf(element) <= MAX_PRICE_SIZE;
}

export function isLinedThrough(element: Element): boolean {
  return STRUCK_TAGS.has(element.name) || element.attribute("style")?.includes("line-through") === true;
}

export function isCrossedOut(element: Element): boolean {
  return isLinedThrough(element) || (isSmall(element) && STRUCK_NAME.test(namesOf(element)));
}

export function isNamedFormer(element: Element): boolean {
  return isSmall(element) && FORMER_NAME.test(namesOf(element));
}

export function isStruck(element: Element): boolean {
  return isCrossedOut(element) || isNamedFormer(element);
}

/** The text of a price, without any struck-through price inside it. */
export function currentPriceText(node: Node): string {
  if (node.kind !== "element") return lineOf(node);
  if (!isSmall(node) || !elementsIn(node).slice(1).some(isStruck)) return priceText(node);
  const kept = node.children.filter(
    (child) => child.kind === "text" || (child.kind === "element" && !isStruck(child) && !isHidden(child)),
  );
  return kept.map(currentPriceText).filter(Boolean).join(" ");
}

/** Whether a later amount only restates the price for a unit, as in "£3.00 (£6.00/kg)" and "$9.60 ($2.40 each)". */
function isRestatement({ start, end }: FoundPrice, text: string): boolean {
  const after = text.slice(end);
  return isPerMeasure(after) || (text[start - 1] === "(" && isPerPiece(after));
}

/** The one amount that a node shows as a price; of a range, the lower end. */
export const amountShown = perPageAnd((node: Node, page: Page): number | undefined => {
  const text = currentPriceText(node);
  const numbers = pricesIn(text, page);
  const marked = numbers.filter((price) => price.marked);
  if (marked.length === 0 && /\p{L}/u.test(text) && !/\d[.,]\d\d/.test(text)) return undefined;
  const [first, ...others] = marked.length > 0 ? marked : numbers;
  const isOfWhole = first !== undefined && !isPerMeasure(text.slice(first.end));
  const second = others.find((price) => price.amount !== first?.amount && !(isOfWhole && isRestatement(price, text)));
  return first && (!second || RANGE.test(text.slice(first.end, second.start))) ? first.amount : undefined;
});

/** Whether the box shows this amount struck through. */
export function strikesOut(box: Element, amount: number, page: Page): boolean {
  return elementsIn(box).some((one) => isStruck(one) && amountShown(one, page) === amount);
}
