import { contains, type Node, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { holderOf, type Run, runAt, runsOf, tailAfter } from "../../page/visible/runs.ts";
import { nearestBoxes } from "../../page/visible/surroundings.ts";
import { foldLine } from "../../values/fold.ts";
import { RANGE_GAP } from "../../values/patterns.ts";
import { type FoundPrice, leadOf } from "../../values/price.ts";
import { isNamed, runsInReach, titleRun } from "./place.ts";
import { pricesIn } from "./price/amounts.ts";
import { textOfBox } from "./price/price-boxes.ts";
import { type PriceRole, priceRole } from "./price/price-roles.ts";
import { isUnitPrice } from "./price/prices.ts";
import { isPerBaseMeasure, isPerPiece } from "./price/units.ts";
import { titleOf } from "./title.ts";
import { PRICE_NAME } from "./words.ts";

/** An amount of money that the page shows. */
export interface Amount {
  node: Node;
  /** The amount with its signs, as written. */
  text: string;
  value: number;
  marked: boolean;
  role: PriceRole | undefined;
  /** What it is the price of, if only of a part: one piece of a pack, or a kilogram or the like. */
  unit: "piece" | "measure" | undefined;
  /** A dash or "to" leads up to it. */
  dashed: boolean;
  /** Several words stand before it in its run. */
  worded: boolean;
  /** How many other characters its run has. */
  frame: number;
  /** The place of its first run. */
  at: number;
}

interface Shown {
  node: Node;
  text: string;
  prices: FoundPrice[];
}

const DIGIT = /\p{Nd}/u;
const BARE_NUMBER = /^[\p{Nd}\s.,'-]+$/u;
/** A run that may be a part of an amount: a sign, or cents. */
const FRAGMENT = /\p{Sc}\s?$|^\p{Sc}|^[.,]?\d\d(?!\d)|^.{1,4}$/u;
const MONEY_LIKE =
  /\p{Sc}|\p{Nd}\s?\p{Script=Arabic}|\d[.,:](?:\d\d(?!\d)|-)|\dp\b|\d\s?(?:\p{L}{1,5}\.?\*?$|[元円원]|[A-Z]{3}\b)|(?:^|\s)(?:[A-Z]{1,3}|Rs|Rp|kr|Fr)\.?\s?\d[\d., ]*$/u;
const SIGN_LIKE = /\p{Sc}|^[^\d]{1,4}$|^[元円원]/u;
/** In characters. */
const MAX_RUN = 140;
const MAX_JOINED = 48;
/** In nodes. */
const MAX_AMOUNT_SIZE = 30;
const MAX_CAPTION_GAP = 30;
/** How many amounts are read on each side of the title. Further ones are other products'. */
const MOST = { before: 8, after: 14 };

function markedIn(text: string, page: Page): FoundPrice[] {
  return pricesIn(text, page).filter(({ marked }) => marked);
}

/** A quick look that spares most numbers the reading: money has a sign, cents, or a short word beside it. */
function mayBeMoney({ text, at }: Run, page: Page): boolean {
  if (!BARE_NUMBER.test(text)) return MONEY_LIKE.test(text);
  return /[.,]/.test(text) || [at - 1, at + 1, at + 2].some((place) => SIGN_LIKE.test(runsOf(page)[place]?.text ?? ""));
}

/** The run's amounts, or the one that it makes with a sign or cents that stand in elements of their own. */
function shownAt(run: Run, page: Page): Shown {
  const runs = runsOf(page);
  const shown: Shown = { node: holderOf(run), text: run.text, prices: markedIn(run.text, page) };
  const isPart = [runs[run.at - 1], runs[run.at + 1]].some((other) => other && FRAGMENT.test(other.text));
  if (!isPart || (shown.prices.length === 0 && !BARE_NUMBER.test(run.text))) return shown;
  for (const box of nearestBoxes(run.node, 4)) {
    if (sizeOf(box) > MAX_AMOUNT_SIZE) break;
    const text = textOfBox(box, page);
    const prices = text.length > MAX_JOINED ? [] : markedIn(text, page);
    const [price, rival] = prices;
    if (rival) break;
    const isOurs = price && text.slice(price.start, price.end).includes(/\p{Nd}+/u.exec(run.text)?.[0] ?? "");
    if (isOurs && price.amount !== shown.prices[0]?.amount) return { node: box, text, prices };
  }
  return shown;
}

/** The text of the run before, unless that stands apart, is an amount's own or names the product. */
function captionBefore(node: Node, at: number, page: Page): string {
  const run = runsOf(page)[at - 1];
  if (!run || node.order - run.node.order > MAX_CAPTION_GAP || /\p{Sc}|\d[.,]\d\d/u.test(run.text)) return "";
  const title = titleOf(page);
  const isName = title !== undefined && contains(title, run.node) && !contains(title, node);
  return run.text.length <= MAX_JOINED && !isName ? run.text : "";
}

function amountsIn({ node, text, prices }: Shown, page: Page): Amount[] {
  const at = runAt(node, page);
  return prices.map(({ amount, marked, start, end }, index) => {
    const lead = leadOf(prices, index, text);
    const before = index > 0 || /\p{L}{3}|[+-]/u.test(lead) ? lead : `${captionBefore(node, at, page)} ${lead}`;
    const dashed = RANGE_GAP.test(foldLine(before));
    const after = text.slice(end) || tailAfter(node, page);
    const role = dashed && index > 0 ? undefined : priceRole(before, after);
    const isOfPiece = isPerPiece(after) && isUnitPrice(node, amount, page);
    return {
      node,
      text: text.slice(start, end),
      value: amount,
      marked,
      role: isOfPiece ? "aside" : role,
      unit: isOfPiece ? "piece" : isPerBaseMeasure(after) ? "measure" : undefined,
      dashed,
      worded: /\p{L}{2} \p{L}{2}/u.test(lead),
      frame: text.length - (end - start),
      at,
    };
  });
}

/** A number without a currency is an amount if it has cents and is called a price. */
function unmarkedAt(run: Run, page: Page): Amount[] {
  if (run.text.length > MAX_JOINED || !/\d[.,]\d\d$/.test(run.text)) return [];
  const prices = pricesIn(run.text, page);
  const amounts = prices.length === 1 ? amountsIn({ node: holderOf(run), text: run.text, prices }, page) : [];
  return amounts.filter(({ node, role, frame }) => role || (frame === 0 && isNamed(node, PRICE_NAME, page, 2)));
}

/** The amounts of the runs, in the runs' order, until there are enough. */
function amountsAlong(runs: Run[], enough: number, page: Page): Amount[] {
  const amounts: Amount[] = [];
  let last: Node | undefined;
  for (const run of runs) {
    if (amounts.length >= enough) break;
    if (run.text.length > MAX_RUN || !DIGIT.test(run.text) || !mayBeMoney(run, page)) continue;
    if (last && contains(last, run.node)) continue;
    const shown = shownAt(run, page);
    last = shown.node;
    amounts.push(...(shown.prices.length > 0 ? amountsIn(shown, page) : unmarkedAt(run, page)));
  }
  return amounts;
}

/** The amounts nearest to the title, in document order. */
export const amountsOf: (page: Page) => Amount[] = perPage((page: Page): Amount[] => {
  const runs = runsInReach(page);
  const split = runs.findIndex(({ at }) => at === titleRun(page));
  const before = amountsAlong(runs.slice(0, split).reverse(), MOST.before, page).sort((a, b) => a.at - b.at);
  return [...before, ...amountsAlong(runs.slice(split), MOST.after, page)].filter(({ value }) => value > 0);
});
