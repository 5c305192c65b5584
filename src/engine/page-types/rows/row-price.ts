import { countBefore, endOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { runsOf } from "../../page/visible/runs.ts";
import { nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { type Amount, amountsIn } from "../product/money/amounts.ts";
import { isPayable, isReplaced } from "../product/money/comparing.ts";
import { amountSignals, isNamedPrice, onAmount } from "../product/money/signals.ts";
import type { Row } from "./bounds.ts";
import { kindOf } from "./leads.ts";

/** A number with no currency needs a name. */
function amountsOfRow({ lead, order, end }: Row, page: Page): Amount[] {
  const runs = runsOf(page);
  const [from, to] = [order, end + 1].map((place) => countBefore(runs, place, ({ node }) => node));
  return amountsIn(runs.slice(from, to), page, lead.title.node).filter(
    ({ isMarked, node }) => isMarked || isNamedPrice(node, page),
  );
}

/** The tags and classes around an amount, which one template gives to the prices of all rows. */
function placeOf({ node }: Amount): string {
  return nearestBoxes(node, 2).map(kindOf).join(" ");
}

/** For each row, the amounts that it shows, with what their places in the row and in the list say of them. */
export function priceCells(rows: Row[], page: Page): Finding[][] {
  const shown = rows.map((row) => ({ title: row.lead.title.node, amounts: amountsOfRow(row, page) }));
  const rowsWith = new Map<string, number>();
  for (const place of shown.flatMap(({ amounts }) => [...new Set(amounts.map(placeOf))])) {
    rowsWith.set(place, (rowsWith.get(place) ?? 0) + 1);
  }
  return shown.map(({ title, amounts }) => {
    const payable = amounts.filter((one) => isPayable(one, page) && !isReplaced(one, page));
    const below = payable.filter(({ node }) => node.order > endOf(title));
    const [first] = below.length > 0 ? below : payable;
    // The signals of an amount compare it with its peers, so it must stay the same object.
    return amounts.map((amount) =>
      Object.assign(amount, {
        signals: {
          first: amount.value === first?.value,
          alone: payable.every(({ value }) => value === amount.value),
          usualPlace: (rowsWith.get(placeOf(amount)) ?? 0) / rows.length,
          aboveTitle: below.length > 0 && amount.node.order <= endOf(title),
        },
      }),
    );
  });
}

export const priceModel: Model = {
  priors: { base: -4, PAGE: 3.5, JSON_LD: 7, MICRODATA: 6.5, RDFA: 6.5, STATE: 6 },
  signals: {
    ...amountSignals,
    /** The first amount that a buyer might pay, under the title if any is. Later ones are other offers. */
    first: noted(2.5),
    /** The row shows no other price. */
    alone: noted(1),
    /** The share of the rows that have an amount in the same place. Only some rows have a badge. */
    usualPlace: noted(1.5),
    /** It is on the picture or in the title, and a price stands below. */
    aboveTitle: noted(-2),
    /** "Was" or "RRP". A row that shows nothing else keeps its price for the basket. */
    captionedFormer: onAmount(-5, ({ lead }) => lead === "formerPrice"),
  },
};
