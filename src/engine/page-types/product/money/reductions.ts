import { markedPricesIn } from "../../../fields/number-kinds.ts";
import { contains, type Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { isHeading, lineOf } from "../../../page/html/text.ts";
import { elementsIn } from "../../../page/html/walking.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { boxesUpTo } from "../../../page/visible/lineage.ts";
import { runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { type Amount, ROUNDING, textAround } from "./amounts.ts";
import { isNamedAs, isNamedReduced, isStruckThrough } from "./names.ts";
import { hasTwinAmount } from "./options.ts";
import { DEEPEST_CUT, isPayable, isTopOfRange } from "./payable.ts";
import { isWithTax } from "./tax.ts";
import { isCalledFormer, isDelivery, isObscure, isOtherSum } from "./wording.ts";

const MOST_CASH_DISCOUNT = 0.2;

function lowerPeersOf(high: Amount, page: Page): Amount[] {
  return high.peers.filter(
    (low) =>
      low.value < high.value &&
      low.value > high.value * DEEPEST_CUT &&
      low.tail !== "perMeasure" &&
      isPayable(low, page),
  );
}

/** Whether no other amount stands between two. */
function areAdjacent(one: Amount, other: Amount): boolean {
  const [from, to] = [Math.min(one.at, other.at), Math.max(one.at, other.at)];
  return !one.peers.some(({ at, value }) => at > from && at < to && value !== one.value && value !== other.value);
}

function isCalledRegular(amount: Amount, page: Page): boolean {
  return amount.lead === "regularPrice" || isNamedAs("regular", amount, page);
}

/** Whether its caption or name, or those of another price beside it, say that the other has replaced it. */
export const isReplaced = perPageAnd((old: Amount, page: Page): boolean => {
  if (old.lead === "currentPrice") return false;
  // At an auction it is a higher price that replaces the first.
  if (old.lead === "startingPrice" && old.peers.some(({ value }) => value > old.value))
    return lexiconOf(page).has("bid", textAround(old, page));
  return lowerPeersOf(old, page).some((low) => {
    if (low.lead === "currentPrice" || (isNamedReduced(low, page) && !isNamedReduced(old, page) && !isObscure(low)))
      return true;
    const isSuccessor =
      !isObscure(low) && (!!low.lead || isWithTax(low) || areAdjacent(old, low) || isNamedAs("price", low, page));
    return isSuccessor && (isCalledFormer(old) || isCalledRegular(old, page));
  });
});

/** Whether an amount stands under a heading in a small box that leaves out the other node, and does not repeat it. */
export function hasOwnHeading({ node }: Amount, other: Node): boolean {
  const box = boxesUpTo("phrase", node).findLast((one) => !contains(one, other));
  const headings = box ? elementsIn(box).filter((one) => isHeading(one) && one.end < node.order) : [];
  return headings.map(lineOf).some((text) => !/\d/.test(text) && text !== lineOf(other));
}

/** The one lower price in a small box with it. */
function lowerOfPair(high: Amount, page: Page): Amount | undefined {
  const box = boxesUpTo("phrase", high.node).at(-1);
  const [low, ...others] = lowerPeersOf(high, page).filter(({ node }) => box && contains(box, node));
  const isPair =
    low && !hasOwnHeading(low, high.node) && others.every(({ value }) => value === low.value) && areAdjacent(low, high);
  return isPair && !high.tail?.startsWith("per") && !isTopOfRange(high, page) ? low : undefined;
}

/** Whether it is a little under a plain price beside it, and holds for one way of paying. */
export function isCashPrice({ before, after, value, peers }: Amount, page: Page): boolean {
  const isFullPrice = (high: Amount): boolean =>
    high.value > value &&
    high.value * (1 - MOST_CASH_DISCOUNT) <= value &&
    !isObscure(high) &&
    !/\d/.test(high.after) &&
    !isStruckThrough(high, page);
  return peers.some(isFullPrice) && (lexiconOf(page).starts("paidBy", after) || lexiconOf(page).ends("paidBy", before));
}

function isOptionName(text: string, page: Page): boolean {
  return /\p{L}/u.test(text) && !text.includes("%") && markedPricesIn(`1 ${text}`, page).length === 0;
}

/** Of two prices side by side with no word between them, the higher is the one that a style sheet strikes. */
export function isHigherOfPair(high: Amount, page: Page): boolean {
  const low = lowerOfPair(high, page);
  if (!low || isObscure(low) || isNamedAs("otherSum", low, page) || low.tail === "perPiece") return false;
  if (isCashPrice(low, page)) return false;
  const between = runsOf(page).slice(Math.min(low.at, high.at) + 1, Math.max(low.at, high.at));
  // On a line of its own and before a noun, it is the price of that.
  if (runsOf(page)[low.at]?.gap === "line" && !low.tail && /^ ?\p{Ll}{5}/u.test(low.after) && !isWithTax(low))
    return false;
  // Each is the price of an option, and the second option's name stands between them.
  if (between.some(({ text }) => isOptionName(text, page)) && hasTwinAmount(high, page)) return false;
  return (!low.lead || low.lead === "priceNote") && !/\p{L}{4}|\p{L} \p{L}+ \p{L}/u.test(textOfRuns(between));
}

function hasUnknownName({ lead, tail, before, after, at }: Amount, other: Amount): boolean {
  // A caption before both may be that of a reduced price and the former one.
  if (lead === "unknown") return (other.lead !== undefined || other.at > at) && /[:：]\s*$/.test(before);
  // What is called a price beside a list price is the shop's own.
  if (other.lead === "listPrice") return false;
  return lead === "qualifiedPrice" || (tail === "unknown" && /\p{Lu}/u.test(after));
}

/** "£30, Honey price £24" or "Price: £30, Honey: £24". The name could be a sale's or a club's, so neither is sure. */
export function isInUnexplainedPair(amount: Amount, page: Page): boolean {
  return [amount, ...amount.peers].some((high) => {
    const isInvited = high.lead === "regularPrice" && lexiconOf(page).has("invitation", textAround(high, page));
    const saysLittle = isInvited || [undefined, "price", "qualifiedPrice", "listPrice"].includes(high.lead);
    const low = saysLittle && !high.tail && !isStruckThrough(high, page) ? lowerOfPair(high, page) : undefined;
    const isUnexplained = low && hasUnknownName(low, high) && low.value * 2 > high.value;
    return isUnexplained && (amount === high || amount === low);
  });
}

export function isFormer(amount: Amount, page: Page): boolean {
  return isStruckThrough(amount, page) || isReplaced(amount, page) || isHigherOfPair(amount, page);
}

/** The price that an amount has replaced: the nearest higher one that no longer holds. */
export const formerPriceOf = perPageAnd((low: Amount, page: Page): Amount | undefined => {
  const higher = low.peers.filter((high) => high.value > low.value && !isOtherSum(high) && !isDelivery(high));
  return higher.sort((a, b) => Math.abs(a.at - low.at) - Math.abs(b.at - low.at)).find((high) => isFormer(high, page));
});

/** Whether it is what a former price beside it and a third amount differ by, and stands apart from them. */
export function isDifference(amount: Amount, page: Page): boolean {
  const high = formerPriceOf(amount, page);
  const isRest = (low: Amount): boolean =>
    !!high && low.value !== amount.value && Math.abs(high.value - low.value - amount.value) < ROUNDING;
  return amount.peers.some((low) => isRest(low) && (low.value > amount.value || isNamedReduced(low, page)));
}

/** "$49, or from $40": what follows a plain price is that of a larger order or of another seller. */
export function isFurtherOffer({ lead, at, value, peers }: Amount, page: Page): boolean {
  const isPlain = (one: Amount): boolean => (!one.lead || one.lead === "price") && !one.tail && !isFormer(one, page);
  return lead === "startingPrice" && peers.some((one) => one.at < at && one.value > value && isPlain(one));
}
