import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { isInHiddenClass } from "../../../page/visible/hiding.ts";
import { type Run, runsOf } from "../../../page/visible/runs.ts";
import { type Amount, ROUNDING, textAround } from "./amounts.ts";
import { isNamedAs, isStruckThrough } from "./names.ts";
import { isOfOtherOption } from "./options.ts";
import { hasGrossPeer } from "./tax.ts";
import { isCalledFormer, isDelivery, isForSomeBuyers, isObscure, isOtherSum } from "./wording.ts";

/** A lower amount that is under this share of a price is not the same thing reduced. */
export const DEEPEST_CUT = 0.15;

/** How many runs a label under an amount may have. */
const LABEL_RUNS = 2;
const BULK = /^(\d{1,5}) ?(?:\+|[-–] ?\d{1,5})$/;

export function isNamedForSome(amount: Amount, page: Page): boolean {
  return isNamedAs("someBuyers", amount, page) && amount.peers.some(({ value }) => value > amount.value);
}

function countsIn(text: string): number[] {
  return (text.match(/(?<![\d.,])\d{1,4}(?![\d.,%])/g) ?? []).map(Number);
}

function packSizesAround(amount: Amount, page: Page): number[] {
  const text = textAround(amount, page);
  return lexiconOf(page).has("pack", text) ? countsIn(text) : [];
}

/** Whether it only restates another price for a kilogram or for one piece of a pack. */
export function isUnitPrice(unit: Amount, page: Page): boolean {
  if (unit.tail !== "perMeasure" && unit.tail !== "perPiece") return false;
  const wholes = unit.peers.filter(
    (whole) => whole.tail !== "perMeasure" && !isStruckThrough(whole, page) && !isCalledFormer(whole),
  );
  // With unknown words, a later amount may be another pack's, and a small one a sample's.
  const isPackPrice = (whole: Amount): boolean =>
    !isObscure(whole) || (whole.at < unit.at && whole.value > unit.value * DEEPEST_CUT);
  if (unit.tail === "perMeasure") return wholes.some((whole) => isPackPrice(whole) && !isDelivery(whole));
  return wholes.some((pack) => {
    const pieces = Math.round(pack.value / unit.value);
    if (pieces < 2 || Math.abs(pack.value / pieces - unit.value) > ROUNDING) return false;
    return pack.tail === "perPack" || unit.before.trim() === "(" || packSizesAround(unit, page).includes(pieces);
  });
}

/** Whether its words, in any language, have the number of times that it goes into a price beside it. */
export function isInstalment({ value, lead, before, after, at, peers }: Amount, page: Page): boolean {
  if (lead && !["unknown", "startingPrice", "priceNote"].includes(lead)) return false;
  return peers.some((whole) => {
    const times = Math.round(whole.value / value);
    if (times < 2 || Math.abs(whole.value / times - value) > ROUNDING) return false;
    // What follows it leads to a later price, as in "$12, or 4 for $48".
    const words = whole.at < at ? `${before} ${after}` : before;
    return countsIn(words).includes(times) && !isStruckThrough(whole, page) && !isCalledFormer(whole);
  });
}

/** Whether it is the top of a range, as in "$20 – $35", or repeats that in words for a screen reader. */
export function isTopOfRange(amount: Amount, page: Page): boolean {
  const endsRange = ({ before, value, peers, at }: Amount): boolean =>
    value === amount.value &&
    (/^[-–—~〜]$/.test(before.trim()) || lexiconOf(page).is("rangeTo", before)) &&
    (peers.findLast((low) => low.at <= at && low.value !== value)?.value ?? value) < value;
  return endsRange(amount) || amount.peers.some(endsRange);
}

/** Whether a style sheet hides it, and not an amount beside it. */
export function isSwitchedOff({ node, peers }: Amount): boolean {
  return isInHiddenClass(node) && !peers.every((peer) => isInHiddenClass(peer.node));
}

/** Whether it follows a quantity of more than one, as in "10+" or "10–49", and a higher price comes before that. */
export function isBulkPrice({ at, value, peers }: Amount, page: Page): boolean {
  const least = BULK.exec(runsOf(page)[at - 1]?.text ?? "")?.[1];
  return Number(least) > 1 && peers.some((peer) => peer.at < at && peer.value > value && !isStruckThrough(peer, page));
}

/** Whether it has no caption, and the words under it call it what others pay, as a chart's label does. */
export function isMarketValue({ at, lead, peers }: Amount, page: Page): boolean {
  const under = runsOf(page).slice(at + 1, at + 1 + LABEL_RUNS);
  // Before the next amount they are its caption.
  const isOwnLabel = (run: Run): boolean => !peers.some((peer) => peer.at === run.at + 1 && peer.tail !== "perPeriod");
  return !lead && under.some((run) => lexiconOf(page).is("marketValue", run.text) && isOwnLabel(run));
}

/** Whether anyone could pay it for the thing itself. */
export const isPayable = perPageAnd(
  (amount: Amount, page: Page): boolean =>
    ![
      isOtherSum,
      isDelivery,
      isForSomeBuyers,
      isStruckThrough,
      hasGrossPeer,
      isUnitPrice,
      isInstalment,
      isOfOtherOption,
      isNamedForSome,
      isSwitchedOff,
      isBulkPrice,
      isMarketValue,
    ].some((isOther) => isOther(amount, page)),
);

/** Whether a price beside it is many times higher, as beside an instalment or a fee. */
export function isDwarfed({ value, peers }: Amount, page: Page): boolean {
  return peers.some(
    (high) => value < high.value * DEEPEST_CUT && high.tail !== "perPack" && !isObscure(high) && isPayable(high, page),
  );
}
