import type { Field, ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import type { Siblings } from "../page/visible/siblings.ts";
import type { FittedWeights } from "../page-types/definition.ts";
import { definitionOf, type TypeSpec } from "../page-types/index.ts";
import { type Application, type AppliedAttribute, applySchemas } from "../schema/applying.ts";
import { type Attribute, isColumn } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import type { SchemaInForce } from "../schema/schema.ts";
import type { Candidate } from "../scoring/candidate.ts";
import type { Context } from "../scoring/model.ts";
import { applicable, definitionWithRules, withRules } from "./field-rules.ts";
import { markupCandidates, markupOf } from "./markup-candidates.ts";
import { type TypeReading, weighPageType, withinPageType } from "./page-type.ts";
import { foundCandidates, modelsOf, type ResolvedField, resolveFields, type WeighedModel } from "./resolve.ts";
import { resolveTables } from "./rows/columns.ts";
import type { ResolvedTable } from "./rows/table.ts";
import { customAttributes } from "./schema-fields.ts";
import { isRefused } from "./selector-context.ts";
import { type AttributeReading, candidateIn, columnIn, type Drifting, readAttribute } from "./selector-readings.ts";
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
  const modelOf = (field: Field): WeighedModel => withSiteSignals(field, ownModelOf(field), applied);

  const readings: AttributeReading[] = [];
  const select = (field: ValueField, inRows: boolean, context?: Context): AttributeReading[] => {
    const about = {
      page,
      drifting: options.drifting?.find((one) => one.field === field.name),
      isRefused: (one: Candidate): boolean => !!context && isRefused(one, ownModelOf(field), context),
    };
    const own = attributes
      .filter(({ name }) => name === field.name)
      .map((one) => readAttribute(field, one, inRows, about));
    readings.push(...own);
    return own;
  };
  // One selector cannot fill the several cells of a record.
  const candidatesFor = (field: Field, context: Context): Candidate[] => [
    ...("kind" in field ? select(field, false, context).map(candidateIn) : []),
    ...markupCandidates(field, markup, page),
    ...foundCandidates(field, ownModelOf(field).model, context),
  ];

  const custom = customAttributes(definition, attributes);
  const fieldOf = (attribute: Attribute): ValueField => withRules(customField(attribute), given);
  const customColumns = custom.filter(isColumn).map(fieldOf);
  const columns = [...(definition.table?.columns ?? []), ...customColumns]
    .flatMap((column) => select(column, true).map(columnIn))
    .filter(({ selectors }) => selectors.length > 0);
  const tables = resolveTables({ definition, markup, attributes: columns, modelOf: ownModelOf }, customColumns, page);
  const all = [...definition.fields, ...custom.filter((one) => !isColumn(one)).map(fieldOf)];
  const fields = resolveFields(all, candidatesFor, modelOf, { page, siblings });
  const type = weighPageType(definition, fields, weights, { page, siblings });
  return {
    fields: fields.map((field) => withinPageType(field, type)),
    tables,
    type,
    layouts: applied.layouts,
    attributes: attributes.flatMap((one) => readings.filter(({ attribute }) => attribute === one)),
  };
}
