import type { Degree } from "../../fields/field.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Finding, isMarkup } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, ofValue, type Signal } from "../../scoring/model.ts";
import { UNLABELLED } from "../common/signals.ts";
import type { Amount } from "./money/amounts.ts";
import { isStruckThrough } from "./money/names.ts";
import { isSwitchedOff, isTopOfRange } from "./money/payable.ts";
import { formerPriceOf, isReplaced } from "./money/reductions.ts";
import { amountOf, onAmount, proseOf } from "./money/signals.ts";
import { isCalledFormer, isDelivery, isObscure } from "./money/wording.ts";
import { isForeign } from "./others.ts";
import { isInComparison } from "./own-prices.ts";
import { isInLink } from "./place.ts";

/** The places where the page shows the price that was chosen. */
function shownPricesOf({ page, valuesOf }: Context): Amount[] {
  const shown = valuesOf("price")[0]?.candidates.filter((one) => !isMarkup(one)) ?? [];
  const amounts = shown.flatMap((one) => (one.node && amountOf(one as typeof one & { node: Node }, page)) ?? []);
  return amounts.filter(({ node }) => !isForeign(node, page));
}

/** The model of an amount that the page shows beside the price, and that is as sure as the price is. */
export function besidePrice(
  pick: (price: Amount, page: Page) => Amount | undefined,
  signals: Record<string, Signal> = {},
): Model {
  return {
    find: (page: Page, context: Context): Finding[] =>
      shownPricesOf(context)
        .flatMap((price) => pick(price, page) ?? [])
        .slice(0, 1),
    signals: {
      ...signals,
      delivery: onAmount(-8, isDelivery),
      unsurePrice: atNode(-5, (_, { valuesOf }) => 1 - (valuesOf("price")[0]?.confidence ?? 0)),
    },
    ceilings: UNLABELLED,
  };
}

function isShownAsFormer(amount: Amount, page: Page): boolean {
  return isStruckThrough(amount, page) || isCalledFormer(amount) || amount.lead === "regularPrice";
}

/** A signal of an amount that only its place beside a lower one makes the former price. It may be a set's, or a total. */
function onGuess(prior: number, test: (amount: Amount, page: Page) => Degree): Signal {
  return onAmount(prior, (amount, page) => !isShownAsFormer(amount, page) && test(amount, page));
}

export const regularPriceModel: Model = besidePrice(formerPriceOf, {
  shownAsFormer: onAmount(1.5, isShownAsFormer),
  unknownWords: onGuess(-4, (amount, page) => isObscure(amount) && !isReplaced(amount, page)),
  /** A label that is no word, such as the size "2L" or "XL", tells it from the lower one. */
  labelled: onGuess(-4, ({ lead, before }) => !lead && /\p{L}|\d(?![\d.,]* ?%)/u.test(before)),
  switchedOff: onGuess(-6, isSwitchedOff),
  inSentence: onGuess(-6, proseOf),
  inComparison: onGuess(-5, isInComparison),
  inLink: onGuess(-5, ({ node }, page) => isInLink(node, page)),
  unitPrice: onAmount(-8, ({ tail, peers }) => tail === "perMeasure" && peers.some((low) => low.tail !== tail)),
});

/** The high end of the range that a price opens. An amount between the two opens a range of its own. */
function highEndOf({ peers, at, value }: Amount, page: Page): Amount | undefined {
  const high = peers.find((one) => one.at >= at && one.value > value && isTopOfRange(one, page));
  const isBetween = (one: Amount): boolean => !!high && one.at > at && one.at <= high.at && one.value < high.value;
  return peers.some((one) => one.value !== value && isBetween(one)) ? undefined : high;
}

export const priceMaxModel: Model = besidePrice(highEndOf, {
  /** Some shops mark a reduced price up as a range that ends at the former one. */
  former: ofValue(-6, ({ value }, { valuesOf }) => valuesOf("regular_price")[0]?.value === value),
});
