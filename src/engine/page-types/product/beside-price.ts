import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Finding, isMarkup } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, ofValue } from "../../scoring/model.ts";
import { UNLABELLED } from "../common/signals.ts";
import type { Amount } from "./money/amounts.ts";
import { isTopOfRange } from "./money/payable.ts";
import { formerPriceOf } from "./money/reductions.ts";
import { amountOf } from "./money/signals.ts";
import { isForeign } from "./others.ts";

/** The places where the page shows the price that was chosen. */
function shownPricesOf({ page, valuesOf }: Context): Amount[] {
  const shown = valuesOf("price")[0]?.candidates.filter((one) => !isMarkup(one)) ?? [];
  const amounts = shown.flatMap((one) => (one.node && amountOf(one as typeof one & { node: Node }, page)) ?? []);
  return amounts.filter(({ node }) => !isForeign(node, page));
}

/** The model of an amount that the page shows beside the price, and that is as sure as the price is. */
export function besidePrice(pick: (price: Amount, page: Page) => Amount | undefined): Model {
  return {
    find: (page: Page, context: Context): Finding[] =>
      shownPricesOf(context)
        .flatMap((price) => pick(price, page) ?? [])
        .slice(0, 1),
    signals: { unsurePrice: atNode(-5, (_, { valuesOf }) => 1 - (valuesOf("price")[0]?.confidence ?? 0)) },
    ceilings: UNLABELLED,
  };
}

export const regularPriceModel: Model = besidePrice(formerPriceOf);

const topOfRange: Model = besidePrice(({ peers, at, value }, page) =>
  peers.find((high) => high.at >= at && high.value > value && isTopOfRange(high, page)),
);

export const priceMaxModel: Model = {
  ...topOfRange,
  signals: {
    ...topOfRange.signals,
    /** Some shops mark a reduced price up as a range that ends at the former one. */
    former: ofValue(-6, ({ value }, { valuesOf }) => valuesOf("regular_price")[0]?.value === value),
  },
};
