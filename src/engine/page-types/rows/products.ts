import type { Raw } from "../../fields/field.ts";
import { image } from "../../fields/url-kinds.ts";
import type { Element, Text } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { namesOf, nameWordsOf } from "../../page/visible/names.ts";
import { sourcesOf } from "../../page/visible/pictures.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { mayStateStock } from "../../values/availability.ts";
import { UNLABELLED } from "../common/signals.ts";
import type { ShownRow } from "../definition.ts";
import { stockKind, stockSignals } from "../product/availability.ts";
import { isCalledBrand } from "../product/brand-finder.ts";
import { DECIMAL, MEASURE, SHAPE } from "../product/codes.ts";
import { isCalledSku } from "../product/sku.ts";
import { statedIn } from "../product/topics.ts";
import type { Row } from "./bounds.ts";
import { attributesOf, cellsUnder, elementsBeside, innermostNamed, MAX_LABEL, runsOfRow } from "./cells.ts";
import { type FoundRow, findRows } from "./finder.ts";
import { SUMMARY_NAME } from "./names.ts";
import { PRODUCT_ROW, PRODUCT_SERIES } from "./priors.ts";
import { currencyModelFor, priceCells, priceModel } from "./row-price.ts";
import { ratingModel, reviewCells, reviewCountModel } from "./row-reviews.ts";
import { textsBeside } from "./signals.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { addressCell, addressModel, titleCell, titleModel } from "./titles.ts";
import { nodesIn, visiblePartsOf } from "./visible-parts.ts";

/** In pixels. */
const MIN_PICTURE = 40;
const MAX_CANDIDATES = 3;
const DECORATION = /badge|icon|logo|sprite|swatch|flag|star(?!t)|rating/i;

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

function pictureCell(row: Row, page: Page): Raw[] {
  const isDecoration = (picture: Element): boolean =>
    DECORATION.test(namesOf(picture)) || Number.parseInt(picture.attribute("width") ?? "", 10) < MIN_PICTURE;
  const picture = nodesIn(visiblePartsOf(page).pictures, row).find((one) => !isDecoration(one));
  const source =
    picture && sourcesOf(picture).find(({ address }) => image.read(address, page, false).status === "VALID");
  return source ? [{ node: source.node, text: source.address }] : [];
}

/** Candidates of which nothing is known but their order. */
function inOrder(nodes: Raw["node"][]): Raw[] {
  return nodes.slice(0, MAX_CANDIDATES).map((node, at) => ({ node, signals: { later: at > 0 } }));
}

export const inOrderModel: Model = { priors: { PAGE: 5.3 }, signals: { later: noted(-2) }, ceilings: UNLABELLED };

export function brandAmong(elements: Element[]): Raw[] {
  return inOrder(innermostNamed(elements, isCalledBrand).filter((element) => lineOf(element).length <= MAX_LABEL));
}

function stockAmong(texts: Text[], page: Page): Raw[] {
  const notices = texts.filter((text) => mayStateStock(lineOf(text), lexiconOf(page)));
  return inOrder(notices.filter((text) => stockKind.read(lineOf(text), page, false).status === "VALID"));
}

/** The codes that a row carries, captions or names as its SKU, or has in a table's column of codes. */
function skusIn(row: Row, elements: Element[], page: Page): Raw[] {
  const carried = [row.element, ...elements].flatMap((element) => attributesOf(element, ["data-sku"]));
  if (carried.length > 0) return inOrder(carried);
  const shown = [
    ...statedIn(runsOfRow(row, page), page).filter(({ topic }) => topic === "sku"),
    ...[...innermostNamed(elements, isCalledSku), ...cellsUnder(["skuCaption", "codeCaption"], elements, page)].map(
      (node) => ({ node, text: lineOf(node) }),
    ),
  ].filter(({ text }) => SHAPE.test(text) && !MEASURE.test(text) && !DECIMAL.test(text));
  return shown.slice(0, MAX_CANDIDATES).map(({ node, text }) => ({ node, text }));
}

function productIn(row: FoundRow, price: Finding[], page: Page): ShownRow {
  const elements = elementsBeside(row, page);
  const texts = textsBeside(row, page).filter((text) => lineOf(text).length <= MAX_LABEL);
  const cells = {
    title: titleCell(row, page),
    url: addressCell(row, page),
    price,
    brand: [...brandAmong(elements), ...inOrder(cellsUnder(["brandCaption", "makerCaption"], elements, page))],
    ...reviewCells(row, texts, elements, page),
    availability: stockAmong(texts, page),
    description: inOrder(innermostNamed(elements, (one) => SUMMARY_NAME.test(nameWordsOf(one)))),
    images: pictureCell(row, page),
    sku: skusIn(row, elements, page),
  };
  return { element: row.element, confidence: row.confidence, cells };
}

export function shownProducts(page: Page): ShownRow[] {
  const rows = findRows(page, { series: PRODUCT_SERIES, row: PRODUCT_ROW, usualCell: "priced" });
  if (rows.length === 0) return rowsInState(page, PRODUCT_RECORD);
  const prices = priceCells(rows, page);
  return rows.map((row, at) => productIn(row, prices[at] ?? [], page));
}

export const productCellModels: Record<string, Model> = {
  title: titleModel,
  url: addressModel,
  price: priceModel,
  currency: currencyModelFor("price"),
  brand: inOrderModel,
  rating: ratingModel,
  review_count: reviewCountModel,
  availability: { ...inOrderModel, signals: { ...inOrderModel.signals, ...stockSignals } },
  description: inOrderModel,
  sku: inOrderModel,
};
