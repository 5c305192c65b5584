import { type Page, perPage } from "../../page/html/page.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { closest } from "../../page/visible/lineage.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { BUTTON_REACH, buyButtonsOf } from "./buttons.ts";
import { type Amount, amountsOf } from "./money/amounts.ts";
import { isPayable } from "./money/payable.ts";
import { hasOwnHeading, isFormer } from "./money/reductions.ts";
import { type Shown, shownAlong } from "./money/shown.ts";
import { isNamedPrice } from "./money/signals.ts";
import { isObscure } from "./money/wording.ts";
import { followsLink, isForeign, isSuggested } from "./others.ts";
import { offsetOf, REACH, titleRun } from "./place.ts";
import { titleOf } from "./title.ts";

/** How many amounts are read on each side of the title. Further ones are other products'. */
const MOST = { before: 6, after: 14, all: 30 };

/** The amounts nearest to the title and to the button that buys. A number with no currency needs a caption or a name. */
export const amountsNearTitle: (page: Page) => Amount[] = perPage((page: Page): Amount[] => {
  const [runs, title] = [runsOf(page), titleRun(page)];
  const backFrom = (at: number, reach: number, enough: number): Shown[] =>
    shownAlong(runs.slice(Math.max(0, at - reach), at).reverse(), enough, page);
  const texts = [
    ...backFrom(title, REACH.before, MOST.before),
    ...shownAlong(runs.slice(title, title + REACH.after), MOST.after, page),
    ...buyButtonsOf(page)
      .slice(0, 2)
      .flatMap((button) => backFrom(runAt(button, page), BUTTON_REACH, MOST.before)),
  ];
  const amounts = amountsOf([...new Map(texts.map((text) => [text.first, text])).values()], page, titleOf(page));
  // The prices of suggestions say nothing of the product's own, however close they stand.
  for (const one of amounts)
    one.peers = one.peers.filter(({ node }) => isSuggested(node, page) === isSuggested(one.node, page));
  const isCalledPrice = ({ lead, before, node }: Amount): boolean =>
    lead ? lead !== "unknown" : before.trim() === "" && isNamedPrice(node, page);
  return amounts.filter((amount) => amount.isMarked || isCalledPrice(amount)).slice(0, MOST.all);
});

/** Whether it stands with no caption in a box with a heading of its own, as a gift or an accessory does. */
export function isUnderHeading(amount: Amount, page: Page): boolean {
  return !amount.lead && hasOwnHeading(amount, titleOf(page) ?? amount.node);
}

/** Whether it has no caption in a row of three cells or more, with amounts in other rows, as of editions or sellers. */
export function isInComparison({ node, lead, peers }: Amount): boolean {
  const row = lead ? undefined : closest(node, ["tr"], "card");
  const isInOtherRow = (peer: Amount): boolean => (closest(peer.node, ["tr"], "card") ?? row) !== row;
  return row !== undefined && childElementsOf(row).length > 2 && peers.some(isInOtherRow);
}

/** Those that a buyer might pay for the page's own product. */
export const ownPricesOf = perPage((page: Page): Amount[] => {
  const own = amountsNearTitle(page).filter(
    (one) => isPayable(one, page) && !isFormer(one, page) && !isForeign(one.node, page) && !followsLink(one.node, page),
  );
  const plain = own.filter((one) => !isObscure(one) && !isInComparison(one));
  return (plain.length > 0 ? plain : own).filter((one) => !isUnderHeading(one, page));
});

/** The first of them after the title. */
export const firstPriceOf = perPage((page: Page): Amount | undefined =>
  ownPricesOf(page).find(({ node }) => offsetOf(node, page) >= 0),
);

/** The price that stands last before the first button that buys. */
export const priceOfButton = perPage((page: Page): Amount | undefined => {
  const [button] = buyButtonsOf(page);
  const at = button ? runAt(button, page) : -1;
  return ownPricesOf(page).findLast((one) => one.at <= at && at - one.at <= BUTTON_REACH);
});
