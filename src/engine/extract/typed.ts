import type { Page } from "../page/html/page.ts";
import type { PageValues } from "../page-types/generated/values.ts";
import type { BuiltInType, TypeSpec } from "../page-types/index.ts";
import { extractDetected } from "./detect/auto.ts";
import { type ExtractOptions, extract as extractUntyped } from "./extract.ts";
import type { Extraction, Values } from "./extraction.ts";

/** A page type's own fields and `Custom`. Where the type is known only at run time, any name may be a field. */
type ValuesFor<Type extends BuiltInType, Custom, Any = Type> = Type extends unknown
  ? [Any] extends [Type]
    ? PageValues[Type] & Custom
    : Values
  : never;

/** Checking `pageType` tells the compiler which fields `values` has. */
export type DetectedExtraction = {
  [Type in BuiltInType]: Extraction<PageValues[Type]> & { pageType: Type };
}[BuiltInType];

/** Attributes and schemas belong to one type, so they need it named. */
type AutoOptions = { pageType: "AUTO"; minConfidence?: number; attributes?: never; schemas?: never };

/** Tells the page's type, and reads it as that. */
export function extract(page: Page, options: AutoOptions): DetectedExtraction;
/** The values of a page, with the evidence for each. */
export function extract<Type extends BuiltInType>(
  page: Page,
  options: ExtractOptions & { pageType: Type; attributes?: never; schemas?: never },
): Extraction<ValuesFor<Type, unknown>>;
/** Attributes and schemas may bring fields of any name. */
export function extract<Type extends BuiltInType>(
  page: Page,
  options: ExtractOptions & { pageType: Type },
): Extraction<ValuesFor<Type, Values>>;
/** Reads the page as a type of your own. */
export function extract(page: Page, options: ExtractOptions & { pageType: TypeSpec }): Extraction;
export function extract(page: Page, options: ExtractOptions | AutoOptions): Extraction<unknown> {
  if (options.pageType !== "AUTO") return extractUntyped(page, options);
  if (options.attributes || options.schemas)
    throw new TypeError("Attributes and schemas belong to one page type. Name it in place of AUTO.");
  return extractDetected(page, options.minConfidence);
}
