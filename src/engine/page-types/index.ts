import type { Values } from "../values/json.ts";
import { article } from "./article/definition.ts";
import { bestseller } from "./bestseller/definition.ts";
import type { Definition } from "./definition.ts";
import { document } from "./document/definition.ts";
import { event } from "./event/definition.ts";
import { jobPosting } from "./job-posting/definition.ts";
import { linkList } from "./link-list/definition.ts";
import { localBusiness } from "./local-business/definition.ts";
import { product } from "./product/definition.ts";
import { productList } from "./product-list/definition.ts";
import { recipe } from "./recipe/definition.ts";
import { serp } from "./serp/definition.ts";
import { dataFor, type RecordShape, shapeFor, type TemplateField, templateFor } from "./shapes.ts";

export { PINNABLE_SOURCES, VALUE_TYPES } from "../schema/attribute.ts";
export { AVAILABILITIES } from "../values/availability.ts";
export type { RecordShape, Shape, TemplateField } from "./shapes.ts";

const DEFINITIONS = {
  PRODUCT: product,
  PRODUCT_LIST: productList,
  SERP: serp,
  ARTICLE: article,
  JOB_POSTING: jobPosting,
  BESTSELLER: bestseller,
  RECIPE: recipe,
  EVENT: event,
  LOCAL_BUSINESS: localBusiness,
  LINK_LIST: linkList,
  DOCUMENT: document,
};

export type PageType = keyof typeof DEFINITIONS;

export const PAGE_TYPES = Object.keys(DEFINITIONS) as PageType[];

/** A type, or AUTO to have it told from the page. */
export type AskedType = PageType | "AUTO";

export function definitionOf(pageType: PageType): Definition {
  if (!Object.hasOwn(DEFINITIONS, pageType)) {
    throw new TypeError(`Unknown page type "${pageType}". Use one of ${PAGE_TYPES.join(", ")}.`);
  }
  return DEFINITIONS[pageType];
}

/** The fields of `values`. A column has the type of its whole list. */
export function templateOf(pageType: PageType): TemplateField[] {
  return templateFor(definitionOf(pageType));
}

/** The shape of the typed result. */
export function dataShapeOf(pageType: PageType): RecordShape {
  return shapeFor(definitionOf(pageType));
}

/** The typed result: rows as records, decimals as strings, a missing list as []. */
export function dataOf(pageType: PageType, values: Values): Values {
  return dataFor(definitionOf(pageType), values);
}
