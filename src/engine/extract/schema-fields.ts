import type { ValueField } from "../fields/field.ts";
import type { Definition } from "../page-types/definition.ts";
import { definitionOf, type TypeSpec } from "../page-types/index.ts";
import { type Attribute, isColumn } from "../schema/attribute.ts";
import { customField } from "../schema/custom-field.ts";
import { byOrigin } from "../scoring/candidate.ts";

/** A field or a column, with the most trusted attribute that has selectors for it. */
export interface SchemaField {
  field: ValueField;
  isColumn: boolean;
  attribute?: Attribute;
}

/** The attributes that bring a new name: of several with one name, the most trusted. */
export function customAttributes({ fields, table }: Definition, attributes: readonly Attribute[]): Attribute[] {
  const names = new Set([...fields, ...(table?.columns ?? [])].map(({ name }) => name));
  return attributes.toSorted(byOrigin).filter(({ name }) => !names.has(name) && names.add(name));
}

/** The page type's fields that hold values, and those that the attributes add. */
export function schemaFieldsOf(pageType: TypeSpec, attributes: readonly Attribute[]): SchemaField[] {
  const definition = definitionOf(pageType);
  const ranked = attributes.filter(({ selectors }) => selectors.length > 0).sort(byOrigin);
  const subjectOf = (field: ValueField, isColumn: boolean): SchemaField => {
    return { field, isColumn, attribute: ranked.find(({ name }) => name === field.name) };
  };
  return [
    ...(definition.table?.columns ?? []).map((column) => subjectOf(column, true)),
    ...definition.fields.flatMap((field) => ("kind" in field ? subjectOf(field, false) : [])),
    ...customAttributes(definition, ranked).map((attribute) => subjectOf(customField(attribute), isColumn(attribute))),
  ];
}
