import { type Detection, detectPageType } from "../extract/detect/index.ts";
import { detectOwnType, LIST_TYPES } from "../extract/detect/own-types.ts";
import type { Page } from "../page/html/page.ts";
import { nameOf, type PageType, type TypeSpec } from "../page-types/index.ts";
import type { SchemaInForce } from "../schema/schema.ts";
import { isDated } from "./patterns.ts";

export interface Verdict {
  /** Undefined for a page that only leads the way. */
  wanted: PageType | undefined;
  confidence: number;
  isList: boolean;
}

/** A month or a day of an archive has a date for its address and its heading, and so passes for an article or an event. */
function isCalendar({ url }: Page, { pageType, confidence }: Detection): boolean {
  return ["ARTICLE", "EVENT", "DOCUMENT"].includes(pageType) && confidence < 0.9 && isDated(new URL(url));
}

/** Which of the wanted types a page is of, if any. A custom type goes before the built-in one that the page also fits. */
export function judgePage(
  page: Page,
  types: readonly TypeSpec[],
  schemasOf: (pageType: PageType) => SchemaInForce[] = () => [],
): Verdict {
  const detected = detectPageType(page, schemasOf);
  const { confidence } = detected;
  const pageType = isCalendar(page, detected) ? "LINK_LIST" : detected.pageType;
  const isList = LIST_TYPES.includes(pageType);
  const declarations = types.filter((type) => typeof type !== "string");
  const own = detectOwnType(page, pageType, declarations, schemasOf);
  if (own) return { wanted: nameOf(own.declaration), confidence: own.confidence, isList };
  return { wanted: types.includes(pageType) ? pageType : undefined, confidence, isList };
}
