import type { Element, Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { isHidden, lineOf } from "../html/text.ts";
import { localeOf } from "../values/locale.ts";
import { findPrices, priceText } from "../values/price.ts";
import { childElementsOf, elementsIn, isUnseen, lineageOf, namesOf } from "./surroundings.ts";

const STRUCK_TAGS = new Set(["del", "s", "strike"]);
const STRUCK_NAME = /strike|struck|line-?through|crossed/i;
const FORMER = "old|was|rrp|msrp|list|compare(?:[_-]?at)?|previous|before";
const FORMER_NAME = new RegExp(
  `(?<![a-z]|(?:has|no|with)[_-])(?:(?:${FORMER})[_-]{0,2}price|price[_-]{0,2}(?:${FORMER})(?![a-z]))|(?:^|\\s)(?:old|was|rrp|msrp)(?:\\s|$)`,
  "i",
);
/** Sites use these for the price before a discount, but also for the price when there is none. */
const UNREDUCED_NAME = /(?:original|regular|full|normal)[_-]{0,2}price|price[_-]{0,2}(?:original|regular|full|normal)/i;
const REDUCED_NAME = /(?<![a-z])(?:sale|special|now|new|current|final|reduced)(?:price|(?![a-z]))/i;
/** In nodes. A larger element holds more than a price, whatever it is called. */
const MAX_PRICE_SIZE = 40;
const RANGE = /^\s*(?:[-–—~]|to|bis|à|a)\s*$/i;

function isSmall(element: Element): boolean {
  return element.end - element.order <= MAX_PRICE_SIZE;
}

function isStruck(element: Element): boolean {
  if (STRUCK_TAGS.has(element.name) || element.attribute("style")?.includes("line-through")) return true;
  const names = namesOf(element);
  return isSmall(element) && (STRUCK_NAME.test(names) || FORMER_NAME.test(names));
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

/** The one amount that a node shows as a price; of a range, the lower end. */
function amountShown(node: Node, page: Page): number | undefined {
  const text = currentPriceText(node);
  const numbers = findPrices(text, localeOf(page));
  const marked = numbers.filter((price) => price.marked);
  if (marked.length === 0 && /\p{L}/u.test(text) && !/\d[.,]\d\d/.test(text)) return undefined;
  const [first, ...others] = marked.length > 0 ? marked : numbers;
  const second = others.find((price) => price.amount !== first?.amount);
  return first && (!second || RANGE.test(text.slice(first.end, second.start))) ? first.amount : undefined;
}

function isReduced(element: Element): boolean {
  return element.name === "ins" || REDUCED_NAME.test(namesOf(element));
}

/** A style sheet can strike a price too. What gives that away is a lower one beside it, named as the reduced price. */
function isUndercut(element: Element, amount: number, page: Page): boolean {
  if (isReduced(element) || element.parent?.kind !== "element" || !isSmall(element.parent)) return false;
  return childElementsOf(element.parent)
    .filter(
      (other) => other !== element && isReduced(other) && !isHidden(other) && !/%|sav(?:e|ing)/i.test(lineOf(other)),
    )
    .some((other) => (amountShown(other, page) ?? amount) < amount);
}

/** Whether a price named as the regular one shares its box with a lower price. */
function isSuperseded(lineage: Element[], amount: number, page: Page): boolean {
  const box = lineage.slice(0, 4).findLast(isSmall);
  if (!box || !lineage.slice(0, 3).some((element) => UNREDUCED_NAME.test(namesOf(element)))) return false;
  return findPrices(lineOf(box), localeOf(page)).some((price) => price.marked && price.amount < amount);
}

/** Whether a visitor would take the node for one price that holds now. */
export function isCurrentPrice(node: Node, page: Page): boolean {
  const lineage = lineageOf(node);
  if (lineage.some(isStruck) || (node.kind !== "attribute" && isUnseen(node))) return false;
  const amount = amountShown(node, page);
  if (amount === undefined || isSuperseded(lineage, amount, page)) return false;
  return !lineage.slice(0, 3).some((element) => isUndercut(element, amount, page));
}
