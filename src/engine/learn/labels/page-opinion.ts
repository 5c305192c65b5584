import { cellsIn } from "../../extract/field-readings.ts";
import { objectionsTo } from "../../extract/objections.ts";
import { type PageReading, readPage } from "../../extract/read-page.ts";
import { modelsOf } from "../../extract/resolve.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";
import type { ScoredPool } from "../../scoring/model.ts";
import type { Json } from "../../values/json.ts";

/** What pages say by themselves, with no selector. Each is read once. */
export interface PageOpinion {
  pageType: TypeSpec;
  read(page: Page): PageReading;
  isOfType(page: Page): boolean;
  /** The field's own signals that speak against reading this value at this node. */
  objectionsTo(field: ValueField, place: { node: Node; value: Json; row?: Element }, page: Page): string[];
}

/** A value with less confidence is no label. */
export const LEAST_CONFIDENCE = 0.7;

export function pageOpinionOn(pageType: TypeSpec): PageOpinion {
  const definition = definitionOf(pageType);
  const modelOf = modelsOf(definition, definition.weights ?? {});
  const read = perPage((page: Page): PageReading => readPage(page, { pageType }));
  return {
    pageType,
    read,
    isOfType: (page: Page): boolean => read(page).type.confidence >= 0.5,
    objectionsTo(field, place, page): string[] {
      const valuesOf = (name: string): ScoredPool[] => cellsIn(read(page), name)[0]?.pools ?? [];
      return place.row ? [] : objectionsTo(field, place, modelOf(field), { page, siblings: [], valuesOf });
    },
  };
}
