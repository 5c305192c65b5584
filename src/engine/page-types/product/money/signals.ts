import type { Degree } from "../../../fields/field.ts";
import { contains, type Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { isInUnknownLanguage, lexiconOf } from "../../../page/languages.ts";
import { isUnseen } from "../../../page/visible/hiding.ts";
import { nearestBoxes } from "../../../page/visible/lineage.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { atNode, type Context, type NodeCandidate, type Signal } from "../../../scoring/model.ts";
import { degreeBetween } from "../../../scoring/scorer.ts";
import { type Amount, amountsAround } from "./amounts.ts";
import { isNamedAs, isNamedReduced, isStruckThrough } from "./names.ts";
import { isOfOtherOption, isOfPickedOption, isTickable } from "./options.ts";
import {
  isBulkPrice,
  isDwarfed,
  isInstalment,
  isMarketValue,
  isNamedForSome,
  isSwitchedOff,
  isTopOfRange,
  isUnitPrice,
} from "./payable.ts";
import {
  formerPriceOf,
  isCashPrice,
  isDifference,
  isFurtherOffer,
  isHigherOfPair,
  isInUnexplainedPair,
  isReplaced,
} from "./reductions.ts";
import { hasGrossPeer, isBeforeTax, isWithTax } from "./tax.ts";
import { isCalledFormer, isDelivery, isForSomeBuyers, isObscure, isOtherSum } from "./wording.ts";

const PRICE_NAME = /price|amount|msrp/i;
const STRESSED = /^(?:b|strong|big|ins|h[1-6])$/;
/** In characters around the amount. */
const PROSE = { from: 25, full: 70 };

const amountAt = perPageAnd(({ node, value }: NodeCandidate, page: Page): Amount | undefined => {
  const isAtNode = (amount: Amount): boolean => contains(node, amount.node) || contains(amount.node, node);
  return amountsAround(node, page).find((amount) => amount.value === value && isAtNode(amount));
});

/** The amount that a candidate was read from. A selector's candidate has only a node, whose amount is found for it. */
export function amountOf(candidate: NodeCandidate, page: Page): Amount | undefined {
  const own = candidate.found?.[0];
  return own && "peers" in own ? (own as Amount) : amountAt(candidate, page);
}

export function onAmount(prior: number, test: (amount: Amount, page: Page, context: Context) => Degree): Signal {
  return atNode(prior, (candidate, context) => {
    const amount = amountOf(candidate, context.page);
    return amount && test(amount, context.page, context);
  });
}

export function isNamedPrice(node: Node, page: Page): boolean {
  const names = nearestBoxes(node).map(namesOf).join(" ");
  return PRICE_NAME.test(names) || lexiconOf(page).has("price", names.replace(/[A-Z]|_/g, " $&"));
}

/** From 0 to 1. A caption ends the doubt about what follows the amount. */
export function proseOf({ before, after, lead, tail }: Amount): number {
  const length = before.length + ((lead && lead !== "unknown") || tail === "withTax" ? 0 : after.length);
  return degreeBetween(length, PROSE.from, PROSE.full);
}

/** What an amount's own words, names and neighbours say. They hold on a product's page and in a list's row alike. */
export const amountSignals: Record<string, Signal> = {
  /** "Price:" */
  captioned: onAmount(2, ({ lead }) => lead === "price" || lead === "regularPrice" || lead === "startingPrice"),
  /** "Honey price" */
  qualified: onAmount(0.5, ({ lead }) => lead === "qualifiedPrice"),
  /** "Our price", "Now" */
  captionedCurrent: onAmount(3, ({ lead }) => lead === "currentPrice"),
  /** A note on tax goes with it. */
  taxNoted: onAmount(1, isWithTax),
  withoutTax: onAmount(-1, isBeforeTax),
  named: atNode(1.5, ({ node }, { page }) => isNamedPrice(node, page)),
  namedReduced: onAmount(0.7, isNamedReduced),
  stressed: atNode(0.5, ({ node }) => nearestBoxes(node).some(({ name }) => STRESSED.test(name))),
  /** A higher price beside it has been replaced. */
  reduces: onAmount(1.5, (amount, page) => formerPriceOf(amount, page) !== undefined),

  struck: onAmount(-12, isStruckThrough),
  /** "Was", which is not the price even where no other is shown. */
  captionedFormer: onAmount(-9, ({ lead }) => lead === "formerPrice"),
  /** "List price", which is the price where there is no other. */
  calledFormer: onAmount(-0.5, isCalledFormer),
  replaced: onAmount(-9, isReplaced),
  higherOfPair: onAmount(-6, isHigherOfPair),
  topOfRange: onAmount(-7, isTopOfRange),
  furtherOffer: onAmount(-7, isFurtherOffer),
  delivery: onAmount(-11, isDelivery),
  otherSum: onAmount(-11, isOtherSum),
  namedOtherSum: onAmount(-4, (amount, page) => isNamedAs("otherSum", amount, page)),
  difference: onAmount(-4, isDifference),
  dwarfed: onAmount(-2, isDwarfed),
  unitPrice: onAmount(-11, isUnitPrice),
  instalment: onAmount(-9, isInstalment),
  beforeTax: onAmount(-11, hasGrossPeer),
  forSomeBuyers: onAmount(-11, isForSomeBuyers),
  namedForSomeBuyers: onAmount(-9, isNamedForSome),
  cash: onAmount(-5, isCashPrice),
  pickedOption: onAmount(2.5, isOfPickedOption),
  otherOption: onAmount(-7, isOfOtherOption),
  bulk: onAmount(-11, isBulkPrice),
  marketValue: onAmount(-8, isMarketValue),
  switchedOff: onAmount(-6, isSwitchedOff),
  tickable: onAmount(-8, isTickable),

  /** Words that no lexicon has lead up to it, or follow it. */
  unknownCaption: onAmount(-3.5, (amount) => amount.lead === "unknown" && isObscure(amount)),
  unknownTail: onAmount(-2.5, ({ lead, tail }) => tail === "unknown" && !lead),
  unexplainedPair: onAmount(-10, isInUnexplainedPair),
  unknownLanguage: atNode(-1, (_, { page }) => isInUnknownLanguage(page)),
  inSentence: onAmount(-4.5, proseOf),
  noCurrency: onAmount(-2, ({ isMarked }) => !isMarked),
  /** Only a selector can reach a number among words, as in "Back in 3 weeks", or a hidden node. */
  noAmount: atNode(
    -14,
    (one, { page }) => !amountOf(one, page) && /\p{L}{4}/u.test(one.raw ?? "") && !/\p{Sc}/u.test(one.raw ?? ""),
  ),
  hidden: atNode(-6, ({ node }) => node.kind !== "attribute" && isUnseen(node)),
};
