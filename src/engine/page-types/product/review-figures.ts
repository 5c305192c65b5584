import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { holderOf, type Run, runsOf } from "../../page/visible/runs.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import { parseRating } from "../../values/rating.ts";
import { aroundTitle, isNamed, runsInReach } from "./place.ts";

/** A score or a count of reviews. */
export interface Figure {
  node: Node;
  text: string;
  /** `explicit`: its own words say what it is. */
  signals: { explicit: boolean };
}

const RATING_NAME = /rating|stars?(?![a-z])|review|score/i;
const BARE_SCORE = /^\(?[0-5][.,]\d{1,2}\)?$/;
const DECIMAL = /(?<![\d.,])\d[.,]\d\d?(?!\d)/;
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
  if (!isWorded && !/(?:^|: )\d[.,]\d\d?\D{1,8}(?:5|10)(?:$| ?\()/.test(text)) return false;
  const rating = parseRating(text, localeOf(page));
  return rating !== undefined && (rating.best ? rating.best !== 100 : isWorded && DECIMAL.test(text));
}

function writtenRating(run: Run, page: Page): Figure[] {
  const explicit = statesRating(run.text, page);
  if (!explicit && !(BARE_SCORE.test(run.text) && isNamed(run.node, RATING_NAME, page))) return [];
  // The scale may stand in an element of its own.
  const scale = explicit ? undefined : /^\D{1,8}(?:5|10)\b/.exec(runsOf(page)[run.at + 1]?.text ?? "")?.[0];
  return [{ node: holderOf(run), text: scale ? `${run.text} ${scale}` : run.text, signals: { explicit } }];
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
  const isCounted =
    /^\(?\d+(?:[.,]\d{3})*$/.test(run.text) && lexiconOf(page).is("reviews", runsOf(page)[run.at + 1]?.text ?? "");
  const text = isCounted ? run.text.replace("(", "") : countIn(run.text, page);
  if (text) return [{ node: holderOf(run), text, signals: { explicit: true } }];
  const isBracketed = /^\(\s?\d+(?:[.,]\d{3})*\s?\)$/.test(run.text) && isNamed(run.node, RATING_NAME, page);
  return isBracketed ? [{ node: holderOf(run), text: run.text, signals: { explicit: false } }] : [];
}

/** The scores and the counts of reviews around the page's title, whoever they are of. */
export const figuresOf = perPage((page: Page): { ratings: Figure[]; counts: Figure[] } => {
  const runs = runsInReach(page).filter(({ text }) => text.length <= MAX_RUN && /\d/.test(text));
  return {
    ratings: [
      ...runs.flatMap((run) => writtenRating(run, page)).slice(0, MAX_FIGURES),
      ...drawnRatings(page).slice(0, MAX_FIGURES),
    ],
    counts: runs.flatMap((run) => writtenCount(run, page)).slice(0, MAX_FIGURES),
  };
});
