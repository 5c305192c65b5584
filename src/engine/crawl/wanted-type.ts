import { type Detection, detectPageType } from "../extract/detect/index.ts";
import { detectOwnType, LIST_TYPES } from "../extract/detect/own-types.ts";
import { extract } from "../extract/extract.ts";
import type { Page } from "../page/html/page.ts";
import { type BuiltInType, nameOf, PAGE_TYPES, type PageType, type TypeSpec } from "../page-types/index.ts";
import type { SchemaInForce } from "../schema/schema.ts";
import { isDated } from "./patterns.ts";

export interface Verdict {
  /** Undefined for a page that only leads the way. */
  wanted: PageType | undefined;
  confidence: number;
  isList: boolean;
}

const SURE = 0.9;
/** A firm's page on a job board has these, and the words of a job as well. */
const OF_ANY_PAGE = ["title", "description", "content"];

/** A month or a day of an archive has a date for its address and its heading, and so passes for an article or an event. */
function isCalendar({ url }: Page, { pageType }: Detection): boolean {
  return ["ARTICLE", "EVENT", "DOCUMENT"].includes(pageType) && isDated(new URL(url));
}

/** Where the detector is unsure, the page is read as a wanted type, which weighs more of what it shows. */
function secondOpinion(page: Page, types: readonly TypeSpec[], detected: Detection): Detection {
  if (detected.confidence >= SURE) return detected;
  if (isCalendar(page, detected)) return { ...detected, pageType: "LINK_LIST" };
  const readAs = (pageType: BuiltInType): Detection & { hasFacts: boolean } => {
    const { pageTypeConfidence: confidence, evidence } = extract(page, { pageType });
    const hasFacts = evidence.some(({ field, status }) => status === "VALID" && !OF_ANY_PAGE.includes(field));
    return { pageType, confidence, hasFacts };
  };
  const singles = PAGE_TYPES.filter(
    (type) => types.includes(type) && type !== "DOCUMENT" && !LIST_TYPES.includes(type),
  );
  if (singles.includes(detected.pageType)) {
    const { confidence } = readAs(detected.pageType);
    return confidence >= 0.5 ? detected : { pageType: "DOCUMENT", confidence: 1 - detected.confidence };
  }
  const mayBeOther = detected.pageType === "DOCUMENT" && detected.confidence < 0.5 && !types.includes("DOCUMENT");
  return (
    (mayBeOther ? singles.map(readAs).find((read) => read.hasFacts && read.confidence >= SURE) : undefined) ?? detected
  );
}

/** Which of the wanted types a page is of, if any. A custom type goes before the built-in one that the page also fits. */
export function judgePage(
  page: Page,
  types: readonly TypeSpec[],
  schemasOf: (pageType: PageType) => SchemaInForce[] = () => [],
): Verdict {
  const { pageType, confidence } = secondOpinion(page, types, detectPageType(page, schemasOf));
  const isList = LIST_TYPES.includes(pageType);
  const declarations = types.filter((type) => typeof type !== "string");
  const own = detectOwnType(page, pageType, declarations, schemasOf);
  if (own) return { wanted: nameOf(own.declaration), confidence: own.confidence, isList };
  return { wanted: types.includes(pageType) ? pageType : undefined, confidence, isList };
}
