import type { Page } from "../../page/html/page.ts";
import type { BuiltInType } from "../../page-types/index.ts";
import { extract } from "../extract.ts";
import type { Extraction } from "../extraction.ts";
import { detectPageType } from "./index.ts";

/** Reads a page as the type that it seems to be. The values are those that naming that type gives. */
export function extractDetected(page: Page, minConfidence?: number): Extraction & { pageType: BuiltInType } {
  const { pageType, confidence } = detectPageType(page);
  return { pageType, ...extract(page, { pageType, minConfidence }), pageTypeConfidence: confidence };
}
