import { DEFAULT_MIN_CONFIDENCE, type ExtractOptions, extractionOf } from "../extract/extract.ts";
import type { Extraction, QualityScore } from "../extract/extraction.ts";
import { cellsIn } from "../extract/field-readings.ts";
import { type PageReading, readPage } from "../extract/read-page.ts";
import { customAttributes, schemaFieldsOf } from "../extract/schema-fields.ts";
import type { Drifting } from "../extract/selector-readings.ts";
import type { Page } from "../page/html/page.ts";
import type { Definition } from "../page-types/definition.ts";
import { definitionOf } from "../page-types/index.ts";
import { type Attribute, isColumn } from "../schema/attribute.ts";
import type { SchemaInForce } from "../schema/schema.ts";
import { wordsShown } from "../schema/words.ts";
import { isUnavailable } from "../values/availability.ts";
import { type FieldHistory, isAskedFor, misreads, type SiteHistory } from "./health.ts";
import { type FieldObservation, isDisputed, observeField } from "./symptoms.ts";
import { type UnusedSelector, unusedIn } from "./unused.ts";

/** What a site's history needs to know of one result. */
export interface Observation {
  /** Of the history that the page was read with. */
  epoch: number;
  score: QualityScore;
  layout: string;
  isNewLayout: boolean;
  /** The item is sold out or closed, or the page is of another type, so that it may well lack fields. */
  mayLackFields: boolean;
  fields: FieldObservation[];
  /** The fields on which the structured data and the visible page disagree. */
  disputes: string[];
  shownWords: number[];
}

export interface CustomName extends Pick<Attribute, "name" | "type"> {
  isColumn: boolean;
  /** Of records, the fields that attributes add to them. */
  fields?: string[];
}

export interface ObservedReading {
  extraction: Extraction;
  observation: Observation;
  /** The fields that attributes add to the result. */
  customFields: CustomName[];
  /** The schemas that had selectors for this page. */
  schemaIds: string[];
  /** The page's layout in each schema that knows it. */
  layouts: { schemaId: string; layoutId: string }[];
  unused: UnusedSelector[];
}

/** What reading a page uses of its site's history. Unlike the rest, it seldom changes. */
export interface HistoryForReading extends Pick<SiteHistory, "epoch" | "shownWords"> {
  fields: Pick<FieldHistory, "name" | "drift">[];
}

export interface ObservingOptions extends Omit<ExtractOptions, "drifting"> {
  schemas: SchemaInForce[];
  history: HistoryForReading;
  /** In ms, for a stored page that is read again. A drift that began later casts no doubt on it. */
  fetchedAt?: number;
}

/** The terms of an offer. A page that sells nothing may show them in any way, and stale markup of them costs money. */
const TERMS = ["price", "availability"];

function driftingIn({ fields }: HistoryForReading, fetchedAt = Number.POSITIVE_INFINITY): Drifting[] {
  return fields.flatMap(({ name, drift }) =>
    drift && misreads(drift.symptom) && drift.since <= fetchedAt
      ? { field: name, showsOnPage: drift.symptom === "strayed", constant: drift.constant }
      : [],
  );
}

function observe(
  page: Page,
  reading: PageReading,
  { values, qualityScore }: Extraction,
  options: ObservingOptions,
): Observation {
  const { pageType, schemas, history } = options;
  const attributes = reading.attributes.map(({ attribute }) => attribute);
  const isOfType = reading.type.confidence >= 0.5;
  // Even an unsure word of it explains a missing price better than a drift does.
  const stock = cellsIn(reading, "availability")[0]?.pools[0];
  const mayLackFields = !isOfType || isUnavailable(stock?.value) || values.closed === true;
  const isCounted = ({ name, origin, symptom }: FieldObservation): boolean => {
    if (!mayLackFields) return true;
    if (!isOfType) return isAskedFor({ origin });
    const isCustom = !definitionOf(pageType).fields.some((field) => field.name === name);
    return !TERMS.includes(name) && (!symptom || (isAskedFor({ origin }) && (isCustom || symptom !== "missing")));
  };
  const isUnknown = reading.layouts.length === 0 && schemas.some(({ layouts }) => layouts.length > 0);
  const isUntaught = attributes.some(({ origin, from }) => origin === "TAUGHT" && from?.isOtherLayout);
  const shared = reading.layouts.filter(({ schemaId }) => schemas.some((one) => one.id === schemaId && one.shared));
  return {
    epoch: history.epoch,
    score: qualityScore,
    layout: reading.layouts[0]?.layout.id ?? "",
    isNewLayout: isUntaught || (isUnknown && isOfType),
    mayLackFields,
    fields: schemaFieldsOf(pageType, attributes)
      .filter(({ field, attribute }) => !field.extra || isAskedFor(attribute ?? {}))
      .map(({ field, isColumn: inRows }) => observeField(field, inRows, reading))
      .filter(isCounted),
    disputes: TERMS.filter((name) => isDisputed(name, reading)),
    shownWords: wordsShown(page, [{ layouts: shared.map(({ layout }) => layout) }], history.shownWords),
  };
}

/** The custom fields of one field of records count as one, by its name. */
function customNamesOf(definition: Definition, attributes: Attribute[]): CustomName[] {
  const names = new Map<string, CustomName>();
  for (const one of customAttributes(definition, attributes)) {
    const [name = "", inner] = one.name.split(".");
    const fields = inner ? [...new Set([...(names.get(name)?.fields ?? []), inner])] : undefined;
    names.set(
      name,
      fields ? { name, type: "ROWS", isColumn: false, fields } : { name, type: one.type, isColumn: isColumn(one) },
    );
  }
  return [...names.values()];
}

/** Reads a page once, with a site's schemas and history, and says how it went. */
export function readAndObserve(page: Page, options: ObservingOptions): ObservedReading {
  const reading = readPage(page, { ...options, drifting: driftingIn(options.history, options.fetchedAt) });
  const extraction = extractionOf(reading, options.minConfidence);
  // A site's health does not depend on how sure one job wants its values to be.
  const isUsual = (options.minConfidence ?? DEFAULT_MIN_CONFIDENCE) === DEFAULT_MIN_CONFIDENCE;
  const attributes = reading.attributes.map(({ attribute }) => attribute);
  const used = attributes.flatMap(({ from, origin }) =>
    from && (origin === "TAUGHT" || !from.isOtherLayout) ? from.schemaId : [],
  );
  return {
    extraction,
    observation: observe(page, reading, isUsual ? extraction : extractionOf(reading), options),
    customFields: customNamesOf(definitionOf(options.pageType), attributes),
    schemaIds: options.schemas.map(({ id }) => id).filter((id) => used.includes(id)),
    layouts: reading.layouts.map(({ schemaId, layout }) => ({ schemaId, layoutId: layout.id })),
    unused: unusedIn(reading, options.minConfidence),
  };
}
