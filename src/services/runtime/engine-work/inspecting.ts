import { detectPageType } from "../../../engine/extract/detect/index.ts";
import { extract } from "../../../engine/extract/extract.ts";
import { hasPrograms, needsRendering } from "../../../engine/extract/gate/shell.ts";
import { signOfMoreRows } from "../../../engine/extract/rows/more-rows.ts";
import { parsePage } from "../../../engine/page/html/page.ts";
import { runsOf } from "../../../engine/page/visible/runs.ts";
import type { TypeSpec } from "../../../engine/page-types/index.ts";
import { type Fingerprint, layoutOf, sameLayout } from "../../../engine/schema/fingerprint.ts";

export interface Inspection {
  fingerprint: Fingerprint;
  /** The place of its layout among the known ones, or -1. */
  known: number;
  /** The type that it was read as. */
  pageType: TypeSpec;
  isShell: boolean;
  hasMoreRows: boolean;
  /** It runs scripts, and lacks its price or most of its fields. */
  isIncomplete: boolean;
  /** How many values and cells it gives. */
  valueCount: number;
  textLength: number;
}

/** In percent. */
const LEAST_COMPLETENESS = 33;

/** What a fetched page says of whether its scripts would add to it. */
export function inspect(request: {
  body: Uint8Array;
  url: string;
  contentType?: string | undefined;
  pageType: TypeSpec | undefined;
  layouts: Fingerprint[];
}): Inspection {
  const page = parsePage(request.body, request);
  const pageType = request.pageType ?? detectPageType(page).pageType;
  const { values, qualityScore } = extract(page, { pageType });
  const lacksValues = values.price === null || qualityScore.completeness < LEAST_COMPLETENESS;
  return {
    fingerprint: layoutOf(page),
    known: request.layouts.findIndex((layout) => sameLayout(layout, layoutOf(page))),
    pageType,
    isShell: needsRendering(page),
    hasMoreRows: signOfMoreRows(page, pageType, values) !== undefined,
    isIncomplete: lacksValues && hasPrograms(page),
    valueCount: Object.values(values)
      .flat()
      .filter((value) => value !== null).length,
    textLength: runsOf(page).reduce((length, { text }) => length + text.length, 0),
  };
}
