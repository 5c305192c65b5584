import { endOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { tagAndClassOf } from "../../page/visible/alike.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted, ofValue } from "../../scoring/model.ts";
import { tallied } from "../../values/lists.ts";
import { type Amount, amountsIn } from "../product/money/amounts.ts";
import { currencySignals } from "../product/money/currency.ts";
import { isPayable, isTopOfRange } from "../product/money/payable.ts";
import { isReplaced } from "../product/money/reductions.ts";
import { amountSignals, isNamedPrice, onAmount } from "../product/money/signals.ts";
import type { Row } from "./bounds.ts";
import { runsOfRow } from "./cells.ts";

const MOST_ROWS = 0.75;

/** Whether an amount only says the top of a range again, as shops do for screen readers. */
function isEcho(amount: Amount, earlier: Amount | undefined, page: Page): boolean {
  return amount.value === earlier?.value && isTopOfRange(earlier, page);
}

/** A number with no currency needs a name. */
function amountsOfRow(row: Row, page: Page): Amount[] {
  return amountsIn(runsOfRow(row, page), page, row.lead.title.node).filter(
    (one, at, all) => (one.isMarked || isNamedPrice(one.node, page)) && !isEcho(one, all[at - 1], page),
  );
}

/** The tags and classes around an amount, which one template gives to the prices of all rows. */
function placeOf({ node }: Amount): string {
  return lineageOf(node, 2).map(tagAndClassOf).join(" ");
}

/** For each row, the amounts that it shows, with what their places in the row and in the list say of them. */
export function priceCells(rows: Row[], page: Page): Finding[][] {
  const shown = rows.map((row) => ({ title: row.lead.title.node, amounts: amountsOfRow(row, page) }));
  const rowsWith = tallied(shown.flatMap(({ amounts }) => [...new Set(amounts.map(placeOf))]));
  const shareOf = (amount: Amount): number => (rowsWith.get(placeOf(amount)) ?? 0) / rows.length;
  return shown.map(({ title, amounts }) => {
    const payable = amounts.filter((one) => isPayable(one, page) && !isReplaced(one, page));
    const isAbove = ({ node }: Amount): boolean => node.order <= endOf(title);
    const isBadge = (one: Amount): boolean => isAbove(one) && shareOf(one) < MOST_ROWS && !payable.every(isAbove);
    const first = payable.find((one) => !isBadge(one));
    // The signals of an amount compare it with its peers, so it must stay the same object.
    return amounts.map((amount) =>
      Object.assign(amount, {
        signals: {
          first: amount.value === first?.value,
          alone: payable.every(({ value }) => value === amount.value),
          usualPlace: shareOf(amount),
          badge: isBadge(amount),
        },
      }),
    );
  });
}

export const priceModel: Model = {
  priors: { base: -4, PAGE: 3.5, JSON_LD: 7, MICRODATA: 6.5, RDFA: 6.5, STATE: 6 },
  signals: {
    ...amountSignals,
    /** The first amount that a buyer might pay. Later ones are other offers. */
    first: noted(2.5),
    /** The row shows no other price. */
    alone: noted(1),
    /** The share of the rows that have an amount in the same place. */
    usualPlace: noted(1.5),
    /** It is on the picture or in the title, where most rows have none, and a price stands below. */
    badge: noted(-2),
    /** "RRP". With no other amount, the row keeps its price for the basket. */
    onlyListPrice: onAmount(-5, ({ lead, peers }) => lead === "listPrice" && peers.length === 0),
  },
};

/** A shown price carries its currency in its own text. */
export function currencyModelFor(priceColumn: string): Model {
  const unsurePrice = ofValue(-4, (_, { valuesOf }) => 1 - (valuesOf(priceColumn)[0]?.confidence ?? 1));
  return { priors: { PAGE: 6 }, signals: { ...currencySignals, unsurePrice } };
}
