import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { localeOf } from "../../../page/locale.ts";
import { boxesUpTo } from "../../../page/visible/lineage.ts";
import { isRaised, priceText } from "../../../page/visible/price-text.ts";
import { holderOf, type Run, runAfter, runAt, runsIn, runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { type FoundPrice, findPrices } from "../../../values/price.ts";

/** A text with amounts, and the runs that it covers. */
export interface Shown {
  node: Node;
  text: string;
  prices: FoundPrice[];
  first: number;
  last: number;
}

const DIGIT = /\p{Nd}/u;
const BARE_NUMBER = /^[\p{Nd}\s.,'’–-]+$/u;
/** A run that may be a part of an amount: a sign, or cents. */
const FRAGMENT = /\p{Sc}\s?$|^\p{Sc}|^[.,]?\d\d(?!\d)|^.{1,4}$/u;
/** Money has a sign, cents, or a short word beside it. */
const MONEY_LIKE =
  /\p{Sc}|\p{Nd}\s?[\p{sc=Arabic}\p{sc=Han}\p{sc=Hangul}\p{sc=Thai}]|\d[.,:](?:\d\d(?!\d)|[-–])|\d ?\/-|\dp\b|^\d[\d., ]{2,9}\p{L}{2,3}\.?[ (/]|\d\s?(?:\p{L}{1,5}\.?\*?$|[A-Z]{3}\b)|(?:^|\s)\p{L}{1,3}\.?\s?\d[\d.,'’ ]*$/u;
const SIGN_LIKE = /\p{Sc}|^\D{1,4}(?:$|\/)/u;
/** In characters. */
const MAX_LENGTH = { run: 140, joined: 48 };
const MAX_RUNS_OF_AMOUNT = 8;

/** A page shows many an amount twice, and each box around one has its text again. */
const pricesIn = perPageAnd((text: string, page: Page): FoundPrice[] => findPrices(text, localeOf(page)));

/** A quick look that spares most runs the reading. */
function mayBeMoney(run: Run, page: Page): boolean {
  const { text, at } = run;
  if (text.length > MAX_LENGTH.run || !DIGIT.test(text)) return false;
  if (!BARE_NUMBER.test(text)) return MONEY_LIKE.test(text) || signedStretches(run, page).length > 0;
  if (/[.,]/.test(text) || isRaised(runsOf(page)[at + 1])) return true;
  return [at - 1, at + 1, at + 2].some((place) => SIGN_LIKE.test(runsOf(page)[place]?.text ?? ""));
}

/** The amounts that are marked as money. Another number may be an amount if it ends the text with cents. */
function moneyIn(text: string, page: Page): FoundPrice[] {
  const prices = pricesIn(text, page);
  const marked = prices.filter((price) => price.marked);
  const hasCents = prices.length === 1 && text.length <= MAX_LENGTH.joined && /\d[.,]\d\d$/.test(text);
  return marked.length === 0 && hasCents ? prices : marked;
}

/** The amount that a run makes with a sign or cents that stand in elements of their own. */
function joinedAt(run: Run, alone: FoundPrice | undefined, page: Page): Shown | undefined {
  const [before, after, sign] = [-1, 1, 2].map((step) => runsOf(page)[run.at + step]);
  if (![before, after].some((one) => FRAGMENT.test(one?.text ?? "")) || (!alone?.marked && !BARE_NUMBER.test(run.text)))
    return undefined;
  const digits = /\p{Nd}+/u.exec(run.text)?.[0] ?? "";
  const isSmall = (box: Element): boolean => runsIn(box, page).length <= MAX_RUNS_OF_AMOUNT;
  for (const box of boxesUpTo("line", run.node).filter(isSmall)) {
    const text = priceText(box);
    const prices = text.length > MAX_LENGTH.joined ? [] : pricesIn(text, page).filter(({ marked }) => marked);
    const [price, rival] = prices;
    if (rival) break;
    const saysMore = price && (price.amount !== alone?.amount || !alone.marked || price.currency !== alone.currency);
    // A score of "4.5" shares digits with "$45" by chance.
    const hasItAlone = (other: Run): boolean =>
      other !== run && pricesIn(other.text, page).some(({ amount, marked }) => marked && amount === price?.amount);
    if (saysMore && text.slice(price.start, price.end).includes(digits) && !runsIn(box, page).some(hasItAlone))
      return { node: box, text, prices, first: runAt(box, page), last: runAfter(box, page) - 1 };
  }
  const mark = /\d[.,]$/.test(run.text) ? "" : isRaised(after) && /^\d+$/.test(run.text) ? "." : undefined;
  if (mark === undefined || !after || !/^(?:\d\d|[-–])$/.test(after.text)) return undefined;
  const last = sign && /^\p{Sc}$/u.test(sign.text) ? sign : after;
  const text = `${run.text}${mark}${after.text}${last === sign ? last.text : ""}`;
  return { node: holderOf([run, last]), text, prices: moneyIn(text, page), first: run.at, last: last.at };
}

/** Whether the run at this place and the one after it stand on one line, and read as a number and its sign in this order. */
function isPair(at: number, order: "signFirst" | "signLast", page: Page): boolean {
  const [first, second] = [runsOf(page)[at], runsOf(page)[at + 1]];
  if (!first || !second || second.gap === "line") return false;
  const [sign, hasDigit] = order === "signFirst" ? [first, /^\d/.test(second.text)] : [second, /\d$/.test(first.text)];
  return hasDigit && !DIGIT.test(sign.text) && SIGN_LIKE.test(sign.text);
}

/** Whether a number goes on from the run at this place into the next, with its cents or a separator. */
function isSplit(at: number, page: Page): boolean {
  const [first, second] = [runsOf(page)[at], runsOf(page)[at + 1]];
  if (!first || !second || second.gap === "line") return false;
  return /(?:\d|^[.,]|\d[.,])$/.test(first.text) && /^(?:[.,]$|[.,]?\d[\d.,]*(?:$|\s?\p{Sc}))/u.test(second.text);
}

/** The runs that a number covers with a sign in an element of its own. A sign between two numbers may be either's. */
function signedStretches({ at, node }: Run, page: Page): [first: number, last: number][] {
  const opens = (sign: number): boolean => isPair(sign, "signFirst", page) && !isPair(sign - 1, "signLast", page);
  const closes = isPair(at, "signLast", page) && !isPair(at + 1, "signFirst", page);
  // The same text goes on with a second amount, as a range does.
  const goesOn = opens(at + 1) && runsOf(page)[at + 2]?.node.parent === node.parent;
  const last = goesOn ? at + 2 : at;
  const stretches: [number, number][] = closes && !isSplit(at - 1, page) ? [[at, at + 1]] : [];
  return opens(at - 1) && !isSplit(last, page) ? [...stretches, [at - 1, last]] : stretches;
}

/** A number with its sign, where their box holds words or other amounts too. */
function signedAt(run: Run, page: Page): Shown | undefined {
  const markedIn = (text: string): FoundPrice[] => pricesIn(text, page).filter(({ marked }) => marked);
  for (const [first, last] of signedStretches(run, page)) {
    const text = textOfRuns(runsOf(page).slice(first, last + 1));
    const prices = markedIn(text);
    if (prices.length > markedIn(run.text).length) return { node: holderOf(run), text, prices, first, last };
  }
  return undefined;
}

const shownAt = perPageAnd((run: Run, page: Page): Shown => {
  const { text, at } = run;
  const prices = moneyIn(text, page);
  return (
    joinedAt(run, prices[0], page) ?? signedAt(run, page) ?? { node: holderOf(run), text, prices, first: at, last: at }
  );
});

/** Cents in an element of their own belong to the amount before them, also where a search comes to them first. */
function wholeAt(run: Run, page: Page): Shown {
  const before = runsOf(page)[run.at - 1];
  const earlier = before && /^\d\d(?!\d)/.test(run.text) && mayBeMoney(before, page) && shownAt(before, page);
  return earlier && earlier.last >= run.at && earlier.prices.length > 0 ? earlier : shownAt(run, page);
}

/** The texts with amounts along the runs, until there are enough. */
export function shownAlong(runs: readonly Run[], enough: number, page: Page): Shown[] {
  const found: Shown[] = [];
  let count = 0;
  for (const run of runs) {
    const last = found.at(-1);
    if (count >= enough) break;
    if (!mayBeMoney(run, page) || (last && run.at >= last.first && run.at <= last.last)) continue;
    const shown = wholeAt(run, page);
    if (shown.prices.length > 0) found.push(shown);
    count += shown.prices.length;
  }
  return found;
}
