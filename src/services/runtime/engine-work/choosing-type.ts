// The three ways to a page's type.
import { surveyPage, type Visit } from "../../../engine/crawl/survey.ts";
import { judgePage } from "../../../engine/crawl/wanted-type.ts";
import { detectPageType, likenessTo } from "../../../engine/extract/detect/index.ts";
import { detectOwnType } from "../../../engine/extract/detect/own-types.ts";
import type { Page } from "../../../engine/page/html/page.ts";
import { nameOf, type PageType, type TypeSpec } from "../../../engine/page-types/index.ts";
import type { SchemaInForce } from "../../../engine/schema/schema.ts";

export type TypeChoice =
  /** With no type, the page is only gated. `confidence` is null unless an earlier reading found the type. */
  | { by: "name"; pageType: PageType | null; confidence: number | null }
  | { by: "detection" }
  /** A page that has waited for its site's schema keeps the type under which the crawl has `counted` it. */
  | { by: "crawl"; wanted: readonly PageType[]; counted: PageType | undefined };

export interface ChosenType {
  pageType: PageType | null | undefined;
  confidence: number | null;
  /** Of a crawl's page. */
  visit?: Visit;
}

/** The types that the page may be of, by name. */
type Types = Partial<Record<PageType, { spec: TypeSpec; schemas: SchemaInForce[] }>>;

function schemasIn(types: Types): (pageType: PageType) => SchemaInForce[] {
  return (pageType) => types[pageType]?.schemas ?? [];
}

export function chooseType(page: Page, choice: TypeChoice, types: Types): ChosenType {
  if (choice.by === "name") return choice;
  return choice.by === "detection" ? detect(page, types) : survey(page, choice, types);
}

/** A custom type needs a layout that fits. */
function detect(page: Page, types: Types): ChosenType {
  const detected = detectPageType(page, schemasIn(types));
  const fitting = Object.values(types).flatMap((type) =>
    type && typeof type.spec !== "string" && likenessTo(type.schemas, page) > 0 ? type.spec : [],
  );
  const own = detectOwnType(page, detected.pageType, fitting, schemasIn(types));
  return own ? { pageType: nameOf(own.declaration), confidence: own.confidence } : detected;
}

/** Tells where a crawl's page leads, and whether it is of a wanted type. */
function survey(page: Page, { wanted, counted }: Extract<TypeChoice, { by: "crawl" }>, types: Types): ChosenType {
  const specs = wanted.flatMap((pageType) => types[pageType]?.spec ?? []);
  const visit = { finalUrl: page.url, ...surveyPage(page), ...judgePage(page, specs, schemasIn(types)) };
  const pageType = counted ?? visit.wanted;
  return { pageType, confidence: visit.confidence, visit: { ...visit, wanted: pageType } };
}
