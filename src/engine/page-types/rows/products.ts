import type { Raw, RawRow } from "../../fields/field.ts";
import { URL_ATTRIBUTES } from "../../fields/url-kinds.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { localeOf } from "../../page/locale.ts";
import { namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { parseAvailability } from "../../values/availability.ts";
import { parseRating } from "../../values/rating.ts";
import { countIn } from "../product/review-figures.ts";
import { isGrading } from "../product/review-subjects.ts";
import { BRAND_NAME, STAR, STOCK_STEM } from "../product/words.ts";
import type { Row } from "./bounds.ts";
import { addressCell, attributesOf, elementsBeside, innermostNamed } from "./cells.ts";
import { findRows } from "./finder.ts";
import { PRODUCT_ROW, PRODUCT_SERIES } from "./priors.ts";
import { priceCell } from "./row-price.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { nodesIn, surveyOf } from "./survey.ts";
import { textsBeside } from "./traits.ts";
import { RATING_NAME, REVIEWS_NAME, SUMMARY_NAME } from "./words.ts";

/** In characters. */
const MAX_LABEL = 60;
const BARE_COUNT = /^\(?\d[\d., \u00a0]{0,8}k?\+?\)?$/i;
const SCORE = /^[0-5][.,]\d\d?$/;
/** With no word of stars, "1 of 5" counts pictures and "Size 4.5/5" is a size. */
const SPOKEN_SCORE = /[★☆]|out of|review|score|average|stjern|^(?!.*\bsizes?\b).*\d[.,]\d/i;
const ORNAMENT = /badge|icon|logo|sprite|swatch|flag|star|rating/i;

const PRODUCT_RECORD: RecordForm = {
  columns: {
    title: "title",
    url: "url",
    price: "price",
    currency: "currency",
    brand: "brand",
    images: "image",
    sku: "sku",
  },
  required: ["price"],
};

function isNamed(node: Node, name: RegExp): boolean {
  return nearestBoxes(node, 2).some((element) => name.test(namesOf(element)));
}

function isRating(node: Node, page: Page): boolean {
  const text = lineOf(node);
  if (SCORE.test(text)) return isNamed(node, RATING_NAME);
  const isWorded = /\p{L}|[★☆]|[.,]\d/u.test(text) && !text.includes("%");
  const best = isWorded ? parseRating(text, localeOf(page))?.best : undefined;
  if (best === undefined) return false;
  return isNamed(node, RATING_NAME) || (best === 5 && (STAR.test(text) || SPOKEN_SCORE.test(text)));
}

/** A count that does not say what it counts is named so, or is the next thing after the rating. */
function bareCountAmong(texts: Node[], rating: Node | undefined): Node | undefined {
  const isCount = (node: Node): boolean => BARE_COUNT.test(lineOf(node)) && !/[.,]\d\d?\)?$/.test(lineOf(node));
  const afterRating = rating && texts.find((node) => node.order > rating.order && !SCORE.test(lineOf(node)));
  return texts.find((node) => isCount(node) && (node === afterRating || isNamedCount(node)));
}

function isNamedCount(node: Node): boolean {
  return isNamed(node, REVIEWS_NAME) && (lineOf(node).startsWith("(") || isNamed(node, /count|total|num/i));
}

function pictureCell(row: Row, page: Page): Raw[] {
  const isOrnament = (picture: Element): boolean =>
    ORNAMENT.test(namesOf(picture)) || Number.parseInt(picture.attribute("width") ?? "", 10) < 40;
  const picture = nodesIn(surveyOf(page).pictures, row).find((one) => !isOrnament(one));
  return picture ? attributesOf(picture, URL_ATTRIBUTES).map((node) => ({ node })) : [];
}

function cellOf(node: Node | undefined): Raw[] {
  return node ? [{ node }] : [];
}

export function brandAmong(elements: Element[]): Raw[] {
  return cellOf(innermostNamed(elements, BRAND_NAME).find((element) => lineOf(element).length <= MAX_LABEL));
}

function productIn(row: Row, page: Page): RawRow {
  const elements = elementsBeside(row, page);
  const texts = textsBeside(row, page).filter(({ data }) => data.trim().length <= MAX_LABEL);
  const spoken = elements.flatMap((element) => attributesOf(element, ["aria-label", "title", "alt"]));
  const labels = [...texts, ...spoken].filter((node) => lineOf(node).length <= MAX_LABEL && /[\d★]/.test(lineOf(node)));
  const counts = texts.filter((node) => countIn(lineOf(node), page) !== undefined);
  const subject = { name: row.lead.title.text, counts };
  const rating = labels.find((node) => isRating(node, page) && !isGrading({ node, text: lineOf(node) }, subject, page));
  const stock = texts.find((node) => STOCK_STEM.test(node.data) && parseAvailability(node.data));
  const cells = {
    title: [row.lead.title],
    url: addressCell(row, page),
    price: priceCell(row, page),
    brand: brandAmong(elements),
    rating: cellOf(rating),
    review_count: cellOf(counts[0] ?? bareCountAmong(texts, rating)),
    availability: cellOf(stock),
    description: cellOf(innermostNamed(elements, SUMMARY_NAME)[0]),
    images: pictureCell(row, page),
    sku: [row.element, ...elements].flatMap((element) => attributesOf(element, ["data-sku"])).map((node) => ({ node })),
  };
  return { element: row.element, cells };
}

export function shownProducts(page: Page): RawRow[] {
  const rows = findRows(page, { series: PRODUCT_SERIES, row: PRODUCT_ROW, substance: "priced" });
  return rows.length > 0 ? rows.map((row) => productIn(row, page)) : rowsInState(page, PRODUCT_RECORD);
}
