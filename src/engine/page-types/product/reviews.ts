import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { mainItems } from "../../page/structured/main-item.ts";
import { twinsOf } from "../../page/visible/alike.ts";
import { namesOf } from "../../page/visible/names.ts";
import { type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { atNode, type Model, noted, ofValue, type Signal } from "../../scoring/model.ts";
import { at } from "../common/markup.ts";
import { againstMarkup, cautious, isStated } from "../common/signals.ts";
import { PRODUCT_TYPES } from "./markup.ts";
import { isBesidePictureLink, isForeign } from "./others.ts";
import { boxesOf, isNamed, runsInReach } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { type Figure, figuresOf } from "./review-figures.ts";
import { captionOfScore, isGrading, isInBadge, isSaidOfShop } from "./review-subjects.ts";
import { headingTextOf } from "./title.ts";

const SINGLE_NAME =
  /review[_-]{0,2}(?:item|card|body|author|entry)|comment|testimonial|(?<![a-z])histogram|distribution|filter/i;
/** In runs. */
const PAIR_REACH = 3;
/** In characters. */
const MAX_NOTICE = 40;

function isOneOfReviews(box: Element): boolean {
  return /(?<!\S)review(?!\S)/i.test(namesOf(box)) && twinsOf(box).length > 0;
}

function isBeside(node: Node, figures: Figure[], page: Page): boolean {
  return figures.some((other) => Math.abs(runAt(other.node, page) - runAt(node, page)) <= PAIR_REACH);
}

function isCalledMean(node: Node, page: Page): boolean {
  const place = runAt(node, page);
  const runs = runsOf(page).slice(Math.max(0, place - 1), place + 1);
  return runs.some(({ text }) => lexiconOf(page).has("meanRating", text.slice(0, 80)));
}

const gradingsOf = perPage((page: Page): Figure[] => {
  const { ratings, counts } = figuresOf(page);
  const subject = { name: headingTextOf(page), counts: counts.map(({ node }) => node) };
  return ratings.filter((rating) => isGrading(rating, subject, page));
});

function figureSignals(partners: "ratings" | "counts"): Record<string, Signal> {
  return {
    ...placeSignals,
    againstMarkup,
    /** "4.5 out of 5", "87 reviews". */
    explicit: noted(2),
    /** It is called an average, or "based on". */
    mean: atNode(
      3,
      ({ node, raw }, { page }) => lexiconOf(page).has("meanRating", raw ?? "") || isCalledMean(node, page),
    ),
    /** A score and a count stand together. */
    paired: atNode(1.5, ({ node }, { page }) => isBeside(node, figuresOf(page)[partners], page)),
    /** It is part of one customer's review. */
    single: atNode(
      -4,
      ({ node }, { page }) =>
        isNamed(node, SINGLE_NAME, page, "far") || boxesOf(node, page, "mid").some(isOneOfReviews),
    ),
  };
}

/** A shop shows its own score on every page, often nearer to a product's title than that product's is. */
const shopSignals: Record<string, Signal> = {
  ofShop: atNode(-11, ({ node }, { page }) => isSaidOfShop(node, page)),
  inBadge: atNode(-10, ({ node }, { page }) => isInBadge(node, page)),
  besidePictureLink: atNode(-3, ({ node }, { page }) => isBesidePictureLink(node, page)),
};

/** Whether markup counts one review while the page says that there is none. Some templates fill one in for search engines. */
const hasMadeUpReview = perPage((page: Page): boolean => {
  const counts = mainItems(page, PRODUCT_TYPES).flatMap((item) =>
    ["reviewCount", "ratingCount"].flatMap((key) => at(item, "aggregateRating", key)),
  );
  if (counts.length === 0 || counts.some(({ text }) => text !== "1")) return false;
  const lexicon = lexiconOf(page);
  const saysNone = ({ text, node }: Run): boolean =>
    text.length <= MAX_NOTICE &&
    lexicon.has("reviews", text) &&
    (/(?<![\d.,])0(?![\d.,])/.test(text) || lexicon.has("negation", text)) &&
    !isForeign(node, page);
  return runsInReach(page).some(saysNone) && !figuresOf(page).counts.some(({ text }) => /^\D*1\D*$/.test(text));
});

const madeUp: Signal = ofValue(-7, (pool, { page }) => isStated(pool) && hasMadeUpReview(page));

const common: Model = { trustsMarkup: true, priors: { PAGE: -1.5 }, ceilings: { shown: 0.97, stated: 0.99 } };

/** A business's score is its own wherever it was given. */
export const businessRatingModel: Model = {
  find: (page: Page): Figure[] => figuresOf(page).ratings,
  ...common,
  ...cautious,
  signals: {
    ...figureSignals("counts"),
    /** It grades one quality, or is a measure. */
    grading: atNode(-7, ({ node }, { page }) => gradingsOf(page).some((one) => one.node === node)),
    /** Beside such a grade, a score with no caption and no count may be anyone's. */
    byGrading: atNode(-4, ({ node, raw }, { page }) => {
      if (!isBeside(node, gradingsOf(page), page) || isBeside(node, figuresOf(page).counts, page)) return false;
      return captionOfScore({ node, text: raw ?? "" }, page) === undefined;
    }),
    /** It is a bare score beside others, as in a control for giving one. */
    inScale: atNode(-3, ({ node, raw, signals: own }, { page }) => {
      const others = figuresOf(page).ratings.filter(({ text, signals }) => !signals.explicit && text !== raw);
      return !own?.explicit && isBeside(node, others, page);
    }),
    /** Stars are drawn before anyone has given them, too. */
    unrated: atNode(-7, ({ node }, { page }) => {
      const { counts } = figuresOf(page);
      return counts.every(({ text }) => !/[1-9]/.test(text)) && isBeside(node, counts, page);
    }),
  },
};

export const ratingModel: Model = {
  ...businessRatingModel,
  ...common,
  signals: { ...businessRatingModel.signals, ...shopSignals, madeUp },
};

export const reviewCountModel: Model = {
  find: (page: Page): Figure[] => figuresOf(page).counts,
  ...common,
  signals: { ...figureSignals("ratings"), ...shopSignals, madeUp },
};
