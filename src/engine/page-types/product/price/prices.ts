import { type Element, type Node, sizeOf } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { isHidden, lineOf, stringValue } from "../../../page/html/text.ts";
import { childElementsOf, elementsIn, isUnseen, lineageOf, namesOf } from "../../../page/visible/surroundings.ts";
import { type FoundPrice, leadOf } from "../../../values/price.ts";
import { amountShown, isCrossedOut, isNamedFormer, isSmall } from "./amounts.ts";
import {
  amountsNamed,
  amountsOfBox,
  hasUnitPrice,
  isQualified,
  pricesOfBox,
  restrictedOfBox,
  textOfBox,
} from "./price-boxes.ts";
import { DELIVERY_CAPTION, isNamedAside, OPENING_BID, PRICE_GUIDE, priceRole } from "./price-roles.ts";
import { isNamedRestricted, mayRestrict } from "./restrictions.ts";
import { mayNameScheme } from "./schemes.ts";

/** Sites use these for the price before a discount, but also for the price when there is none. */
const UNREDUCED_NAME = /(?:original|regular|full|normal)[_-]{0,2}price|price[_-]{0,2}(?:original|regular|full|normal)/i;
const REDUCED_NAME = /(?<![a-z])(?:sale|special|now|new|current|final|reduced)(?:price|(?![a-z]))/i;
/** In nodes: the part of a page in which a price that is named as a former one would have its successor. */
const MAX_OFFER_SIZE = 250;
/** A lower amount that is under this share of a price is not the same thing reduced. */
const DEEPEST_CUT = 0.15;
/** What may stand between a price and its reduction: the size of the discount. */
const BARE_GAP = /^[\s*()]{0,6}(?:[-−–]?\s?\d{1,2}\s?%(?: off)?[\s*()]{0,6})?$/i;
/** After a higher price, it says that the lower one before was the same price without tax. */
const WITH_TAX = /^\W{0,3}(?:in[ck]l?|ttc|brutto)/i;

function isReduced(element: Element): boolean {
  return element.name === "ins" || REDUCED_NAME.test(namesOf(element));
}

/** A style sheet can strike a price too. What gives that away is a lower one beside it, named as the reduced price. */
function isUndercut(element: Element, amount: number, page: Page): boolean {
  if (isReduced(element) || element.parent?.kind !== "element" || !isSmall(element.parent)) return false;
  const { parent } = element;
  const isAside = (lower: number): boolean =>
    amountsOfBox(parent, page).some((one) => one.amount === lower && !pricesOfBox(parent, page).includes(one));
  return childElementsOf(parent)
    .filter(
      (other) => other !== element && isReduced(other) && !isHidden(other) && !/%|sav(?:e|ing)/i.test(lineOf(other)),
    )
    .map((other) => amountShown(other, page) ?? amount)
    .some((other) => other < amount && !isAside(other));
}

function smallBoxesOf(lineage: Element[]): Element[] {
  return lineage.slice(0, 4).filter(isSmall);
}

function offerBoxesOf(lineage: Element[]): Element[] {
  return lineage.filter((box) => sizeOf(box) <= MAX_OFFER_SIZE);
}

/** The words that lead up to a price. */
function captionOf(lineage: Element[], amount: number, page: Page): string {
  const box = smallBoxesOf(lineage).find((one) => /\p{L}{3}/u.test(textOfBox(one, page)));
  const amounts = box ? amountsOfBox(box, page) : [];
  const at = amounts.findIndex((price) => price.amount === amount);
  return box && at >= 0 ? leadOf(amounts, at, textOfBox(box, page)) : "";
}

/** Whether a price that is named or captioned as a former or regular one shares its box with its successor. */
function isSuperseded(lineage: Element[], amount: number, page: Page): boolean {
  const caption = captionOf(lineage, amount, page);
  const isFormer = lineage.some(isNamedFormer) || priceRole(caption, "") === "former";
  if (!isFormer && !lineage.slice(0, 3).some((element) => UNREDUCED_NAME.test(namesOf(element)))) return false;
  const boxes = isFormer ? offerBoxesOf(lineage) : smallBoxesOf(lineage);
  const widest = boxes.at(-1);
  const rises = OPENING_BID.test(caption);
  const succeeds = (price: FoundPrice): boolean => (rises ? price.amount > amount : price.amount < amount);
  if (!widest || PRICE_GUIDE.test(textOfBox(widest, page)) || !amountsOfBox(widest, page).some(succeeds)) return false;
  // A regular price beside one for members is what everyone else pays, whatever the next product costs.
  const hasRestricted = (box: Element): boolean => restrictedOfBox(box, page).length > 0;
  return pricesOfBox((hasRestricted(widest) && boxes.find(hasRestricted)) || widest, page).some(succeeds);
}

/** Of two prices side by side with no word between them, the higher is the one that a style sheet strikes. */
function isHigherOfPair(lineage: Element[], amount: number, page: Page): boolean {
  const isShared = (box: Element): boolean => amountsOfBox(box, page).length > 1 && pricesOfBox(box, page).length > 1;
  const box = smallBoxesOf(lineage).find(isShared);
  if (!box || amountsNamed(box, isNamedAside, page).length > 0) return false;
  const text = textOfBox(box, page);
  const [first, second, third] = pricesOfBox(box, page);
  if (!first || !second || third || first.currency !== second.currency || PRICE_GUIDE.test(text)) return false;
  if (WITH_TAX.test(text.slice(second.end)) && first.amount < second.amount) return false;
  const lower = Math.min(first.amount, second.amount);
  if (lower >= amount || lower <= amount * DEEPEST_CUT || !BARE_GAP.test(text.slice(first.end, second.start)))
    return false;
  return !elementsIn(box).some((line) => isQualified(line, page) && amountsOfBox(line, page)[0]?.amount === lower);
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
  const isNamed = smallBoxesOf(lineage).some(isNamedRestricted);
  const boxes = isNamed ? offerBoxesOf(lineage) : smallBoxesOf(lineage);
  const widest = boxes.at(-1);
  const mayBeWorded = (text: string): boolean => mayRestrict(text) || mayNameScheme(text);
  if (!widest || !(isNamed || mayBeWorded(stringValue(widest)))) return false;
  // The smallest box that has another amount too, as a wider one takes in other products.
  const box = boxes.find((one) => amountsOfBox(one, page).some((other) => other.amount !== amount)) ?? widest;
  const own = amountsOfBox(box, page).filter((price) => price.amount === amount);
  return own.length > 0 && own.every((price) => restrictedOfBox(box, page).includes(price));
}

/** Whether the node shows this amount as the price of one piece of a pack. No box before the place `from` is asked. */
export function isUnitPrice(node: Node, amount: number, page: Page, from = 0): boolean {
  const widest = offerBoxesOf(lineageOf(node)).findLast(({ order }) => order >= from);
  return widest !== undefined && hasUnitPrice(widest, amount, page);
}

/** Whether a visitor would take the node for one price that holds now, and for anyone. */
export const isCurrentPrice = perPageAnd((node: Node, page: Page): boolean => {
  if (node.kind !== "attribute" && isUnseen(node)) return false;
  const amount = amountShown(node, page);
  if (amount === undefined || DELIVERY_CAPTION.test(captionOf(lineageOf(node), amount, page))) return false;
  return !isFormerPrice(node, amount, page) && !isRestrictedPrice(node, amount, page);
});
