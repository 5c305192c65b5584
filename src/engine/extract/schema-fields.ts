import type { ValueField } from "../fields/field.ts";
import { fieldAt, ownerOf, valueFieldsIn } from "../fields/records.ts";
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
export function customAttributes({ fields, list }: Definition, attributes: readonly Attribute[]): Attribute[] {
  const names = new Set(list?.record.fields.map(({ name }) => name));
  return attributes
    .toSorted(byOrigin)
    .filter(({ name }) => !names.has(name) && names.add(name) && !fieldAt(fields, name));
}

/** The page type's fields that hold values, and those that the attributes add or select in records. */
export function schemaFieldsOf(pageType: TypeSpec, attributes: readonly Attribute[]): SchemaField[] {
  const definition = definitionOf(pageType);
  const ranked = attributes.filter(({ selectors }) => selectors.length > 0).sort(byOrigin);
  const paths = new Set(ranked.map(({ name }) => name).filter(ownerOf));
  const inRecords = [...paths].flatMap((path) => fieldAt(definition.fields, path) ?? []);
  const subjectOf = (field: ValueField, isColumn: boolean): SchemaField => {
    return { field, isColumn, attribute: ranked.find(({ name }) => name === field.name) };
  };
  return [
    ...(definition.list?.record.fields ?? []).map((column) => subjectOf(column, true)),
    ...definition.fields.flatMap((field) => ("kind" in field ? subjectOf(field, false) : [])),
    ...valueFieldsIn(inRecords).map((field) => subjectOf(field, true)),
    ...customAttributes(definition, ranked).map((attribute) => subjectOf(customField(attribute), isColumn(attribute))),
  ];
}
