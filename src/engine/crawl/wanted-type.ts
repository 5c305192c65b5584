import { type Detection, detectPageType, likenessTo } from "../extract/detect/index.ts";
import { extract } from "../extract/extract.ts";
import type { Page } from "../page/html/page.ts";
import { type BuiltInType, nameOf, type PageType, type TypeDeclaration, type TypeSpec } from "../page-types/index.ts";
import type { Schema } from "../schema/schema.ts";
import { isDated } from "./patterns.ts";

export interface Verdict {
  /** Undefined for a page that only leads the way. */
  wanted: PageType | undefined;
  confidence: number;
  isList: boolean;
}

const LISTS: readonly BuiltInType[] = ["PRODUCT_LIST", "LINK_LIST", "SERP", "BESTSELLER"];

/** No detector knows a custom type, so the page is read as one: it must seem to be of it, and have half its fields. */
function fitOf(page: Page, declaration: TypeDeclaration, schemas: Schema[]): number {
  const { pageTypeConfidence, values } = extract(page, { pageType: declaration });
  const found = declaration.fields.filter(({ name }) => [values[name] ?? []].flat().length > 0);
  return Math.max(
    likenessTo(schemas, page),
    Math.min(pageTypeConfidence, found.length / (declaration.fields.length || 1)),
  );
}

/** A month or a day of an archive has a date for its address and its heading, and so passes for an article or an event. */
function isCalendar({ url }: Page, { pageType, confidence }: Detection): boolean {
  return ["ARTICLE", "EVENT", "DOCUMENT"].includes(pageType) && confidence < 0.9 && isDated(new URL(url));
}

/** Which of the wanted types a page is of, if any. A custom type goes before the built-in one that the page also fits. */
export function judgePage(
  page: Page,
  types: readonly TypeSpec[],
  schemasOf: (pageType: PageType) => Schema[] = () => [],
): Verdict {
  const detected = detectPageType(page, schemasOf);
  const { confidence } = detected;
  const pageType = isCalendar(page, detected) ? "LINK_LIST" : detected.pageType;
  const isList = LISTS.includes(pageType);
  const [custom] = types
    .filter((type) => typeof type !== "string")
    .filter(({ base }) => (base ? base === pageType : !isList))
    .map((type) => ({ wanted: nameOf(type), confidence: fitOf(page, type, schemasOf(nameOf(type))), isList }))
    .sort((a, b) => b.confidence - a.confidence);
  if (custom && custom.confidence >= 0.5) return custom;
  return { wanted: types.includes(pageType) ? pageType : undefined, confidence, isList };
}
