import type { Attribute } from "./attribute.ts";
import { customField } from "./fields/custom.ts";
import type { ValueField } from "./fields/field.ts";
import { definitionOf, type PageType } from "./page-types/index.ts";
import { byTrust } from "./sources.ts";

/** A field or a column, with the most trusted attribute that has selectors for it. */
export interface Subject {
  field: ValueField;
  isColumn: boolean;
  attribute?: Attribute;
}

/** The page type's fields that hold values, and those that the attributes add. */
export function subjectsOf(pageType: PageType, attributes: readonly Attribute[]): Subject[] {
  const { fields, table } = definitionOf(pageType);
  const ranked = attributes.filter(({ selectors }) => selectors.length > 0).sort(byTrust);
  const subjectOf = (field: ValueField, isColumn: boolean): Subject => {
    return { field, isColumn, attribute: ranked.find(({ name }) => name === field.name) };
  };
  const columns = table?.columns ?? [];
  const names = new Set([...columns, ...fields].map(({ name }) => name));
  const isColumn = ({ selectors }: Attribute): boolean => selectors.some(({ within }) => within);
  return [
    ...columns.map((column) => subjectOf(column, true)),
    ...fields.flatMap((field) => ("kind" in field ? subjectOf(field, false) : [])),
    ...ranked
      .filter(({ name }) => !names.has(name) && names.add(name))
      .map((attribute) => subjectOf(customField(attribute), isColumn(attribute))),
  ];
}
