import type { Raw } from "../../fields/field.ts";
import type { Element, Node, Text } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { adjacent } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { parseRating } from "../../values/rating.ts";
import { UNLABELLED } from "../common/signals.ts";
import { countIn, isCountedScore, scoreWithCount } from "../product/review-figures.ts";
import { isGrading } from "../product/review-subjects.ts";
import type { Row } from "./bounds.ts";
import { attributesOf, MAX_LABEL } from "./cells.ts";
import { RATING_NAME, REVIEWS_NAME } from "./names.ts";

const BARE_COUNT = /^\(?\d+(?:[., \u00a0]\d{3})*(?:(?:[.,]\d)?k)?\+?\)?$/i;
const SCORE = /^(?:★ ?)?[0-5][.,]\d\d?(?: ?★)?$/;

function isNamed(node: Node, name: RegExp): boolean {
  return nearestBoxes(node).some((element) => name.test(nameWordsOf(element)));
}

/** Whether an icon that is called a star stands right before the element of a text. */
function followsStar(node: Node): boolean {
  const icon = node.parent?.kind === "element" ? adjacent(node.parent, "previousSibling") : undefined;
  return icon?.kind === "element" && icon.size === 0 && RATING_NAME.test(nameWordsOf(icon));
}

/** A number with the word that an element of its own puts after it, as in `12 <span>reviews</span>`. */
function withWordAfter(node: Text): string {
  const next = BARE_COUNT.test(lineOf(node)) ? adjacent(node, "nextSibling") : undefined;
  return next ? `${lineOf(node)} ${lineOf(next).slice(0, MAX_LABEL)}` : lineOf(node);
}

function scoreWithCountAt(node: Node, page: Page): ReturnType<typeof scoreWithCount> {
  const run = runsOf(page)[runAt(node, page)];
  return run?.node === node ? scoreWithCount(run, page) : undefined;
}

function ratingAt(node: Node, name: string, counts: Node[], page: Page): Raw[] {
  const counted = scoreWithCountAt(node, page);
  const text = counted?.score ?? lineOf(node);
  const isWorded = /\p{L}|[★☆]|[.,]\d/u.test(text) && !text.includes("%");
  const best = isWorded ? parseRating(text, localeOf(page))?.best : undefined;
  if (best === undefined && !SCORE.test(text)) return [];
  const lexicon = lexiconOf(page);
  const worded =
    /[★☆]/.test(text) ||
    (["rated", "reviews", "meanRating", "outOfScore"] as const).some((meaning) => lexicon.has(meaning, text));
  const signals = {
    named: isNamed(node, RATING_NAME) || followsStar(node),
    outOfFive: best === 5,
    worded,
    captioned: !worded && /^\p{L}+ \S+\//u.test(text),
    decimal: /\d[.,]\d/.test(text),
    counted: counted?.isWorded ?? (node.kind === "text" && isCountedScore(runAt(node, page), page)),
    grading: isGrading({ node, text }, { name, counts }, page),
  };
  return [{ node, text, signals }];
}

/** The candidates for a row's rating and its count of reviews, among its short texts and its elements' labels. */
export function reviewCells(row: Row, texts: Text[], elements: Element[], page: Page): Record<string, Raw[]> {
  const spoken = elements.flatMap((element) => attributesOf(element, ["aria-label", "title", "alt"]));
  const labels = [...texts, ...spoken].filter((node) => lineOf(node).length <= MAX_LABEL && /[\d★]/.test(lineOf(node)));
  const counts = texts.filter((node) => countIn(withWordAfter(node), page) !== undefined);
  const rating = labels.flatMap((node) => ratingAt(node, row.lead.title.text, counts, page));
  const stars = rating.find(({ signals }) => signals?.named || signals?.worded || signals?.counted)?.node;
  const afterStars = stars && texts.find((node) => node.order > stars.order && !SCORE.test(lineOf(node)));
  const figures = texts.map((node) => ({ node, text: scoreWithCountAt(node, page)?.count ?? lineOf(node) }));
  const worded = figures.filter(({ node }) => counts.includes(node));
  const review_count = [...worded, ...figures.filter(({ text }) => BARE_COUNT.test(text))].map(({ node, text }) => ({
    node,
    text,
    signals: {
      worded: counts.includes(node),
      afterRating: node === afterStars,
      named: isNamed(node, REVIEWS_NAME),
      counting: text.startsWith("(") || isNamed(node, /count|total|num/i),
    },
  }));
  return { rating, review_count };
}

export const ratingModel: Model = {
  priors: { PAGE: -2 },
  ceilings: UNLABELLED,
  signals: {
    /** It is called a rating, stars or a score. */
    named: noted(6.5),
    outOfFive: noted(4),
    /** It speaks of stars or a rating. Without that, "1 of 5" counts pictures. */
    worded: noted(3.5),
    /** It is a fraction after some other word: "Size 4.5/5". */
    captioned: noted(-4),
    decimal: noted(2.5),
    /** It is a bare score, and "87 reviews" follows it. */
    counted: noted(6),
    /** It grades one quality, or is a measure. */
    grading: noted(-12),
  },
};

export const reviewCountModel: Model = {
  priors: { PAGE: -1 },
  ceilings: UNLABELLED,
  signals: {
    /** "87 reviews". */
    worded: noted(7.5),
    afterRating: noted(5.5),
    /** It is called reviews or votes. */
    named: noted(3),
    /** It is in brackets, or called a count. */
    counting: noted(3),
  },
};
