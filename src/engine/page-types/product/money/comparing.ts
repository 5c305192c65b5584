import { contains, type Element } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { isCrossedOut, isNamedFormer, isSmall } from "../../../page/visible/struck.ts";
import { lineageOf, namesOf, nearestBoxes } from "../../../page/visible/surroundings.ts";
import type { Amount } from "./amounts.ts";
import { isOfOtherOption } from "./options.ts";

// What an amount is, by itself and beside the other amounts of its offer.

/** Sites use these for the price before a discount, but also for the price when there is none. */
const UNREDUCED_NAME = /(?:original|regular|full|normal)[_-]{0,2}price|price[_-]{0,2}(?:original|regular|full|normal)/i;
const REDUCED_NAME = /(?<![a-z])(?:sale|special|now|new|current|final|actual|reduced|our)(?:price|(?![a-z]))/i;
const OTHER_SUM_NAME =
  /saving|(?<![a-z])save(?![a-z])|(?<!and[_-])shipping|delivery|install?ment|financ|monthly|unit[_-]?price|price[_-]{0,2}(?:per|unit)|per[_-]?unit|coupon/i;
/** A shop's categories and tags become class names too, as in "product_cat-club". */
const SOME_BUYERS_NAME =
  /(?<![a-z]|(?:non?|not|fair|cat|category|tag)[_-])(?:members?(?:hip)?|trade|wholesale|dealer|reseller|b2b|vip|student|staff|employee|club(?:card)?|loyalty|subscri(?:be|ber|ption))(?:price|(?![a-z]))/i;
/** A lower amount that is under this share of a price is not the same thing reduced. */
const DEEPEST_CUT = 0.15;
/** No country's tax on goods is higher. */
export const MOST_TAX = 0.28;
/** Of value-added tax in Europe, but for 25%, which is also a fifth off. */
const TAX_RATES = [0.077, 0.081, 0.19, 0.2, 0.21, 0.22, 0.23, 0.24, 0.27];
/** In runs. */
const WORDS_REACH = 4;
/** Prices are rounded to a cent, up or down. */
const ROUNDING = 0.011;

/** The small elements around an amount that hold no other, so that their names are its own. */
const ownBoxesOf = perPageAnd(({ node, value, peers }: Amount): Element[] =>
  nearestBoxes(node, 4).filter(
    (box) =>
      isSmall(box) &&
      !peers.some((peer) => peer.value !== value && peer.node.order >= box.order && peer.node.order <= box.end),
  ),
);

function isNamed(amount: Amount, name: RegExp, page: Page): boolean {
  return ownBoxesOf(amount, page).some((box) => name.test(namesOf(box)));
}

export const isStruckThrough = perPageAnd(({ node }: Amount): boolean => lineageOf(node).some(isCrossedOut));

export function isNamedReduced(amount: Amount, page: Page): boolean {
  return ownBoxesOf(amount, page).some((box) => box.name === "ins" || REDUCED_NAME.test(namesOf(box)));
}

export function isNamedOtherSum(amount: Amount, page: Page): boolean {
  return isNamed(amount, OTHER_SUM_NAME, page);
}

export function isCaptionedOtherSum({ lead, tail }: Amount): boolean {
  return lead === "otherSum" || tail === "otherSumAfter" || tail === "perPeriod";
}

export function isDelivery({ lead, tail }: Amount): boolean {
  return lead === "delivery" || tail === "delivery";
}

export function isCaptionedForSome({ lead, tail }: Amount): boolean {
  return lead === "someBuyers" || tail === "someBuyers";
}

export function isNamedForSome(amount: Amount, page: Page): boolean {
  return isNamed(amount, SOME_BUYERS_NAME, page) && amount.peers.some(({ value }) => value > amount.value);
}

export function isBeforeTax({ lead, tail }: Amount): boolean {
  return tail === "withoutTax" || (lead === "withoutTax" && tail !== "withTax");
}

/** Whether two amounts differ by a usual rate of tax, where the page speaks of tax. */
function areTaxApart(net: Amount, gross: Amount, page: Page): boolean {
  if (!TAX_RATES.some((rate) => Math.abs(net.value * (1 + rate) - gross.value) < ROUNDING)) return false;
  const text = textAround(net, page);
  return lexiconOf(page).has("withTax", text) || lexiconOf(page).has("withoutTax", text);
}

/** Whether the same price stands beside it with tax. */
export function hasGrossPeer(net: Amount, page: Page): boolean {
  return net.peers.some((gross) => {
    if (gross.value <= net.value || gross.value > net.value * (1 + MOST_TAX)) return false;
    if (isStruckThrough(gross, page) || isDelivery(gross) || (isCalledFormer(gross, page) && !isBeforeTax(net)))
      return false;
    const isSaid = gross.tail === "withTax" || gross.lead === "withTax";
    const isPlain = !gross.tail && (!gross.lead || gross.lead === "price");
    return (isBeforeTax(net) && !isBeforeTax(gross) && (isSaid || isPlain)) || areTaxApart(net, gross, page);
  });
}

function textAround({ at }: Amount, page: Page): string {
  return textOfRuns(runsOf(page).slice(Math.max(0, at - WORDS_REACH), at + WORDS_REACH + 1));
}

function packSizesAround(amount: Amount, page: Page): number[] {
  const text = textAround(amount, page);
  return lexiconOf(page).has("pack", text) ? (text.match(/(?<![\d.,])\d{1,4}(?![\d.,])/g) ?? []).map(Number) : [];
}

/** Whether it only restates another price for a kilogram or for one piece of a pack. */
export function isUnitPrice(unit: Amount, page: Page): boolean {
  const wholes = unit.peers.filter((whole) => whole.tail !== "perMeasure" && !isStruckThrough(whole, page));
  if (unit.tail === "perMeasure")
    return wholes.some((whole) => !isObscure(whole) && !isDelivery(whole) && !isCalledFormer(whole, page));
  if (unit.tail !== "perPiece") return false;
  return wholes.some((pack) => {
    const pieces = Math.round(pack.value / unit.value);
    if (pieces < 2 || Math.abs(pack.value / pieces - unit.value) > ROUNDING || isCalledFormer(pack, page)) return false;
    return pack.tail === "perPack" || unit.before.trim() === "(" || packSizesAround(unit, page).includes(pieces);
  });
}

/** Whether it is the top of a range, as in "$20 – $35". */
export function isTopOfRange({ before, value, peers, at }: Amount, page: Page): boolean {
  const isJoined = /^[-–—~〜]$/.test(before.trim()) || lexiconOf(page).is("rangeTo", before);
  return isJoined && peers.some((low) => low.at <= at && low.value < value);
}

/** Whether words that no lexicon has stand with it, and none that calls it a price. */
export function isObscure({ lead, tail }: Amount): boolean {
  return (lead === "unknown" && tail !== "withTax") || (tail === "unknown" && !lead);
}

/** Whether anyone could pay it for the thing itself. */
export const isPayable = perPageAnd((amount: Amount, page: Page): boolean => {
  const isOther =
    isCaptionedOtherSum(amount) ||
    isDelivery(amount) ||
    hasGrossPeer(amount, page) ||
    isUnitPrice(amount, page) ||
    isOfOtherOption(amount, page);
  return !isOther && !isCaptionedForSome(amount) && !isNamedForSome(amount, page) && !isStruckThrough(amount, page);
});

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

export function isCalledFormer(amount: Amount, _page: Page): boolean {
  return amount.lead === "formerPrice" || lineageOf(amount.node).some(isNamedFormer);
}

function isCalledRegular(amount: Amount, page: Page): boolean {
  return amount.lead === "regularPrice" || isNamed(amount, UNREDUCED_NAME, page);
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
    const isSuccessor = !isObscure(low) && (!!low.lead || areAdjacent(old, low) || isNamed(low, /price/i, page));
    return isSuccessor && (isCalledFormer(old, page) || isCalledRegular(old, page));
  });
});

/** The one lower price in a small box with it. */
function lowerOfPair(high: Amount, page: Page): Amount | undefined {
  const box = nearestBoxes(high.node, 4).findLast(isSmall);
  const [low, ...others] = lowerPeersOf(high, page).filter(({ node }) => box && contains(box, node));
  const isPair = low && others.every(({ value }) => value === low.value) && areAdjacent(low, high);
  return isPair && !high.tail?.startsWith("per") && !isTopOfRange(high, page) ? low : undefined;
}

/** Of two prices side by side with no word between them, the higher is the one that a style sheet strikes. */
export function isHigherOfPair(high: Amount, page: Page): boolean {
  const low = lowerOfPair(high, page);
  if (!low || isObscure(low) || isNamedOtherSum(low, page) || low.tail === "perPiece") return false;
  const between = runsOf(page).slice(Math.min(low.at, high.at) + 1, Math.max(low.at, high.at));
  return (!low.lead || low.lead === "priceNote") && !/\p{L}{4}|\p{L} \p{L}+ \p{L}/u.test(textOfRuns(between));
}

/** "£30, Honey price £24": the name could be a sale's or a loyalty scheme's, so neither amount is sure. */
export function isInUnexplainedPair(amount: Amount, page: Page): boolean {
  return [amount, ...amount.peers].some((high) => {
    const isInvited = high.lead === "regularPrice" && lexiconOf(page).has("invitation", textAround(high, page));
    const low =
      (isInvited || !high.lead) && !high.tail && !isStruckThrough(high, page) ? lowerOfPair(high, page) : undefined;
    const isNamed = low && (low.lead === "qualifiedPrice" || (low.tail === "unknown" && /\p{Lu}/u.test(low.after)));
    const isUnexplained = isNamed && low.value * 2 > high.value;
    return isUnexplained && (amount === high || amount === low);
  });
}

export function isFormer(amount: Amount, page: Page): boolean {
  return isStruckThrough(amount, page) || isReplaced(amount, page) || isHigherOfPair(amount, page);
}

/** The price that an amount has replaced: the nearest higher one that no longer holds. */
export const formerPriceOf = perPageAnd((low: Amount, page: Page): Amount | undefined => {
  const higher = low.peers.filter((high) => high.value > low.value && !isCaptionedOtherSum(high) && !isDelivery(high));
  return higher.sort((a, b) => Math.abs(a.at - low.at) - Math.abs(b.at - low.at)).find((high) => isFormer(high, page));
});

/** Whether it is what a former price beside it and a third amount differ by, and stands apart from them. */
export function isDifference(amount: Amount, page: Page): boolean {
  const high = formerPriceOf(amount, page);
  const isRest = (low: Amount): boolean =>
    !!high && low.value !== amount.value && Math.abs(high.value - low.value - amount.value) < ROUNDING;
  return amount.peers.some((low) => isRest(low) && (low.value > amount.value || isNamedReduced(low, page)));
}

/** Whether a price beside it is many times higher, as beside an instalment or a fee. */
export function isDwarfed({ value, peers }: Amount, page: Page): boolean {
  return peers.some(
    (high) => value < high.value * DEEPEST_CUT && high.tail !== "perPack" && !isObscure(high) && isPayable(high, page),
  );
}
