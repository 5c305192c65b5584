import type { Field, ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import type { Siblings } from "../page/visible/siblings.ts";
import type { FittedWeights } from "../page-types/definition.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";
import { type Attribute, isColumn } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import type { Candidate } from "../scoring/candidate.ts";
import type { Context } from "../scoring/model.ts";
import { applicable, tailor, tailorAll } from "./field-rules.ts";
import { markupCandidates, markupOf } from "./markup-candidates.ts";
import { type TypeReading, weighPageType, withinPageType } from "./page-type.ts";
import { foundCandidates, modelsOf, type ResolvedField, resolveFields } from "./resolve.ts";
import { resolveTables } from "./rows/columns.ts";
import type { ResolvedTable } from "./rows/table.ts";
import { selectorCandidate } from "./selector-candidates.ts";
import { newcomers } from "./subjects.ts";

export interface ReadingOptions {
  pageType: PageType;
  attributes?: Attribute[];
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
}

/** Collects a page's candidates once, from all sources, and weighs them. */
export function readPage(page: Page, options: ReadingOptions): PageReading {
  const given = applicable(options.attributes ?? [], page);
  const definition = tailorAll(definitionOf(options.pageType), given);
  const { siblings = [], weights = definition.weights ?? {} } = options;
  const attributes = given.filter(({ selectors }) => selectors.length > 0);
  const markup = markupOf(page, definition);
  const modelOf = modelsOf(definition, weights);

  const candidatesFor = (field: Field, context: Context): Candidate[] => [
    ...attributes.filter(({ name }) => name === field.name).map((one) => selectorCandidate(field, one, page)),
    ...markupCandidates(field, markup, page),
    ...foundCandidates(field, modelOf(field).model, context),
  ];

  const custom = newcomers(definition, attributes);
  const fieldOf = (attribute: Attribute): ValueField => tailor(customField(attribute), given);
  const tables = resolveTables({ definition, markup, attributes, modelOf }, custom.filter(isColumn).map(fieldOf), page);
  const all = [...definition.fields, ...custom.filter((one) => !isColumn(one)).map(fieldOf)];
  const fields = resolveFields(all, candidatesFor, modelOf, { page, siblings });
  const type = weighPageType(definition, fields, weights, { page, siblings });
  return { fields: fields.map((field) => withinPageType(field, type)), tables, type };
}
