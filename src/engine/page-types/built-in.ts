import { article } from "./article/definition.ts";
import { bestseller } from "./bestseller/definition.ts";
import { document } from "./document/definition.ts";
import { event } from "./event/definition.ts";
import { jobPosting } from "./job-posting/definition.ts";
import { linkList } from "./link-list/definition.ts";
import { localBusiness } from "./local-business/definition.ts";
import { product } from "./product/definition.ts";
import { productList } from "./product-list/definition.ts";
import { recipe } from "./recipe/definition.ts";
import { serp } from "./serp/definition.ts";

export const BUILT_IN = {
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

export type BuiltInType = keyof typeof BUILT_IN;

export const PAGE_TYPES = Object.keys(BUILT_IN) as BuiltInType[];

export function isBuiltIn(name: string): name is BuiltInType {
  return Object.hasOwn(BUILT_IN, name);
}
