import type { Lexicon } from "../../../lexicon/lexicon.ts";
import type { Element } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { isCrossedOut, isNamedFormer, isSmall } from "../../../page/visible/struck.ts";
import { lineageOf, namesOf, nearestBoxes } from "../../../page/visible/surroundings.ts";
import type { Amount } from "./amounts.ts";

// What an amount is, by itself and beside the other amounts of its offer.

/** Sites use these for the price before a discount, but also for the price when there is none. */
const UNREDUCED_NAME = /(?:original|regular|full|normal)[_-]{0,2}price|price[_-]{0,2}(?:original|regular|full|normal)/i;
const REDUCED_NAME = /(?<![a-z])(?:sale|special|now|new|current|final|actual|reduced|our)(?:price|(?![a-z]))/i;
const OTHER_SUM_NAME =
  /saving|(?<![a-z])save(?![a-z])|shipping|delivery|install?ment|financ|monthly|unit[_-]?price|price[_-]{0,2}(?:per|unit)|per[_-]?unit|coupon/i;
/** A shop's categories and tags become class names too, as in "product_cat-club". */
const SOME_BUYERS_NAME =
  /(?<![a-z]|(?:non?|not|fair|cat|category|tag)[_-])(?:members?(?:hip)?|trade|wholesale|dealer|reseller|b2b|vip|student|staff|employee|club(?:card)?|loyalty|subscri(?:be|ber|ption))(?:price|(?![a-z]))/i;
/** A lower amount that is under this share of a price is not the same thing reduced. */
const DEEPEST_CUT = 0.15;
/** No country's tax on goods is higher. */
const MOST_TAX = 0.28;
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

/** Whether the same price stands beside it with tax. */
export function hasGrossPeer(net: Amount, page: Page): boolean {
  return net.peers.some((gross) => {
    const isTaxed = gross.value > net.value && gross.value <= net.value * (1 + MOST_TAX) && !isBeforeTax(gross);
    const isSaid = gross.tail === "withTax" || gross.lead === "withTax";
    const isBare = !gross.lead && !gross.tail;
    return isTaxed && !isStruckThrough(gross, page) && isBeforeTax(net) && (isSaid || isBare || gross.lead === "price");
  });
}

function packSizesAround({ at }: Amount, lexicon: Lexicon, page: Page): number[] {
  const text = textOfRuns(runsOf(page).slice(Math.max(0, at - 3), at + 4));
  return lexicon.has("pack", text) ? (text.match(/(?<![\d.,])\d{1,4}(?![\d.,])/g) ?? []).map(Number) : [];
}

/** Whether it only restates another price for a kilogram or for one piece of a pack. */
export function isUnitPrice(unit: Amount, page: Page): boolean {
  const wholes = unit.peers.filter((whole) => whole.tail !== "perMeasure" && !isStruckThrough(whole, page));
  if (unit.tail === "perMeasure") return wholes.some(({ at }) => at <= unit.at);
  if (unit.tail !== "perPiece") return false;
  return wholes.some((pack) => {
    const pieces = Math.round(pack.value / unit.value);
    if (pieces < 2 || Math.abs(pack.value / pieces - unit.value) > ROUNDING || isCalledFormer(pack, page)) return false;
    return (
      pack.tail === "perPack" ||
      unit.before.trim() === "(" ||
      packSizesAround(unit, lexiconOf(page), page).includes(pieces)
    );
  });
}

/** Whether it is the top of a range, as in "$20 – $35". */
export function isTopOfRange({ before, value, peers, at }: Amount, page: Page): boolean {
  const isJoined = /^[-–—~〜]$/.test(before.trim()) || lexiconOf(page).is("rangeTo", before);
  return isJoined && peers.some((low) => low.at <= at && low.value < value);
}

/** Whether anyone could pay it for the thing itself. */
export const isPayable = perPageAnd((amount: Amount, page: Page): boolean => {
  const isOther =
    isCaptionedOtherSum(amount) || isDelivery(amount) || isNamedOtherSum(amount, page) || isBeforeTax(amount);
  const isForSome = isCaptionedForSome(amount) || isNamedForSome(amount, page);
  return (
    !isOther &&
    !isForSome &&
    !isStruckThrough(amount, page) &&
    !isUnitPrice(amount, page) &&
    amount.tail !== "perMeasure"
  );
});

function lowerPeersOf(amount: Amount, page: Page): Amount[] {
  return amount.peers.filter(
    (low) => low.value < amount.value && low.value > amount.value * DEEPEST_CUT && isPayable(low, page),
  );
}

export function isCalledFormer(amount: Amount, _page: Page): boolean {
  return amount.lead === "formerPrice" || lineageOf(amount.node).some(isNamedFormer);
}

function isCalledRegular(amount: Amount, page: Page): boolean {
  return amount.lead === "regularPrice" || isNamed(amount, UNREDUCED_NAME, page);
}

/** Whether its caption or name, or those of a lower price beside it, say that the lower one has replaced it. */
export const isReplaced = perPageAnd((high: Amount, page: Page): boolean => {
  const lower = lowerPeersOf(high, page).filter((low) => low.lead !== "unknown" && low.tail !== "unknown");
  if (lower.length === 0 || high.lead === "currentPrice") return false;
  if (isCalledFormer(high, page) || isCalledRegular(high, page)) return true;
  return lower.some((low) => low.lead === "currentPrice" || (isNamedReduced(low, page) && !isNamedReduced(high, page)));
});

/** Of two prices side by side with no word between them, the higher is the one that a style sheet strikes. */
export function isHigherOfPair(high: Amount, page: Page): boolean {
  const isBare = ({ lead, tail }: Amount): boolean =>
    lead !== "unknown" && lead !== "startingPrice" && tail !== "unknown" && tail !== "perPiece";
  const isBeside = (low: Amount): boolean => {
    const between = runsOf(page).slice(Math.min(low.at, high.at) + 1, Math.max(low.at, high.at));
    return (
      nearestBoxes(high.node, 4).some(
        (box) => isSmall(box) && low.node.order >= box.order && low.node.order <= box.end,
      ) && !/\p{L}{4}/u.test(textOfRuns(between))
    );
  };
  const [low, other] = lowerPeersOf(high, page).filter(isBeside);
  return (
    !!low &&
    (!other || other.value === low.value) &&
    isBare(low) &&
    !isTopOfRange(high, page) &&
    !(high.tail === "withTax" && low.tail !== "withTax" && low.at < high.at && high.value <= low.value * (1 + MOST_TAX))
  );
}

/** The price that an amount has replaced. */
export function formerPriceOf(low: Amount, page: Page): Amount | undefined {
  const isFormer = (high: Amount): boolean =>
    isStruckThrough(high, page) || isReplaced(high, page) || isHigherOfPair(high, page);
  return low.peers.find(
    (high) => high.value > low.value && !isCaptionedOtherSum(high) && !isDelivery(high) && isFormer(high),
  );
}

/** Whether it is what a former price beside it and a third amount differ by, and stands apart from them. */
export function isDifference(amount: Amount, page: Page): boolean {
  const high = formerPriceOf(amount, page);
  const isRest = (low: Amount): boolean =>
    !!high && low.value !== amount.value && Math.abs(high.value - low.value - amount.value) < ROUNDING;
  return amount.peers.some((low) => isRest(low) && (low.value > amount.value || isNamedReduced(low, page)));
}

/** Whether a price beside it is many times higher, as beside an instalment or a fee. */
export function isDwarfed({ value, peers }: Amount, page: Page): boolean {
  return peers.some((high) => value < high.value * DEEPEST_CUT && isPayable(high, page));
}

/** Whether a somewhat lower price beside it has words that no lexicon knows, which may or may not restrict it. */
export function isUndercutByUnknown(high: Amount, page: Page): boolean {
  return lowerPeersOf(high, page).some(
    (low) => (low.lead === "unknown" || low.tail === "unknown") && low.value * 2 > high.value,
  );
}
