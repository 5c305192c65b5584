import { cellsIn } from "../../extract/field-readings.ts";
import { type PageReading, readPage } from "../../extract/read-page.ts";
import { modelsOf } from "../../extract/resolve.ts";
import { isRefused } from "../../extract/selector-context.ts";
import type { ValueField } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { definitionOf, type PageType } from "../../page-types/index.ts";
import type { Candidate } from "../../scoring/candidate.ts";
import type { Context, ScoredPool } from "../../scoring/model.ts";
import type { Json } from "../../values/json.ts";

/** What pages say by themselves, with no selector. Each is read once. */
export interface PageOpinion {
  pageType: PageType;
  read(page: Page): PageReading;
  isOfType(page: Page): boolean;
  /** Whether the field's own signals speak against reading this value at this node. */
  refuses(field: ValueField, place: { node: Node; value: Json; row?: Element }, page: Page): boolean;
}

/** A value with less confidence is no label. */
export const LEAST_CONFIDENCE = 0.7;

export function pageOpinionOn(pageType: PageType): PageOpinion {
  const definition = definitionOf(pageType);
  const modelOf = modelsOf(definition, definition.weights ?? {});
  const read = perPage((page: Page): PageReading => readPage(page, { pageType }));
  return {
    pageType,
    read,
    isOfType: (page: Page): boolean => read(page).type.confidence >= 0.5,
    refuses(field: ValueField, { node, value, row }: { node: Node; value: Json; row?: Element }, page: Page): boolean {
      if (row || node.kind === "document") return false;
      const valuesOf = (name: string): ScoredPool[] => cellsIn(read(page), name)[0]?.pools ?? [];
      const context: Context = { page, siblings: [], valuesOf };
      const candidate: Candidate = {
        ...readRaw(field.kind, { node }, page),
        status: "VALID",
        value,
        origin: "PAGE",
        node,
        found: [{ node }],
      };
      return isRefused(candidate, modelOf(field), context);
    },
  };
}
