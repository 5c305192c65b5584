export { extract } from "./extract/extract.ts";
export type {
  Conflict,
  Evidence,
  Extraction,
  FieldStatus,
  Json,
  QualityScore,
  Source,
  Values,
} from "./extract/extraction.ts";
export { type Discovery, discover, type Example, teachFrom, type Unlearnt } from "./learn/discovery/index.ts";
export { type Page, PageTooLargeError, parsePage } from "./page/html/page.ts";
export { structuredData } from "./page/structured/index.ts";
export { dataOf, PAGE_TYPES, type PageType, type TemplateField, templateOf } from "./page-types/index.ts";
export type { Attribute, AttributeOrigin, Selector, SelectorLanguage, ValueType } from "./schema/attribute.ts";
export { type Layout, layoutOf, sameLayout } from "./schema/layouts.ts";
export { WorkBudgetError } from "./selectors/xpath/budget.ts";
export { SelectorError, select } from "./selectors/xpath/index.ts";
