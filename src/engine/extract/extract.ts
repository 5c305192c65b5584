import type { Page } from "../page/html/page.ts";
import { type Answer, answerOf, rounded } from "./evidence.ts";
import type { Extraction } from "./extraction.ts";
import { qualityScoreOf } from "./quality-score.ts";
import { type PageReading, type ReadingOptions, readPage } from "./read-page.ts";
import { columnsOf, recordsOf, type TableAnswer } from "./rows/answers.ts";

export const DEFAULT_MIN_CONFIDENCE = 0.5;

export interface ExtractOptions extends ReadingOptions {
  /** A value with less confidence is null. */
  minConfidence?: number;
}

/** The values, evidence and scores of a page that has been read. */
export function extractionOf(
  { fields, tables, type }: PageReading,
  minConfidence = DEFAULT_MIN_CONFIDENCE,
): Extraction {
  const columns = tables.flatMap((table) => columnsOf(table, minConfidence));
  const answers: (Answer & Partial<TableAnswer>)[] = [
    ...columns,
    ...fields.map((one) => (one.records ? recordsOf(one, one.records, minConfidence) : answerOf(one, minConfidence))),
  ];
  return {
    // Object.fromEntries defines own properties, so a field may be called __proto__.
    values: Object.fromEntries(answers.map(({ field, value }) => [field.name, value])),
    evidence: [...answers.map(({ evidence }) => evidence), ...answers.flatMap(({ parts = [] }) => parts)],
    qualityScore: qualityScoreOf(answers.filter(({ field }) => !field.extra).map(({ evidence }) => evidence.status)),
    pageTypeConfidence: rounded(type.confidence),
  };
}

export function extract(page: Page, options: ExtractOptions): Extraction {
  return extractionOf(readPage(page, options), options.minConfidence);
}
