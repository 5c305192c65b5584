import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { mainItems } from "../../page/structured/main-item.ts";
import { canBeBought, type Offer, offersOf, priceOf } from "../../page/structured/offers.ts";
import { runsOf } from "../../page/visible/runs.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import { type Context, ofValue, type Pool, type Signal } from "../../scoring/model.ts";
import { PRODUCT_TYPES } from "./markup.ts";
import type { Amount } from "./money/amounts.ts";
import { isTopOfRange, isUnitPrice } from "./money/payable.ts";
import { formerPriceOf } from "./money/reductions.ts";
import { areUsualTaxApart, hasGrossPeer, isBeforeTax, isWithTax, mayBeTaxApart } from "./money/tax.ts";
import { isOfOtherProduct } from "./others.ts";
import { amountsNearTitle, firstPriceOf, ownPricesOf } from "./own-prices.ts";

const statedOffersOf = perPage((page: Page): Offer[] => mainItems(page, PRODUCT_TYPES).flatMap(offersOf));

function shownAs({ value }: Pool, page: Page): Amount[] {
  return amountsNearTitle(page).filter((one) => one.value === value);
}

const speaksOfNetPrices = perPage((page: Page): boolean =>
  runsOf(page).some(({ text }) => lexiconOf(page).has("withoutTax", text)),
);

/** Whether another value is a shown price with its tax, wherever that stands. */
function isNetOf(net: Pool, gross: Pool, page: Page): boolean {
  const [low, high] = [Number(net.value), Number(gross.value)];
  const shown = mayBeTaxApart(low, high) ? shownAs(net, page) : [];
  if (shown.length === 0 || shown.some(isWithTax)) return false;
  const isStated = gross.candidates.some(isMarkup);
  const isOwn = ownPricesOf(page).some((one) => one.value === high && (isWithTax(one) || (!one.lead && !one.tail)));
  if (shown.some(isBeforeTax)) return isStated || (isOwn && areUsualTaxApart(low, high));
  if (!isStated || net.candidates.some(isMarkup) || shown.some((one) => formerPriceOf(one, page))) return false;
  return shownAs(gross, page).some(isWithTax) || (areUsualTaxApart(low, high) && speaksOfNetPrices(page));
}

/** Whether the page's own price has replaced it, or has it as its share before tax or for a unit. */
function isRestated({ value }: Pool, { page }: Context): boolean {
  const first = firstPriceOf(page);
  if (!first || first.value === value) return false;
  const isSecondary = (one: Amount): boolean =>
    formerPriceOf(first, page) === one || hasGrossPeer(one, page) || isUnitPrice(one, page);
  return first.peers.some((one) => one.value === value && isSecondary(one));
}

function offersAt({ value }: Pool, page: Page): Offer[] {
  return statedOffersOf(page).filter((offer) => priceOf(offer, page) === value);
}

function hasChosenVariant(pool: Pool, context: Context): boolean {
  return pool.candidates.some(({ signals }) => signals?.ofChosenVariant) && !isRestated(pool, context);
}

/** Whether it is the lowest of the variants' prices, or another variant's, where one with another price is chosen. */
function isOfOtherVariant(pool: Pool, context: Context, all: Pool[]): boolean {
  const { page } = context;
  if (hasChosenVariant(pool, context) || !all.some((one) => hasChosenVariant(one, context))) return false;
  const opensRange = (one: Amount): boolean =>
    one.lead === "startingPrice" || one.peers.some((top) => isTopOfRange(top, page));
  return offersAt(pool, page).length > 0 || shownAs(pool, page).some(opensRange);
}

/** Whether only variants that are sold out have it, where none is chosen and another can be bought. */
function isOfSoldOutVariant(pool: Pool, context: Context, all: Pool[]): boolean {
  if (pool.candidates.some(isMarkup) || all.some((one) => hasChosenVariant(one, context))) return false;
  const offers = statedOffersOf(context.page).length > 1 ? offersAt(pool, context.page) : [];
  return offers.length > 0 && !offers.some(canBeBought) && statedOffersOf(context.page).some(canBeBought);
}

/** What the other amounts of the page and of its markup say of a price. */
export const rivalSignals: Record<string, Signal> = {
  restated: ofValue(-8, isRestated),
  netOfRival: ofValue(-13, (net, { page }, all) => all.some((gross) => isNetOf(net, gross, page))),
  grossOfRival: ofValue(2, (gross, { page }, all) => all.some((net) => isNetOf(net, gross, page))),
  ofOtherVariant: ofValue(-14, isOfOtherVariant),
  ofSoldOutVariant: ofValue(-14, isOfSoldOutVariant),
  /** Another product on the page has the same amount, so the scripts may mean that one's. */
  alsoOfOthers: ofValue(
    -2,
    (pool, { page }) =>
      pool.value !== firstPriceOf(page)?.value && shownAs(pool, page).some(({ node }) => isOfOtherProduct(node, page)),
  ),
};
