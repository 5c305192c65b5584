import type { ValueField } from "../fields/field.ts";
import { withField } from "../fields/records.ts";
import type { Page } from "../page/html/page.ts";
import type { Siblings } from "../page/visible/siblings.ts";
import type { FittedWeights } from "../page-types/definition.ts";
import { definitionOf, type TypeSpec } from "../page-types/index.ts";
import { type Application, type AppliedAttribute, applySchemas } from "../schema/applying.ts";
import { type Attribute, isListColumn } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import type { SchemaInForce } from "../schema/schema.ts";
import type { Context } from "../scoring/model.ts";
import { applicable, definitionWithRules, withRules } from "./field-rules.ts";
import { markupCandidates, markupOf } from "./markup-candidates.ts";
import { objectionsTo } from "./objections.ts";
import { type TypeReading, weighPageType, withinPageType } from "./page-type.ts";
import {
  foundCandidates,
  modelsOf,
  type Offers,
  type ResolvedField,
  type ResolvedTable,
  resolveFields,
} from "./resolve.ts";
import { resolveColumns, resolveRecords } from "./rows/sources.ts";
import { customAttributes } from "./schema-fields.ts";
import type { ColumnAttribute } from "./selector-candidates.ts";
import {
  type AttributeReading,
  candidateIn,
  columnIn,
  type Drifting,
  readAttribute,
  type Surroundings,
} from "./selector-readings.ts";
import { withSiteSignals } from "./site-signals.ts";

export interface ReadingOptions {
  pageType: TypeSpec;
  /** They hold on any layout. */
  attributes?: Attribute[];
  schemas?: SchemaInForce[];
  drifting?: Drifting[];
  /** Other pages of the same site, by which its template is told from its content. */
  siblings?: Siblings;
  /** In place of the page type's fitted weights. */
  weights?: FittedWeights;
}

/** Every candidate of a page, weighed. It holds the page's nodes. */
export interface PageReading {
  fields: ResolvedField[];
  /** The records that `values` has as columns: those of a list page first, then custom columns with rows of their own. */
  tables: ResolvedTable[];
  type: TypeReading;
  layouts: Application["layouts"];
  /** How each attribute's selectors fared. */
  attributes: AttributeReading[];
}

/** Collects a page's candidates once, from all sources, and weighs them. */
export function readPage(page: Page, options: ReadingOptions): PageReading {
  const applied = applySchemas(options.schemas ?? [], page);
  const given: AppliedAttribute[] = applicable([...(options.attributes ?? []), ...applied.attributes], page);
  const definition = definitionWithRules(definitionOf(options.pageType), given);
  const { siblings = [], weights = definition.weights ?? {} } = options;
  const attributes = given.filter(({ selectors }) => selectors.length > 0);
  const markup = markupOf(page, definition);
  const ownModelOf = modelsOf(definition, weights);

  const readings: AttributeReading[] = [];
  const select = (field: ValueField, path: string, context?: Context): AttributeReading[] => {
    const own = attributes.filter(({ name }) => name === path);
    if (own.length === 0) return [];
    const about: Surroundings = {
      page,
      drifting: options.drifting?.find((one) => one.field === path),
      objectionsTo: (place) => (context ? objectionsTo(field, place, ownModelOf(field), context) : []),
    };
    const read = own.map((one) => readAttribute(field, one, context === undefined, about));
    readings.push(...read);
    return read;
  };
  const attributesOf = (column: ValueField, path: string): ColumnAttribute[] =>
    select(column, path)
      .map(columnIn)
      .filter(({ selectors }) => selectors.length > 0);
  const sources = { page, markup, attributesOf, modelOf: ownModelOf };
  const offers: Offers = {
    candidatesFor: (field, context) => [
      ...select(field, field.name, context).map(candidateIn),
      ...markupCandidates(field, markup, page),
      ...foundCandidates(field, ownModelOf(field).model, context),
    ],
    recordsFor: (field, context) => resolveRecords(field, sources, context),
    modelOf: (field) => withSiteSignals(field, ownModelOf(field), applied),
  };

  const custom = customAttributes(definition, attributes);
  const fieldOf = (attribute: Attribute): ValueField => withRules(customField(attribute), given);
  const tables = resolveColumns(definition, custom.filter(isListColumn).map(fieldOf), sources);
  const added = custom.filter((one) => !isListColumn(one)).map(fieldOf);
  const fields = resolveFields(added.reduce(withField, definition.fields), offers, { page, siblings });
  const type = weighPageType(definition, fields, weights, { page, siblings });
  return {
    fields: fields.map((field) => withinPageType(field, type)),
    tables,
    type,
    layouts: applied.layouts,
    attributes: attributes.flatMap((one) => readings.filter(({ attribute }) => attribute === one)),
  };
}
