import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { localeOf } from "../../../page/locale.ts";
import { elementsIn } from "../../../page/visible/surroundings.ts";
import { type FoundPrice, findPrices } from "../../../values/price.ts";
import { isPerMeasure, isPerPiece } from "./units.ts";

export {
  currentPriceText,
  isCrossedOut,
  isLinedThrough,
  isNamedFormer,
  isSmall,
  isStruck,
} from "../../../page/visible/struck.ts";

import { currentPriceText, isStruck } from "../../../page/visible/struck.ts";

const RANGE = /^\s*(?:[-–—~]|to|bis|à|a)\s*$/i;

/** An amount's text is met again in each box around it, and by each reader. */
export const pricesIn = perPageAnd((text: string, page: Page): FoundPrice[] => findPrices(text, localeOf(page)));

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
