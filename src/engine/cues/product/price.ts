import type { Raw } from "../../fields/field.ts";
import type { Node } from "../../html/nodes.ts";
import { type Page, perPage } from "../../html/page.ts";
import { PRICE_GUIDE } from "../../visible/price-roles.ts";
import { amountShown, isCurrentPrice, isFormerPrice } from "../../visible/prices.ts";
import { clearWinner } from "../ranking.ts";
import { runsOf } from "../runs.ts";
import { MARGINS, PRICE } from "../weights/product.ts";
import { type Amount, amountsOf } from "./amounts.ts";
import { boxesOf, closenessToButton, isInLink, isNamed, offsetOf, rankInPlace } from "./place.ts";
import { PRICE_NAME } from "./words.ts";

const CURRENT_NAME = /(?<![a-z])(?:sale|special|now|current|final|actual|our|main)(?:price|(?![a-z]))/i;
const ASIDE_NAME =
  /saving|(?<![a-z])save(?![a-z])|shipping|delivery|install?ment|financ|monthly|unit[_-]?price|price[_-]{0,2}(?:per|unit)|per[_-]?unit|coupon/i;
const STRESSED = /^(?:b|strong|big|ins|h[1-6])$/;
/** In characters around the amount. */
const PROSE = { from: 20, full: 60 };
/** In runs: how far apart a price and the one that it replaces may stand. */
const PAIR_REACH = 6;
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

/** The prices that hold, those that held before, and for each range its top by its bottom. */
const pricesOf = perPage(
  (page: Page): { standing: Amount[]; former: Amount[]; tops: Map<Amount, Amount | undefined> } => {
    const all = amountsOf(page);
    const tops = new Map(all.flatMap((low, at) => (isRange(low, all[at + 1]) ? [[low, all[at + 1]] as const] : [])));
    const amounts = all.filter((one, at) => one.role !== "aside" && !isRange(all[at - 1], one));
    const struck = amounts.filter(({ node, value }) => isFormerPrice(node, value, page));
    const standing = amounts.filter((one) => !struck.includes(one));
    const former = amounts.filter((one) => (one.role === "former" && !isInGuide(one, page)) || struck.includes(one));
    return { standing, former, tops };
  },
);

const currentOf = perPage((page: Page): Amount | undefined => {
  const { standing, former } = pricesOf(page);
  const isOutbid = (listed: Amount): boolean =>
    former.includes(listed) &&
    standing.some((one) => replaces(one, listed) || (one.value < listed.value && one.role === "current"));
  const gross = standing.filter(({ role }) => role !== "net");
  const first = (gross.length > 0 ? gross : standing).find(
    (one) => offsetOf(one.node, page) >= 0 && one.frame < PROSE.from && !(one.role === "former" && isOutbid(one)),
  );

  const ranked = rankInPlace(standing, PRICE, page, (amount) => ({
    first: amount === first,
    byButton: closenessToButton(amount.node, page),
    named: isNamed(amount.node, PRICE_NAME, page),
    namedCurrent: isNamed(amount.node, CURRENT_NAME, page, 2),
    namedAside: isNamed(amount.node, ASIDE_NAME, page),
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
  }));
  return clearWinner(ranked, MARGINS.price, (a, b) => a.value === b.value || a.node === b.node);
});

function regularOf(page: Page): Amount | undefined {
  const { former } = pricesOf(page);
  const current = former.length > 0 ? currentOf(page) : undefined;
  return current && former.find((other) => replaces(current, other));
}

function rawsOf(amount: Amount | undefined): Raw[] {
  return amount ? [{ text: amount.text, node: amount.node }] : [];
}

/** What a buyer pays now. Its text carries the currency. */
export function shownPrice(page: Page): Raw[] {
  return rawsOf(currentOf(page));
}

/** A price that is struck through beside the current one is stale, wherever else the page repeats it. */
export function isPriceOfPage(node: Node, page: Page): boolean {
  return isCurrentPrice(node, page) && amountShown(node, page) !== regularOf(page)?.value;
}

/** The top of the range that the current price opens. */
export function shownPriceMax(page: Page): Raw[] {
  const { tops } = pricesOf(page);
  const current = tops.size > 0 ? currentOf(page) : undefined;
  return rawsOf(current && tops.get(current));
}

/** The higher price that is struck through, or called a former one, beside the current price. */
export function shownRegularPrice(page: Page): Raw[] {
  return rawsOf(regularOf(page));
}
