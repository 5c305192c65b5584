// Checked by `npm run typecheck`, and never run.
import {
  type Attribute,
  dataOf,
  type Extraction,
  type ExtractOptions,
  extract,
  type Json,
  type Page,
  type PageType,
} from "../../../src/engine/index.ts";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function typeOf<Given>(value: Given): { is<Wanted>(proof: Same<Given, Wanted>): void };
declare const page: Page;
declare const attributes: Attribute[];
declare const pageType: PageType;
declare const options: ExtractOptions;

const product = extract(page, { pageType: "PRODUCT", minConfidence: 0.9 });
typeOf(product.values.price).is<number | null>(true);
typeOf(product.values.images).is<string[] | null>(true);
typeOf(product.values.variants?.[0]?.sku).is<string | null | undefined>(true);
// @ts-expect-error: a product has no such field.
product.values.prise;
// @ts-expect-error: no availability is spelt so.
product.values.availability === "IN_STOCK";

typeOf(extract(page, { pageType: "PRODUCT_LIST" }).values.price).is<(number | null)[] | null>(true);
typeOf(extract(page, { pageType: "DOCUMENT" }).values.tables?.[0]?.rows?.[0]?.Cost).is<string | null | undefined>(true);

// Custom fields stay within reach, as does every field of a type that is known only at run time.
typeOf(extract(page, { pageType: "PRODUCT", attributes }).values.price).is<number | null>(true);
typeOf(extract(page, { pageType: "PRODUCT", attributes }).values.isbn).is<Json | undefined>(true);
typeOf(extract(page, { pageType: "PRODUCT", schemas: [] }).values.isbn).is<Json | undefined>(true);
typeOf(extract(page, { pageType }).values.isbn).is<Json | undefined>(true);
typeOf(extract(page, options).values.isbn).is<Json | undefined>(true);

// AUTO says which type it read, and that tells the fields.
const found = extract(page, { pageType: "AUTO" });
if (found.pageType === "PRODUCT") typeOf(found.values.price).is<number | null>(true);
// @ts-expect-error: not every type has a price.
found.values.price;

// What is typed goes wherever the untyped went.
export const untyped: Extraction = product;
dataOf("PRODUCT", product.values);
