import type { Raw } from "../../fields/field.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { childElementsOf } from "../../page/visible/surroundings.ts";
import { clearWinner } from "../../scoring/ranking.ts";
import { type Amount, amountsOf } from "./amounts.ts";
import { buyButtonsOf, closenessToButton, rankInPlace, rawsOf } from "./choice.ts";
import { isOfOtherOption } from "./options.ts";
import { boxesOf, isInLink, isNamed, offsetOf } from "./place.ts";
import { amountShown } from "./price/amounts.ts";
import { isNamedAside, PRICE_GUIDE } from "./price/price-roles.ts";
import { isCurrentPrice, isFormerPrice, isRestrictedPrice } from "./price/prices.ts";
import { MARGINS, PRICE } from "./priors.ts";
import { titleOf } from "./title.ts";
import { PRICE_NAME, SERVICE_HEADING } from "./words.ts";

const CURRENT_NAME = /(?<![a-z])(?:sale|special|now|current|final|actual|our|main)(?:price|(?![a-z]))/i;
const INCLUDING_TAX = /\b(?:in[ck](?:l|luding)?\.? ?(?:\d+ ?% )?(?:vat|tax|gst|btw|moms|mwst)|ttc|brutto)\b/i;
const STRESSED = /^(?:b|strong|big|ins|h[1-6])$/;
/** In characters around the amount. */
const PROSE = { from: 20, full: 60 };
/** In runs: how far apart a price and the one that it replaces may stand. */
const PAIR_REACH = 6;
/** In runs: how far after a price that of its kilogram may stand. */
const UNIT_REACH = 3;
/** In runs: how far from a list price a guide gives the dealer's. */
const GUIDE_REACH = 15;

function replaces(price: Amount, former: Amount): boolean {
  return former.value > price.value && Math.abs(former.at - price.at) <= PAIR_REACH;
}

function isRange(low: Amount | undefined, high: Amount | undefined): boolean {
  return !!low && !!high?.dashed && replaces(low, high);
}

function isInGuide({ at }: Amount, page: Page): boolean {
  return runsOf(page)
    .slice(Math.max(0, at - GUIDE_REACH), at + GUIDE_REACH)
    .some(({ text }) => PRICE_GUIDE.test(text));
}

function isTickable(node: Node, page: Page): boolean {
  const label = boxesOf(node, page, 3).find(({ name }) => name === "label");
  return childElementsOf(label ?? null).some((child) => child.attribute("type") === "checkbox");
}

/** A caption that follows a lower, restricted price is that price's, though it also stands before this one. */
function isRestricted({ node, value, role }: Amount, before: Amount | undefined, page: Page): boolean {
  if (isRestrictedPrice(node, value, page)) return true;
  return (
    role === "restricted" && !(before && before.value < value && isRestrictedPrice(before.node, before.value, page))
  );
}

/** The amounts that may be prices. Of a range, that is its bottom. */
const candidatesOf = perPage((page: Page): Amount[] =>
  amountsOf(page).filter(
    (one, at, all) => one.role !== "aside" && !isRange(all[at - 1], one) && !isRestricted(one, all[at - 1], page),
  ),
);

/** Telling costs more than finding an amount does, so it is asked late, and once. */
const isStruck = perPageAnd(({ node, value }: Amount, page: Page): boolean => isFormerPrice(node, value, page));

function isFormer(amount: Amount, page: Page): boolean {
  return (amount.role === "former" && !isInGuide(amount, page)) || isStruck(amount, page);
}

const currentOf = perPage((page: Page): Amount | undefined => {
  const amounts = candidatesOf(page);
  const standing = amounts.filter((one) => !isStruck(one, page) && !isOfOtherOption(one.node, page));
  const former = amounts.filter((one) => isFormer(one, page));
  const isOutbid = (listed: Amount): boolean =>
    former.includes(listed) &&
    standing.some((one) => replaces(one, listed) || (one.value < listed.value && one.role === "current"));
  const title = titleOf(page);
  const isService = title !== undefined && SERVICE_HEADING.test(lineOf(title));
  const isUnvouched = ({ node, role }: Amount): boolean =>
    !role && buyButtonsOf(page).length === 0 && !isNamed(node, PRICE_NAME, page) && !(title && contains(title, node));
  const gross = standing.filter(({ role }) => role !== "net");
  const first = (gross.length > 0 ? gross : standing).find(
    (one) => offsetOf(one.node, page) >= 0 && one.frame < PROSE.from && !(one.role === "former" && isOutbid(one)),
  );

  const ranked = rankInPlace(standing, PRICE, page, (amount) => ({
    first: amount === first,
    byButton: closenessToButton(amount.node, page),
    named: isNamed(amount.node, PRICE_NAME, page),
    namedCurrent: isNamed(amount.node, CURRENT_NAME, page, 2),
    namedAside: boxesOf(amount.node, page, 3).some(isNamedAside),
    captioned: amount.role === "plain",
    captionedCurrent: amount.role === "current",
    captionedFormer: amount.role === "former",
    guide: amount.role === "former" && !former.includes(amount),
    outbid: amount.role === "former" && isOutbid(amount),
    reduced: former.some((other) => replaces(amount, other)),
    alone: standing.every(({ value }) => value === amount.value),
    net: amount.role === "net" && gross.length > 0,
    repeated: standing.some((other) => other !== amount && other.value === amount.value),
    stressed: boxesOf(amount.node, page, 2).some(({ name }) => STRESSED.test(name)),
    unmarked: !amount.marked,
    prose: Math.min(1, Math.max(0, (amount.frame - PROSE.from) / (PROSE.full - PROSE.from))),
    link: isInLink(amount.node, page),
    ticked: isTickable(amount.node, page),
    service: isService && isUnvouched(amount),
    mentioned: (amount.worded || isInLink(amount.node, page)) && isUnvouched(amount),
  }));
  return clearWinner(ranked, MARGINS.price, (a, b) => a.value === b.value || a.node === b.node);
});

/** Whether it is a former price, with a lower one beside it. The dearer questions come last. */
function isReplaced(high: Amount, page: Page): boolean {
  const isLower = (low: Amount): boolean => replaces(low, high);
  if (!amountsOf(page).some(isLower)) return false;
  return candidatesOf(page).includes(high) && candidatesOf(page).some(isLower) && isFormer(high, page);
}

function regularOf(page: Page): Amount | undefined {
  const former = amountsOf(page).filter((one) => isReplaced(one, page));
  const current = former.length > 0 ? currentOf(page) : undefined;
  return current && former.find((other) => replaces(current, other));
}

/** What a buyer pays now. Its text carries the currency. */
export function shownPrice(page: Page): Raw[] {
  return rawsOf(currentOf(page));
}

/** Whether the page shows an amount only as the price of a unit, and has a price for the whole too. */
function isShareOfPrice(value: number | undefined, page: Page): boolean {
  const alike = amountsOf(page).filter((one) => one.value === value);
  const whole = alike.length > 0 && alike.every(({ unit }) => unit) ? currentOf(page) : undefined;
  // No sum ties a measure's price to the whole's, so it must follow that closely.
  return !!whole && alike.some(({ unit, at }) => unit === "piece" || (at >= whole.at && at - whole.at <= UNIT_REACH));
}

/** Whether the page shows an amount as its price before tax, and the price with tax too. */
function isNetOfPrice(value: number | undefined, page: Page): boolean {
  const net = amountsOf(page).find((one) => one.value === value && one.role === "net");
  const gross = net && currentOf(page);
  if (!gross || gross.role === "net" || !replaces(net, gross)) return false;
  return INCLUDING_TAX.test(textOfRuns(runsOf(page).slice(Math.max(0, gross.at - 1), gross.at + 2)));
}

/** A unit's price, one before tax or one that is struck through beside the current one is none, wherever it is repeated. */
export function isPriceOfPage(node: Node, page: Page): boolean {
  if (!isCurrentPrice(node, page)) return false;
  const value = amountShown(node, page);
  if (isShareOfPrice(value, page) || isNetOfPrice(value, page)) return false;
  const mayBeRegular = amountsOf(page).some((one) => one.value === value && isReplaced(one, page));
  return !mayBeRegular || regularOf(page)?.value !== value;
}

/** The top of the range that the current price opens. */
export function shownPriceMax(page: Page): Raw[] {
  const all = amountsOf(page);
  const current = all.some((low, at) => isRange(low, all[at + 1])) ? currentOf(page) : undefined;
  const next = current && all[all.indexOf(current) + 1];
  return rawsOf(isRange(current, next) ? next : undefined);
}

/** The higher price that is struck through, or called a former one, beside the current price. */
export function shownRegularPrice(page: Page): Raw[] {
  return rawsOf(regularOf(page));
}
