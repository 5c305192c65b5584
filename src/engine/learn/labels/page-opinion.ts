import { cellsIn } from "../../extract/field-readings.ts";
import { type PageReading, readPage } from "../../extract/read-page.ts";
import { modelsOf } from "../../extract/resolve.ts";
import { isRefused } from "../../extract/selector-context.ts";
import type { ValueField } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";
import { price } from "../../page-types/product/fields.ts";
import type { Candidate } from "../../scoring/candidate.ts";
import type { ScoredPool } from "../../scoring/model.ts";
import type { Json } from "../../values/json.ts";
import { shapeOf } from "./phrases.ts";

/** What pages say by themselves, with no selector. Each is read once. */
export interface PageOpinion {
  pageType: TypeSpec;
  read(page: Page): PageReading;
  isOfType(page: Page): boolean;
  /** Whether the field's own signals speak against reading this value at this node. */
  refuses(field: ValueField, place: { node: Node; value: Json; row?: Element }, page: Page): boolean;
}

/** A value with less confidence is no label. */
export const LEAST_CONFIDENCE = 0.7;

function modelsFor(pageType: TypeSpec): ReturnType<typeof modelsOf> {
  const definition = definitionOf(pageType);
  return modelsOf(definition, definition.weights ?? {});
}

export function pageOpinionOn(pageType: TypeSpec): PageOpinion {
  const [modelOf, productModelOf] = [modelsFor(pageType), modelsFor("PRODUCT")];
  const read = perPage((page: Page): PageReading => readPage(page, { pageType }));
  const refuses: PageOpinion["refuses"] = (field, { node, value, row }, page) => {
    if (row || node.kind === "document") return false;
    // A rent or a list price has the same rivals as a price, such as an instalment, though it has no model.
    const isAmount = !modelOf(field).model.signals && shapeOf(lineOf(node)) === "amount";
    const outcome = readRaw((isAmount ? price : field).kind, { node }, page);
    const candidate: Candidate = { ...outcome, status: "VALID", origin: "PAGE", node, ...(!isAmount && { value }) };
    const valuesOf = (name: string): ScoredPool[] => cellsIn(read(page), name)[0]?.pools ?? [];
    return isRefused(candidate, isAmount ? productModelOf(price) : modelOf(field), { page, siblings: [], valuesOf });
  };
  return { pageType, read, isOfType: (page: Page): boolean => read(page).type.confidence >= 0.5, refuses };
}
