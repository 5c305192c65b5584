import { stated } from "../../page/head.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { type Run, runsOf } from "../../page/visible/runs.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue, type Pool, type Signal } from "../../scoring/model.ts";
import { isUnavailable } from "../../values/availability.ts";
import { wordsOf } from "../../values/words.ts";
import { captionBeside } from "../common/caption-values.ts";
import { isShown } from "../common/signals.ts";
import { stockIn } from "./availability.ts";
import { closenessToButton } from "./buttons.ts";
import { repeatedMarkup } from "./markup.ts";
import type { Amount } from "./money/amounts.ts";
import { isNamedAs } from "./money/names.ts";
import { hasTwinAmount } from "./money/options.ts";
import { amountSignals, onAmount, proseOf } from "./money/signals.ts";
import { isCalledFormer, isObscure } from "./money/wording.ts";
import { followsLink, isBesidePictureLink, isForeign } from "./others.ts";
import {
  amountsNearTitle,
  firstPriceOf,
  isInComparison,
  isUnderHeading,
  ownPricesOf,
  priceOfButton,
} from "./own-prices.ts";
import { isInLink, offsetOf, runsInReach, titleRun } from "./place.ts";
import { nearness, placeSignals } from "./place-signals.ts";
import { rivalSignals } from "./rival-prices.ts";
import { scriptValuesOf } from "./script-values.ts";
import { fromState } from "./state.ts";
import { headingTextOf } from "./title.ts";

/** In runs: how far after the title a notice stands in the price's place. */
const NOTICE_REACH = 25;
/** In characters. */
const MAX_NOTICE = 40;
/** In runs: how far before an amount a link or a heading still says whose it is. */
const LEAD_REACH = { link: 3, heading: 7 };
/** Markup for an offer must have a price, so a shop that names none fills one in. */
const FILLED_IN = /^(?:9{6,}(?:\.99?)?|0\.01)$/;

/**
 * A signal of the amounts that a buyer might pay for the page's own product. It fades far from the title, and with the
 * words before the amount. Those after it are often a note on delivery.
 */
function onOwnPrice(prior: number, test: (amount: Amount, own: Amount[], page: Page) => boolean): Signal {
  return onAmount(prior, (amount, page) => {
    const own = ownPricesOf(page);
    const isOwn =
      own.some(({ at, value }) => at === amount.at && value === amount.value) && !isNamedAs("otherSum", amount, page);
    const closeness = Math.max(nearness(amount.node, page), closenessToButton(amount.node, page));
    return isOwn && test(amount, own, page) && Math.min(1, 2 * closeness) * (1 - proseOf({ ...amount, after: "" }));
  });
}

/** The runs right after the title, where the price or a notice in its place stands. */
const noticesOf = perPage((page: Page): Run[] =>
  runsInReach(page).filter(({ at }) => at >= titleRun(page) && at <= titleRun(page) + NOTICE_REACH),
);

/** Whether a notice with this meaning stands in the price's place. */
const hasNotice = perPageAnd((meaning: "priceOnRequest" | "priceNotShown", page: Page): boolean => {
  const says = ({ text, node }: Run): boolean =>
    text.length <= MAX_NOTICE && lexiconOf(page).ends(meaning, `${captionBeside(node, page) ?? ""} ${text}`);
  return noticesOf(page).some((run) => says(run) && !isUnseen(run.node) && !isForeign(run.node, page));
});

function isKeptBack(page: Page): boolean {
  return hasNotice("priceOnRequest", page) || hasNotice("priceNotShown", page);
}

function runsBefore({ at }: Amount, reach: number, page: Page): Run[] {
  return runsOf(page).slice(Math.max(titleRun(page) + 1, at - reach), at);
}

/** The notices after the title that the product cannot be had. */
const endingsOf = perPage((page: Page): Run[] =>
  noticesOf(page).filter(({ text }) => isUnavailable(stockIn(text, page))),
);

/** Whether it follows a link after a notice that the product is gone. If that is only for now, the link has a like name. */
function isOfSuccessor(amount: Amount, page: Page): boolean {
  if (endingsOf(page).length === 0) return false;
  const link = runsBefore(amount, LEAD_REACH.link, page).findLast(({ node }) => isInLink(node, page));
  if (!link) return false;
  const name = wordsOf(headingTextOf(page));
  const isAlike = wordsOf(link.text).some((word) => name.includes(word));
  return endingsOf(page).some(({ at, text }) => at < link.at && (isAlike || stockIn(text, page) === "Discontinued"));
}

/** Whether it has an unknown caption, such as a carrier's name, under the heading "Delivery". */
function isDeliveryRate(amount: Amount, page: Page): boolean {
  const isHeading = ({ text }: Run): boolean => lexiconOf(page).is("delivery", text);
  return amount.lead === "unknown" && runsBefore(amount, LEAD_REACH.heading, page).some(isHeading);
}

/**
 * Where a caption that no lexicon has sets a price apart from one beside it, their order says nothing. Captions that differ
 * only in a number are those of quantities, whose first is the least.
 */
function hasRival(amount: Amount, own: Amount[]): boolean {
  const isUnexplained = amount.lead === "unknown" || amount.lead === "qualifiedPrice";
  const wordingOf = ({ before }: Amount): string => before.replace(/\d+/g, "0");
  const isRival = (peer: Amount): boolean =>
    peer.value !== amount.value && own.includes(peer) && wordingOf(peer) !== wordingOf(amount);
  return isUnexplained && amount.peers.some(isRival);
}

function showsPlainPrice(page: Page): boolean {
  const first = firstPriceOf(page);
  return first !== undefined && !isObscure(first);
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
    ...rivalSignals,
    first: onOwnPrice(2.5, (amount, own, page) => amount.value === firstPriceOf(page)?.value && !hasRival(amount, own)),
    lastBeforeButton: onOwnPrice(
      1,
      (amount, _, page) => !isObscure(amount) && amount.value === priceOfButton(page)?.value,
    ),
    /** The page shows no other price for its product. */
    alone: onOwnPrice(1.5, (amount, own) => !isObscure(amount) && own.every(({ value }) => value === amount.value)),
    repeated: onOwnPrice(1, (amount, own) => own.filter(({ value }) => value === amount.value).length > 1),
    byButton: atNode(2, ({ node }, { page }) => closenessToButton(node, page)),
    beforeTitle: atNode(-2, ({ node }, { page }) => offsetOf(node, page) < 0 && closenessToButton(node, page) === 0),

    inLink: atNode(-2.5, ({ node }, { page }) => isInLink(node, page)),
    besidePictureLink: atNode(-2.5, ({ node }, { page }) => isBesidePictureLink(node, page)),
    afterLink: atNode(-5, ({ node }, { page }) => followsLink(node, page)),
    ofSuccessor: onAmount(-15, isOfSuccessor),
    /** It has unknown words, such as another thing's name, and follows a notice that the product cannot be had. */
    afterEnding: onAmount(-3, (amount, page) => isObscure(amount) && endingsOf(page).some(({ at }) => at < amount.at)),
    /** A list price, where the page keeps its own price back. */
    withheld: onAmount(-12, (amount, page) => isCalledFormer(amount) && isKeptBack(page)),
    underHeading: onAmount(-3, isUnderHeading),
    inComparison: onAmount(-3, isInComparison),
    twinned: onAmount(-4, hasTwinAmount),
    deliveryRate: onAmount(-6, isDeliveryRate),

    repeatedMarkup,
    /** The page's scripts have the same number, or as many cents, under a name for a price. */
    inScripts: ofValue(1.5, isInScripts),
    /** Its record in the page's state has a rival amount. */
    inDoubt: noted(-6),
    /** Of the variant that the URL names or the page preselects. */
    ofChosenVariant: noted(2),
    /** The low end of an aggregate offer. */
    lowestOfRange: noted(-1),
    /** Its item's name has no word of the page's heading or title. */
    ofOtherName: noted(-5),
    /** No visitor sees it, though they see another price. */
    unshown: ofValue(-2, (pool, { page }) => !isShown(pool) && showsPlainPrice(page)),
    standIn: ofValue(
      -9,
      (pool, { page }) => !isShown(pool) && (FILLED_IN.test(`${pool.value}`) || hasNotice("priceOnRequest", page)),
    ),
  },
};
