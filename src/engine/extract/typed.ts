import type { Page } from "../page/html/page.ts";
import type { PageValues } from "../page-types/generated/values.ts";
import type { PageType } from "../page-types/index.ts";
import { type ExtractOptions, extract as extractUntyped } from "./extract.ts";
import type { Extraction, Values } from "./extraction.ts";

/** A page type's own fields and `Custom`. Where the type is known only at run time, any name may be a field. */
type ValuesFor<Type extends PageType, Custom, Any = Type> = Type extends unknown
  ? [Any] extends [Type]
    ? PageValues[Type] & Custom
    : Values
  : never;

/** The values of a page, with the evidence for each. */
export function extract<Type extends PageType>(
  page: Page,
  options: ExtractOptions & { pageType: Type; attributes?: never; schemas?: never },
): Extraction<ValuesFor<Type, unknown>>;
/** Attributes and schemas may bring fields of any name. */
export function extract<Type extends PageType>(
  page: Page,
  options: ExtractOptions & { pageType: Type },
): Extraction<ValuesFor<Type, Values>>;
export function extract(page: Page, options: ExtractOptions): Extraction<unknown> {
  return extractUntyped(page, options);
}
