import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { literalAt } from "../../page/structured/item.ts";
import { mainItems } from "../../page/structured/main-item.ts";
import { offersOf } from "../../page/structured/offers.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import { type Finding, isMarkup } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { captionBeside } from "../common/caption-values.ts";
import { stated } from "../common/head.ts";
import { UNLABELLED } from "../common/signals.ts";
import { PRODUCT_TYPES, repeatedMarkup } from "./markup.ts";
import { type Amount, amountsOf, type Shown, shownAlong } from "./money/amounts.ts";
import {
  formerPriceOf,
  hasGrossPeer,
  isBeforeTax,
  isFormer,
  isObscure,
  isPayable,
  isTopOfRange,
  isUnitPrice,
  MOST_TAX,
} from "./money/comparing.ts";
import { amountOf, amountSignals, isNamedPrice, onAmount } from "./money/signals.ts";
import { followsLink, isBesidePictureLink, isForeign, isOfOtherProduct } from "./others.ts";
import { isInLink, offsetOf, REACH, runsInReach, titleRun } from "./place.ts";
import { BUTTON_REACH, buyButtonsOf, closenessToButton, placeSignals } from "./place-signals.ts";
import { scriptValuesOf } from "./script-values.ts";
import { fromState } from "./state.ts";
import { titleOf } from "./title.ts";

/** How many amounts are read on each side of the title. Further ones are other products'. */
const MOST = { before: 6, after: 14, all: 30 };
/** In runs: how far after the title a notice stands in the price's place. */
const NOTICE_REACH = 25;
/** Markup for an offer must have a price, so a shop that names none fills one in. */
const NINES = /^9{6,}(?:\.99?)?$/;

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
  const isCalledPrice = ({ lead, before, node }: Amount): boolean =>
    lead ? lead !== "unknown" : before.trim() === "" && isNamedPrice(node, page);
  return amounts.filter((amount) => amount.isMarked || isCalledPrice(amount)).slice(0, MOST.all);
});

/** Those that a buyer might pay for the page's own product. */
const ownPricesOf = perPage((page: Page): Amount[] => {
  const own = amountsNearTitle(page).filter(
    (one) => isPayable(one, page) && !isFormer(one, page) && !isForeign(one.node, page) && !followsLink(one.node, page),
  );
  const plain = own.filter((one) => !isObscure(one));
  return plain.length > 0 ? plain : own;
});

const firstPriceOf = perPage((page: Page): Amount | undefined =>
  ownPricesOf(page).find(({ node }) => offsetOf(node, page) >= 0),
);

/** The price that stands last before the first button that buys. */
const priceOfButton = perPage((page: Page): Amount | undefined => {
  const [button] = buyButtonsOf(page);
  const at = button ? runAt(button, page) : -1;
  return ownPricesOf(page).findLast((one) => one.at <= at && at - one.at <= BUTTON_REACH);
});

function isOwnAnd(test: (amount: Amount, page: Page) => boolean): (amount: Amount, page: Page) => boolean {
  return (amount, page) =>
    ownPricesOf(page).some(({ at, value }) => at === amount.at && value === amount.value) && test(amount, page);
}

/** Whether the page's own price has replaced it, or has it as its share before tax or for a unit. */
function isRestated({ value }: Pool, { page }: Context, all: Pool[]): boolean {
  const isNet = amountsNearTitle(page).some((one) => one.value === value && isBeforeTax(one));
  const isGross = (other: Pool): boolean =>
    other.candidates.some(isMarkup) &&
    Number(other.value) > Number(value) &&
    Number(other.value) <= Number(value) * (1 + MOST_TAX);
  if (isNet && all.some(isGross)) return true;
  const first = firstPriceOf(page);
  const alike = first?.peers.filter((one) => one.value === value && first.value !== value) ?? [];
  return alike.some(
    (one) => (first && formerPriceOf(first, page) === one) || hasGrossPeer(one, page) || isUnitPrice(one, page),
  );
}

/** Whether it is the lowest of the variants' prices, or another variant's, where one with another price is chosen. */
function isOfOtherVariant(pool: Pool, context: Context, all: Pool[]): boolean {
  const { page } = context;
  const isChosen = (one: Pool): boolean =>
    one.candidates.some(({ signals }) => signals?.ofChosenVariant) && !isRestated(one, context, all);
  if (isChosen(pool) || !all.some(isChosen)) return false;
  const opensRange = (one: Amount): boolean =>
    one.lead === "startingPrice" || one.peers.some((top) => isTopOfRange(top, page));
  const isListed = mainItems(page, PRODUCT_TYPES)
    .flatMap(offersOf)
    .some(({ current }) => current && Number(literalAt(current.item, current.property)?.text) === pool.value);
  return isListed || amountsNearTitle(page).some((one) => one.value === pool.value && opensRange(one));
}

const isOnRequest = perPage((page: Page): boolean => {
  const says = (text: string, node: Node): boolean =>
    lexiconOf(page).is("priceOnRequest", text) ||
    lexiconOf(page).is("priceOnRequest", `${captionBeside(node, page)} ${text}`);
  const close = runsInReach(page).filter(({ at }) => at >= titleRun(page) && at <= titleRun(page) + NOTICE_REACH);
  return close.some(({ text, node }) => says(text, node) && !isUnseen(node) && !isForeign(node, page));
});

function isShown({ candidates }: Pool): boolean {
  return candidates.some((one) => one.origin === "PAGE" || (one.node !== undefined && !isMarkup(one)));
}

function isInScripts({ value }: Pool, { page }: Context): boolean {
  const cents = Math.round(Number(value) * 100);
  return [...scriptValuesOf(page).price.keys()].some((text) => Number(text) === value || Number(text) === cents);
}

function findPrices(page: Page): Finding[] {
  const tags = stated(page, /^twitter:data1$/).filter(({ text = "" }) => /^\D{0,4}[\d., ]+\D{0,4}$/.test(text));
  return [
    ...amountsNearTitle(page),
    ...fromState("price", page),
    ...tags.map((raw): Finding => ({ ...raw, exact: true, origin: "META" })),
  ];
}

export const priceModel: Model = {
  find: findPrices,
  priors: { base: -5.5, PAGE: 0, JSON_LD: 8, MICRODATA: 7.5, RDFA: 7, OPEN_GRAPH: 6.5, STATE: 6.5, META: 3 },
  signals: {
    ...placeSignals,
    ...amountSignals,
    /** The first amount after the title that a buyer might pay. */
    first: onAmount(
      2.5,
      isOwnAnd(({ value }, page) => value === firstPriceOf(page)?.value),
    ),
    lastBeforeButton: onAmount(
      1,
      isOwnAnd(({ value }, page) => value === priceOfButton(page)?.value),
    ),
    byButton: atNode(2, ({ node }, { page }) => closenessToButton(node, page)),
    inLink: atNode(-2.5, ({ node }, { page }) => isInLink(node, page)),
    /** The page shows no other price for its product. */
    alone: onAmount(
      1.5,
      isOwnAnd(({ value }, page) => ownPricesOf(page).every((other) => other.value === value)),
    ),
    repeated: onAmount(
      1,
      isOwnAnd(({ value }, page) => ownPricesOf(page).filter((other) => other.value === value).length > 1),
    ),
    besidePictureLink: atNode(-2.5, ({ node }, { page }) => isBesidePictureLink(node, page)),
    afterLink: atNode(-3.5, ({ node }, { page }) => followsLink(node, page)),
    restated: ofValue(-8, isRestated),
    repeatedMarkup,
    /** The page's scripts have the same number, or as many cents, under a name for a price. */
    inScripts: ofValue(1.5, isInScripts),
    /** Another product on the page has the same amount, so the scripts may mean that one's. */
    alsoOfOthers: ofValue(
      -2,
      ({ value }, { page }) =>
        amountsNearTitle(page).some((one) => one.value === value && isOfOtherProduct(one.node, page)) &&
        value !== firstPriceOf(page)?.value,
    ),
    beforeTitle: atNode(-2, ({ node }, { page }) => offsetOf(node, page) < 0 && closenessToButton(node, page) === 0),
    /** Of the variant that the URL names or the page preselects. */
    ofChosenVariant: noted(2),
    ofOtherVariant: ofValue(-14, isOfOtherVariant),
    /** The low end of an aggregate offer. */
    lowestOfRange: noted(-1),
    /** No visitor sees it, though they see another price. */
    unshown: ofValue(-2, (pool, { page }) => !isShown(pool) && firstPriceOf(page) !== undefined),
    standIn: ofValue(-9, (pool, { page }) => !isShown(pool) && (NINES.test(`${pool.value}`) || isOnRequest(page))),
  },
};

/** The places where the page shows the price that was chosen. */
function shownPricesOf({ page, valuesOf }: Context): Amount[] {
  const shown = valuesOf("price")[0]?.candidates.filter((one) => !isMarkup(one)) ?? [];
  const amounts = shown.flatMap((one) => (one.node && amountOf(one as typeof one & { node: Node }, page)) ?? []);
  return amounts.filter(({ node }) => !isForeign(node, page));
}

/** The model of an amount that the page shows beside the price, and that is as sure as the price is. */
function besidePrice(pick: (price: Amount, page: Page) => Amount | undefined): Model {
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

export const priceMaxModel: Model = besidePrice(({ peers, at, value }, page) =>
  peers.find((high) => high.at >= at && high.value > value && isTopOfRange(high, page)),
);
