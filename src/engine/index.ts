export type { ExtractOptions } from "./extract/extract.ts";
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
export { parseDocument } from "./extract/gate/text-file.ts";
export { type DetectedExtraction, extract } from "./extract/typed.ts";
export { type Discovery, discover, teachFrom } from "./learn/attributes.ts";
export type { Example } from "./learn/labels/example-fields.ts";
export type { Unlearnt } from "./learn/labels/example-labels.ts";
export { type Page, PageTooLargeError, parsePage } from "./page/html/page.ts";
export { structuredData } from "./page/structured/index.ts";
export { PRESETS } from "./page-types/custom/presets.ts";
export type { Availability, PageValues } from "./page-types/generated/values.ts";
export {
  type AskedType,
  type BuiltInType as PageType,
  dataOf,
  type FieldDeclaration,
  type FieldKind,
  PAGE_TYPES,
  type TemplateField,
  type TypeDeclaration,
  templateOf,
} from "./page-types/index.ts";
export type { Attribute, AttributeOrigin, Selector, SelectorLanguage, ValueType } from "./schema/attribute.ts";
export { type Fingerprint, layoutOf, sameLayout } from "./schema/fingerprint.ts";
export { WorkBudgetError } from "./selectors/xpath/budget.ts";
export { SelectorError, select } from "./selectors/xpath/index.ts";
