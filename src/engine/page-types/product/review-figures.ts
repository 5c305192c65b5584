import { markedPricesIn } from "../../fields/number-kinds.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { holderOf, type Run, runsOf } from "../../page/visible/runs.ts";
import { fold } from "../../values/fold.ts";
import { parseRating } from "../../values/rating.ts";
import { isNamedPrice } from "./money/signals.ts";
import { aroundTitle, isNamed, runsInReach } from "./place.ts";

/** A score or a count of reviews. */
export interface Figure {
  node: Node;
  text: string;
  /** `explicit`: its own words say what it is. */
  signals: { explicit: boolean };
}

const RATING_NAME = /rating|stars?(?![a-z])|review|score|(?<![a-z])vote/i;
const BARE_SCORE = /^\(?[0-5][.,]\d{1,2}\)?$/;
const BRACKETED_COUNT = /^\(\s?\d+(?:[.,]\d{3})*[\s\p{Lo}]?\)$/u;
/** A score with decimals, and the words on each side of it up to another number. */
const AROUND_DECIMAL = /\D*(?<![\d.,])\d[.,]\d\d?(?!\d)\D*/;
/** A score that opens a text, and what follows it. */
const OPENING_SCORE = /^([0-5][.,]\d\d?) ?([^\d.,].*)$/;
const NUMBER = String.raw`\d(?:[\d.,\s]{0,9}\d)?k?\+?`;
/** The 5 of "4.5 out of 5 120 reviews", which is no group of the count. */
const SCALE = String.raw`(?<=\d[.,]\d\d? [^\d(]{2,6} )5 `;
/** Where stars are drawn, these attributes say how many. */
const SPOKEN = ["aria-label", "title", "alt"];
const STATED = ["data-rating", "data-score", "data-average-rating"];
/** In characters. */
const MAX_RUN = 80;
/** In runs. */
const DRAWN_REACH = { before: 10, after: 60 };
const MAX_FIGURES = 20;

/** A score with decimals and a scale, or with one of them and a word such as "stars". */
function statesRating(text: string, page: Page): boolean {
  if (text.length > MAX_RUN || !/\d/.test(text)) return false;
  const isWorded = lexiconOf(page).has("rated", text);
  if (!isWorded && !/(?:^|: )\d[.,]\d\d?\D{1,8}(?:5|10)(?:[.,]00?)?(?:$| ?[(·•|])/.test(text)) return false;
  const rating = parseRating(text, localeOf(page));
  if (rating?.best) return rating.best !== 100;
  // In "1.5 ton, 5 star" the word belongs to another number.
  return rating !== undefined && lexiconOf(page).has("rated", AROUND_DECIMAL.exec(text)?.[0] ?? "");
}

/** The text of the run at a place, with digits of any script in ASCII. */
function textAt(at: number, page: Page): string {
  return fold(runsOf(page)[at]?.text ?? "");
}

/** Whether a run is a score and nothing else, and no amount of money. */
function isBareScore(at: number, page: Page): boolean {
  const [run, text] = [runsOf(page)[at], textAt(at, page)];
  if (!run || !BARE_SCORE.test(text)) return false;
  const before = textAt(at - 1, page);
  return /\d/.test(before) || markedPricesIn(`${before} ${text}`, page).length === 0;
}

/** Whether a run is a bare score that is not called a price, and the next one counts reviews in words. */
export function isCountedScore(at: number, page: Page): boolean {
  const run = runsOf(page)[at];
  return !!run && isBareScore(at, page) && !!countIn(textAt(at + 1, page), page) && !isNamedPrice(run.node, page);
}

/** A number in brackets may be a size or a year, unless its box is called a rating. */
function isBracketedCount(text: string, { node }: Run, page: Page): boolean {
  return BRACKETED_COUNT.test(text) && isNamed(node, RATING_NAME, page);
}

/** A text that opens with a score and goes on with its count: "4.5 (120)", "4.5 · 120 reviews". */
export function scoreWithCount(run: Run, page: Page): { score: string; count: string; isWorded: boolean } | undefined {
  const [, score, rest = ""] = OPENING_SCORE.exec(textAt(run.at, page)) ?? [];
  if (score && isBracketedCount(rest, run, page)) return { score, count: rest, isWorded: false };
  const count = score && /^\D{0,12}\d/.test(rest) && countIn(rest, page);
  return count ? { score, count, isWorded: true } : undefined;
}

function writtenRating(run: Run, page: Page): Figure[] {
  const figure = (text: string, explicit: boolean): Figure[] => [{ node: holderOf(run), text, signals: { explicit } }];
  const own = textAt(run.at, page);
  if (statesRating(own, page)) return figure(own, true);
  const counted = scoreWithCount(run, page);
  if (counted) return figure(counted.score, counted.isWorded);
  if (!isBareScore(run.at, page)) return [];
  // The scale or the count may stand in an element of its own.
  const next = textAt(run.at + 1, page);
  const scale = /^\D{1,8}(?:5|10)\b/.exec(next)?.[0];
  if (scale && statesRating(`${own} ${next}`, page)) return figure(`${own} ${scale}`, true);
  const isScore = isNamed(run.node, RATING_NAME, page) || isCountedScore(run.at, page);
  return isScore ? figure(scale ? `${own} ${scale}` : own, false) : [];
}

function drawnRatings(page: Page): Figure[] {
  const isRating = (name: string, text: string): boolean =>
    STATED.includes(name) ? /^[0-5](?:\.\d+)?$/.test(text) : statesRating(text, page);
  return [...SPOKEN, ...STATED].flatMap((name) =>
    aroundTitle(page.elementsWithAttribute(name), page, DRAWN_REACH)
      .filter((element) => isRating(name, element.attribute(name) ?? "") && !isUnseen(element))
      .flatMap((element) => element.attributeNode(name) ?? [])
      .map((node) => ({ node, text: node.value, signals: { explicit: true } })),
  );
}

/** "87 reviews" or "Reviews (87)", but neither the range "1-10 reviews" nor the score "4.5 rating". */
const countPattern = perLexicon((lexicon: Lexicon): RegExp => {
  const reviews = lexicon.source("reviews");
  const counted = String.raw`(?<![\d.,/]|\d ?[-–] ?)(?!\d[.,]\d\d?\s|${SCALE})${NUMBER}\)?\s*${reviews}`;
  return new RegExp(String.raw`${counted}|(?<=^${reviews}\s?)\(${NUMBER}\)$`, "i");
});

/** The part of a text that counts all the reviews. */
export function countIn(text: string, page: Page): string | undefined {
  const lexicon = lexiconOf(page);
  const count = /\d/.test(text) && lexicon.has("reviews", text) ? countPattern(lexicon).exec(text) : null;
  return count && !lexicon.ends("someReviews", text.slice(0, count.index)) ? count[0] : undefined;
}

function writtenCount(run: Run, page: Page): Figure[] {
  const own = textAt(run.at, page);
  const next = textAt(run.at + 1, page);
  // In brackets, more words may say whose reviews they are.
  const frame = /^[^(]*\)$/.test(next) ? "starts" : "is";
  const isCounted = /^\(?\d+(?:[.,]\d{3})*$/.test(own) && lexiconOf(page)[frame]("reviews", next);
  const isCaptioned =
    BRACKETED_COUNT.test(own) && run.gap !== "line" && lexiconOf(page).is("reviews", textAt(run.at - 1, page));
  const text = isCounted ? own.replace("(", "") : isCaptioned ? own : countIn(own, page);
  if (text) return [{ node: holderOf(run), text, signals: { explicit: true } }];
  const last = scoreWithCount(run, page)?.count ?? own;
  return isBracketedCount(last, run, page) ? [{ node: holderOf(run), text: last, signals: { explicit: false } }] : [];
}

/** The scores and the counts of reviews around the page's title, whoever they are of. */
export const figuresOf = perPage((page: Page): { ratings: Figure[]; counts: Figure[] } => {
  const runs = runsInReach(page).filter(({ text }) => text.length <= MAX_RUN && /\p{Nd}/u.test(text));
  return {
    ratings: [
      ...runs.flatMap((run) => writtenRating(run, page)).slice(0, MAX_FIGURES),
      ...drawnRatings(page).slice(0, MAX_FIGURES),
    ],
    counts: runs.flatMap((run) => writtenCount(run, page)).slice(0, MAX_FIGURES),
  };
});
