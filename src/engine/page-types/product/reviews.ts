import type { Raw } from "../../fields/field.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { localeOf } from "../../page/locale.ts";
import { twinsOf } from "../../page/visible/neighbours.ts";
import { holderOf, type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { isUnseen, namesOf } from "../../page/visible/surroundings.ts";
import { parseRating } from "../../values/rating.ts";
import { captionBeside } from "../common/caption-values.ts";
import { rankInPlace, rawsOf } from "./choice.ts";
import { isGrading } from "./gradings.ts";
import { aroundTitle, boxesOf, isNamed, runsInReach } from "./place.ts";
import { REVIEWS } from "./priors.ts";
import { isShopCount, isShopRating } from "./shop-scores.ts";
import { titleOf } from "./title.ts";
import { AVERAGE, REVIEW_COUNT, REVIEW_NOUN, REVIEW_STEM, STAR } from "./words.ts";

interface Figure {
  node: Node;
  text: string;
  /** Its own words say what it is. */
  explicit: boolean;
}

const RATING_NAME = /rating|stars?(?![a-z])|review|score/i;
const SINGLE_NAME =
  /review[_-]{0,2}(?:item|card|body|author|entry)|comment|testimonial|(?<![a-z])histogram|distribution|filter/i;
const SELLER = /seller|merchant|(?:shop|store|site)[\s_-]?(?:rating|review)|verkäufer|vendeur|vendedor|venditore/i;
/** Praise of the shop, votes for a review, or stars that an authority gave. */
const OTHER_SCORE = /our customers(?! rate)|helpful|(?:energy|efficiency|hygiene|safety|health)(?: star)? rating/i;
const SCORE = /^\(?[0-5][.,]\d{1,2}\)?$/;
const FRACTION = /(?:^|(?:reviews?|score|average|overall): )\d[.,]\d\d? ?(?:\/|out of) ?(?:5|10)(?:$| ?\()/i;
const BRACKETED = /^\(\s?\d[\d.,]{0,8}\s?\)$/;
/** The words before a count of some of the reviews. */
const SOME =
  /\b(?:(?:showing|displaying) \d+ ?(?:[-–]|to)|top|last|latest|newest|first(?: of)?|next|load|write|leave) ?$/i;
/** Where stars are drawn, these attributes say how many. */
const SPOKEN = ["aria-label", "title", "alt"];
const STATED = ["data-rating", "data-score", "data-average-rating"];
/** In characters. */
const MAX_RUN = 80;
/** In runs. */
const PAIR_REACH = 3;
const DRAWN_REACH = { before: 10, after: 60 };
const MAX_FIGURES = 30;

function statesRating(text: string, page: Page): boolean {
  if (text.length > MAX_RUN || !/\d/.test(text) || !(STAR.test(text) || FRACTION.test(text))) return false;
  const rating = parseRating(text, localeOf(page));
  return (
    rating !== undefined &&
    rating.best !== 100 &&
    (rating.best !== undefined || /(?<![\d.,])[0-5][.,]\d\d?(?!\d)/.test(text))
  );
}

function writtenRating(run: Run, page: Page): Figure[] {
  const explicit = statesRating(run.text, page);
  const isScore = explicit || (SCORE.test(run.text) && isNamed(run.node, RATING_NAME, page));
  if (!isScore) return [];
  // The scale may stand in an element of its own.
  const scale = /^(?:\/|out of) ?(?:5|10)\b/.exec(runsOf(page)[run.at + 1]?.text ?? "")?.[0];
  return [{ node: holderOf(run), text: scale && !explicit ? `${run.text} ${scale}` : run.text, explicit }];
}

function drawnRatings(page: Page): Figure[] {
  const isRating = (name: string, text: string): boolean =>
    STATED.includes(name) ? /^[0-5](?:\.\d+)?$/.test(text) : statesRating(text, page);
  return [...SPOKEN, ...STATED].flatMap((name) =>
    aroundTitle(page.elementsWithAttribute(name), page, DRAWN_REACH)
      .filter((element) => isRating(name, element.attribute(name) ?? "") && !isUnseen(element))
      .flatMap((element) => element.attributeNode(name) ?? [])
      .map((node) => ({ node, text: node.value, explicit: true })),
  );
}

/** The part of a text that counts all the reviews. "4.5 rating" is a score. */
export function countIn(text: string): string | undefined {
  const count = /\d/.test(text) && REVIEW_STEM.test(text) ? REVIEW_COUNT.exec(text) : null;
  return count && !/^\d[.,]\d\d?\s/.test(count[0]) && !SOME.test(text.slice(0, count.index)) ? count[0] : undefined;
}

function writtenCount(run: Run, page: Page): Figure[] {
  const node = holderOf(run);
  const stated = countIn(run.text);
  if (stated) return [{ node, text: stated, explicit: true }];
  const isCounted = /^\(?\d+(?:[.,]\d{3})*$/.test(run.text) && REVIEW_NOUN.test(runsOf(page)[run.at + 1]?.text ?? "");
  if (isCounted) return [{ node, text: run.text.replace("(", ""), explicit: true }];
  return BRACKETED.test(run.text) && !SCORE.test(run.text) && isNamed(node, RATING_NAME, page)
    ? [{ node, text: run.text, explicit: false }]
    : [];
}

const figuresOf = perPage((page: Page): { ratings: Figure[]; counts: Figure[] } => {
  const runs = runsInReach(page).filter(({ text }) => text.length <= MAX_RUN && /\d/.test(text));
  return {
    ratings: [...runs.flatMap((run) => writtenRating(run, page)), ...drawnRatings(page)].slice(0, MAX_FIGURES),
    counts: runs.flatMap((run) => writtenCount(run, page)).slice(0, MAX_FIGURES),
  };
});

function isOneOfReviews(box: Element): boolean {
  return /^\s*review(?:\s|$)/i.test(namesOf(box)) && twinsOf(box).length > 0;
}

function isPaired({ node }: Figure, partners: Figure[], page: Page): boolean {
  return partners.some((other) => Math.abs(runAt(other.node, page) - runAt(node, page)) <= PAIR_REACH);
}

function isNone({ text }: Figure): boolean {
  return !/[1-9]/.test(text);
}

function ranked(figures: Figure[], partners: Figure[], page: Page): Figure[] {
  return rankInPlace(figures, REVIEWS, page, (figure) => {
    const { node, explicit } = figure;
    const at = runAt(node, page);
    const context = runsOf(page)
      .slice(Math.max(0, at - 1), at + 1)
      .map(({ text }) => text.slice(0, MAX_RUN))
      .join(" ");
    return {
      explicit,
      summary: AVERAGE.test(context),
      paired: isPaired(figure, partners, page),
      single: isNamed(node, SINGLE_NAME, page, 6) || boxesOf(node, page, 4).some(isOneOfReviews),
      aboutSeller: SELLER.test(context) || isNamed(node, SELLER, page, 4),
      otherScore: OTHER_SCORE.test(context),
    };
  }).map(({ candidate }) => candidate);
}

/** A business's score is its own wherever it was given. */
export function shownBusinessRating(page: Page): Raw[] {
  const { ratings, counts } = figuresOf(page);
  return rawsOf(ranked(ratings, counts, page)[0]);
}

/** The score of the thing on the page, and not the site's own or one quality's. */
export function shownRating(page: Page): Raw[] {
  const { ratings, counts } = figuresOf(page);
  const title = titleOf(page);
  const subject = { name: title ? lineOf(title) : "", counts: counts.map(({ node }) => node) };
  const candidates = ranked(ratings, counts, page);
  const isOwn = (rating: Figure): boolean => !isShopRating(rating, ratings, page);
  const first = candidates.find(isOwn);
  // Stars are drawn before anyone has given them, too.
  if (first && counts.every(isNone) && isPaired(first, counts, page)) return [];
  if (!first || !isGrading(first, subject, page)) return rawsOf(first);
  // What ranks below a grade may be one customer's score, unless a caption or a count speaks for it.
  const isVouched = (rating: Figure): boolean =>
    isPaired(rating, counts, page) || AVERAGE.test(rating.text) || captionBeside(rating.node, page) !== undefined;
  return rawsOf(candidates.find((rating) => !isGrading(rating, subject, page) && isVouched(rating) && isOwn(rating)));
}

export function shownReviewCount(page: Page): Raw[] {
  const { ratings, counts } = figuresOf(page);
  return rawsOf(ranked(counts, ratings, page).find((count) => !isShopCount(count, ratings, page)));
}
