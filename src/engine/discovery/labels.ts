import type { Siblings } from "../cues/siblings.ts";
import type { ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import type { Element, Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import type { Definition } from "../page-types/definition.ts";

/** Of a list's items or a table's rows. More would teach nothing new. */
export const MAX_TAUGHT = 30;

/** A value, and the node that shows it. */
export interface Place {
  value: Scalar;
  node: Node;
}

/** All that a teacher says: this field has this value, at this node. A list has a place for each item. */
export interface Label {
  field: ValueField;
  places: Place[];
  /** For a cell of the page type's table, the element of its row. */
  row?: Element;
}

export type Teacher = (page: Page, definition: Definition, siblings: Siblings) => Label[];

/** A page, with what the teachers know of it. */
export interface Sample {
  page: Page;
  labels: Label[];
}

/** Each field is labelled by the first teacher that knows it. The table counts as one, so that its rows agree. */
export function teach(page: Page, definition: Definition, teachers: Teacher[], siblings: Siblings = []): Sample {
  const subjectOf = ({ field, row }: Label): ValueField | "table" => (row ? "table" : field);
  const labels: Label[] = [];
  for (const teacher of teachers) {
    const known = new Set(labels.map(subjectOf));
    labels.push(...teacher(page, definition, siblings).filter((label) => !known.has(subjectOf(label))));
  }
  return { page, labels };
}
