import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { findItems, itemsOf } from "../../page/structured/index.ts";
import { type Item, isA, itemsAt, literalAt, valuesOf } from "../../page/structured/item.ts";
import { ownTitlesOf } from "../../page/titles.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { ofPage, type PageContext, type PageSignal } from "../../scoring/model.ts";
import type { Definition } from "../definition.ts";
import { captionsOf } from "./captions.ts";

const topItemsOf = perPage((page: Page): Item[] =>
  itemsOf(page).flatMap((item) => [item, ...itemsAt(item, "mainEntity")]),
);

/** What the social preview calls the page, in lower case. */
export function socialTypeOf(page: Page): string {
  return (
    topItemsOf(page)
      .map((item) => literalAt(item, "og:type")?.text.toLowerCase())
      .find(Boolean) ?? ""
  );
}

/** Several items with different names are teasers. A product without an offer may be the subject of a review. */
export function isMarkedUpAs(type: string, page: Page): boolean {
  const own = topItemsOf(page).filter(
    (item) => isA(item, type) && (type !== "Product" || valuesOf(item, "offers").length > 0),
  );
  const names = own.map(
    (item) => (literalAt(item, "headline") ?? literalAt(item, "title") ?? literalAt(item, "name"))?.text,
  );
  return own.length > 0 && new Set(names.filter(Boolean)).size <= 1;
}

/**
 * Whether a page is of a type, by its markup alone. Any item of a `fitting` schema.org type speaks for it, and a main
 * item of a `foreign` type against it.
 */
export function markupTypeSignals(fitting: string[], foreign: string[]): Record<string, PageSignal> {
  return {
    /** Someone named the type, and is mostly right. */
    base: ofPage(2.5, () => true),
    /** A trail is a list too, and any page has one. */
    fittingMarkup: ofPage(5, ({ page }) =>
      fitting.some((type) => findItems(page, type).some((item) => !isA(item, "BreadcrumbList"))),
    ),
    fittingPreview: ofPage(3, ({ page }) => fitting.some((type) => socialTypeOf(page).includes(type.toLowerCase()))),
    foreignMarkup: ofPage(-4.5, ({ page }) => foreign.some((type) => isMarkedUpAs(type, page))),
  };
}

/** Only a detection that is this sure speaks against the type that a person named. */
const PLAINLY = 0.97;

/** With no type named, the page would surely be taken for one of these. */
export function plainlyOf(...types: string[]): PageSignal {
  return ofPage(-4, ({ likelihoodOf }) => types.some((type) => likelihoodOf(type) >= PLAINLY));
}

/** What shows a page without markup to be of a type. */
interface Signs {
  pageType: string;
  /** The fields that other pages lack. */
  fields: string[];
  /** Captions, headings and buttons outside the menus, and words of the page's title. */
  labels: Meaning[];
  titleWords: Meaning[];
  /** In the page's address, or the names of the boxes around its headline. */
  names: RegExp;
}

/** In characters: a text of this length would have shown what it is. */
const TELLING_LENGTH = 250;

/** In log-odds: how much of the detection's doubt each sign makes up for. */
const SIGN = 3;
/** In signs: what a caption or a button of the type counts for. */
const LABEL = 2;

function hasLabel({ labels }: Signs, { page }: PageContext): boolean {
  return captionsOf(page).some(
    ({ caption, node }) => labels.some((one) => lexiconOf(page).is(one, caption)) && !isChrome(node, page),
  );
}

/** The signs that pages of other types have too. */
function countSigns({ fields, titleWords, names }: Signs, { page, valuesOf }: PageContext): number {
  const [lexicon, headline] = [lexiconOf(page), headlineOf(page)];
  const titles = [...ownTitlesOf(page), headline ? lineOf(headline) : ""].join(" ");
  const isNamed = names.test(`${page.url} ${headline && lineageOf(headline).map(namesOf)}`);
  const found = fields.filter((field) => (valuesOf(field)[0]?.pageConfidence ?? 0) >= 0.5).length;
  // An article has a date, and a product a price.
  const byChance =
    /article|product/.test(socialTypeOf(page)) || ["Article", "Product"].some((type) => isMarkedUpAs(type, page));
  return (
    Number(isNamed) +
    Number(titleWords.some((word) => lexicon.has(word, titles))) +
    Math.max(0, found - Number(byChance))
  );
}

/** A definition whose pages are known by what they show too. The more a page is like another type, the more it needs. */
export function withSigns(definition: Definition, signs: Signs): Definition {
  const fewSigns = ofPage(-4, (context) => {
    const count = countSigns(signs, context) + (hasLabel(signs, context) ? LABEL : 0);
    const doubt = -Math.log(context.likelihoodOf(signs.pageType)) - SIGN * count;
    const telling = Math.min(1, textOfRuns(runsOf(context.page)).length / TELLING_LENGTH) ** 2;
    return telling * Math.max(Number(count === 0), Math.min(1, doubt / (2 * SIGN)));
  });
  const fields = definition.fields.map((field) =>
    signs.fields.includes(("partOf" in field && field.partOf) || field.name) ? { ...field, showsType: true } : field,
  );
  return { ...definition, fields, typeSignals: { ...definition.typeSignals, fewSigns } };
}

export const LIST_PAGES = ["CollectionPage", "SearchResultsPage"];

export const listTypeSignals: Record<string, PageSignal> = markupTypeSignals(
  ["ItemList", "AggregateOffer", ...LIST_PAGES],
  ["Product", "JobPosting", "Recipe", "NewsArticle"],
);
