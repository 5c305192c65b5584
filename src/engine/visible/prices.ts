import type { Element, Node } from "../html/nodes.ts";
import { sizeOf } from "../html/nodes.ts";
import { type Page, perPageAnd } from "../html/page.ts";
import { isHeading, isHidden, lineOf } from "../html/text.ts";
import { localeOf } from "../values/locale.ts";
import { type FoundPrice, findPrices } from "../values/price.ts";
import { priceText } from "../values/price-text.ts";
import { OPENING_BID, PRICE_GUIDE, priceRole } from "./price-roles.ts";
import { isNamedRestricted, mayRestrict, restrictedAmong } from "./restrictions.ts";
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
/** In nodes: the part of a page in which a price that is named as a former one would have its successor. */
const MAX_OFFER_SIZE = 250;
/** A lower amount that is under this share of a price is not the same thing reduced. */
const DEEPEST_CUT = 0.15;
/** What may stand between a price and its reduction: the size of the discount. */
const BARE_GAP = /^[\s*()]{0,6}(?:[-−–]?\s?\d{1,2}\s?%(?: off)?[\s*()]{0,6})?$/i;
/** After a higher price, it says that the lower one before was the same price without tax. */
const WITH_TAX = /^\W{0,3}(?:in[ck]l?|ttc|brutto)/i;
/** Words that belong to the amount before them. */
const JOINED = /^\s?(?:\/|per |a (?:month|week)\b)/;
const RANGE = /^\s*(?:[-–—~]|to|bis|à|a)\s*$/i;

/** An amount's text is met again in each box around it, and by each reader. */
export const pricesIn = perPageAnd((text: string, page: Page): FoundPrice[] => findPrices(text, localeOf(page)));

function isSmall(element: Element): boolean {
  return sizeOf(element) <= MAX_PRICE_SIZE;
}

function isCrossedOut(element: Element): boolean {
  if (STRUCK_TAGS.has(element.name) || element.attribute("style")?.includes("line-through")) return true;
  return isSmall(element) && STRUCK_NAME.test(namesOf(element));
}

function isNamedFormer(element: Element): boolean {
  return isSmall(element) && FORMER_NAME.test(namesOf(element));
}

function isStruck(element: Element): boolean {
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

/** The one amount that a node shows as a price; of a range, the lower end. */
export function amountShown(node: Node, page: Page): number | undefined {
  const text = currentPriceText(node);
  const numbers = pricesIn(text, page);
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
  const { parent } = element;
  const isAside = (lower: number): boolean => {
    const { amounts, prices } = boxOf(parent, page);
    return amounts.some((one) => one.amount === lower && !prices.includes(one));
  };
  return childElementsOf(parent)
    .filter(
      (other) => other !== element && isReduced(other) && !isHidden(other) && !/%|sav(?:e|ing)/i.test(lineOf(other)),
    )
    .map((other) => amountShown(other, page) ?? amount)
    .some((other) => other < amount && !isAside(other));
}

interface Box {
  text: string;
  amounts: FoundPrice[];
  /** The amounts that only some buyers pay. */
  restricted: Set<FoundPrice>;
  /** The amounts that are anyone's price of the thing itself, now or earlier. */
  prices: FoundPrice[];
}

/** A product's name is no caption, though it may end like one, as "Golf club" does before "Price". */
function restrictedByWords(box: Element, amounts: FoundPrice[], text: string): Set<FoundPrice> {
  if (amounts.length === 0 || !mayRestrict(text)) return new Set();
  const names = elementsIn(box)
    .filter((one) => isHeading(one) || one.name === "a")
    .map(lineOf);
  const masked = names
    .filter((name) => !amounts.some(({ start, end }) => name.includes(text.slice(start, end))))
    .reduce((rest, name) => rest.replace(name, "|".repeat(name.length)), text);
  return restrictedAmong(amounts, masked);
}

/** An element's name alone restricts its amount only beside a higher one. A sole price is the visitor's. */
function restrictedByName(box: Element, amounts: FoundPrice[], page: Page): FoundPrice[] {
  if (amounts.length < 2) return [];
  const named = elementsIn(box).filter((one) => one !== box && isSmall(one) && isNamedRestricted(one));
  const shown = new Set(named.map((one) => amountShown(one, page)));
  const open = amounts.filter(({ amount }) => !shown.has(amount));
  return amounts.filter(({ amount }) => shown.has(amount) && open.some((other) => other.amount > amount));
}

const boxOf = perPageAnd((element: Element, page: Page): Box => {
  const text = priceText(element);
  const amounts = pricesIn(text, page).filter((price) => price.marked);
  const restricted = new Set([
    ...restrictedByWords(element, amounts, text),
    ...restrictedByName(element, amounts, page),
  ]);
  const prices = amounts.filter((price, at) => {
    const { start, end } = price;
    // Words between two amounts are the caption of the second, unless they are joined to the first.
    const after = amounts[at + 1] && !JOINED.test(text.slice(end)) ? "" : text.slice(end);
    const role = priceRole(text.slice(amounts[at - 1]?.end ?? 0, start), after);
    return role !== "aside" && role !== "net" && !restricted.has(price);
  });
  return { text, amounts, restricted, prices };
});

/** The smallest of the small boxes around a node that passes a test. */
function boxWith(lineage: Element[], page: Page, test: (box: Box) => boolean): Box | undefined {
  const element = lineage.slice(0, 4).find((one) => isSmall(one) && test(boxOf(one, page)));
  return element && boxOf(element, page);
}

/** The words that lead up to a price. */
function captionOf(lineage: Element[], amount: number, page: Page): string {
  const { text = "", amounts = [] } = boxWith(lineage, page, (box) => /\p{L}{3}/u.test(box.text)) ?? {};
  const at = amounts.findIndex((price) => price.amount === amount);
  return at < 0 ? "" : text.slice(amounts[at - 1]?.end ?? 0, amounts[at]?.start);
}

/** Whether a price that is named or captioned as a former or regular one shares its box with its successor. */
function isSuperseded(lineage: Element[], amount: number, page: Page): boolean {
  const caption = captionOf(lineage, amount, page);
  const isRegular = lineage.slice(0, 3).some((element) => UNREDUCED_NAME.test(namesOf(element)));
  const around =
    lineage.some(isNamedFormer) || priceRole(caption, "") === "former"
      ? lineage.findLast((element) => sizeOf(element) <= MAX_OFFER_SIZE)
      : isRegular && lineage.slice(0, 4).findLast(isSmall);
  if (!around) return false;
  // A regular price beside one for members is what everyone else pays, whatever the next product costs.
  const hasRestricted = (element: Element): boolean => boxOf(element, page).restricted.size > 0;
  const { text, prices } = boxOf((hasRestricted(around) && lineage.find(hasRestricted)) || around, page);
  const rises = OPENING_BID.test(caption);
  return !PRICE_GUIDE.test(text) && prices.some((price) => (rises ? price.amount > amount : price.amount < amount));
}

/** Of two prices side by side with no word between them, the higher is the one that a style sheet strikes. */
function isHigherOfPair(lineage: Element[], amount: number, page: Page): boolean {
  const { text = "", prices = [] } = boxWith(lineage, page, (box) => box.prices.length > 1) ?? {};
  const [first, second, third] = prices;
  if (!first || !second || third || first.currency !== second.currency || PRICE_GUIDE.test(text)) return false;
  if (WITH_TAX.test(text.slice(second.end)) && first.amount < second.amount) return false;
  const lower = Math.min(first.amount, second.amount);
  return lower < amount && lower > amount * DEEPEST_CUT && BARE_GAP.test(text.slice(first.end, second.start));
}

/** Whether the node shows this amount as a price that no longer holds. */
export function isFormerPrice(node: Node, amount: number, page: Page): boolean {
  const lineage = lineageOf(node);
  return (
    lineage.some(isCrossedOut) ||
    isSuperseded(lineage, amount, page) ||
    lineage.slice(0, 3).some((element) => isUndercut(element, amount, page)) ||
    isHigherOfPair(lineage, amount, page)
  );
}

/** Whether the node shows this amount as a price for members, the trade or other such buyers. */
export function isRestrictedPrice(node: Node, amount: number, page: Page): boolean {
  const lineage = lineageOf(node);
  const isNamed = lineage.slice(0, 3).some((element) => isSmall(element) && isNamedRestricted(element));
  const reach = isNamed
    ? lineage.filter((element) => sizeOf(element) <= MAX_OFFER_SIZE)
    : lineage.slice(0, 4).filter(isSmall);
  const widest = reach.at(-1);
  if (!widest || !(isNamed || mayRestrict(lineOf(widest)))) return false;
  // The smallest box that has another amount too, as a wider one takes in other products.
  const element = reach.find((one) => boxOf(one, page).amounts.some((other) => other.amount !== amount)) ?? widest;
  const { amounts, restricted } = boxOf(element, page);
  const own = amounts.filter((price) => price.amount === amount);
  return own.length > 0 && own.every((price) => restricted.has(price));
}

/** Whether a visitor would take the node for one price that holds now, and for anyone. */
export const isCurrentPrice = perPageAnd((node: Node, page: Page): boolean => {
  if (node.kind !== "attribute" && isUnseen(node)) return false;
  const amount = amountShown(node, page);
  return amount !== undefined && !isFormerPrice(node, amount, page) && !isRestrictedPrice(node, amount, page);
});
