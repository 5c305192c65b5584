export type { Attribute, AttributeOrigin, Selector, SelectorLanguage, ValueType } from "./attribute.ts";
export { type Discovery, discover, type Example, teachFrom, type Unlearnt } from "./discovery/index.ts";
export { type Layout, layoutOf, sameLayout } from "./discovery/layouts.ts";
export { extract } from "./extract.ts";
export type { Conflict, Evidence, Extraction, FieldStatus, Json, QualityScore, Source, Values } from "./extraction.ts";
export { type Page, parsePage } from "./html/page.ts";
export { dataOf, PAGE_TYPES, type PageType, type TemplateField, templateOf } from "./page-types/index.ts";
export { structuredData } from "./structured/index.ts";
export { SelectorError, select } from "./xpath/index.ts";
