import type { Field, Found, ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import type { Item } from "../page/structured/item.ts";
import type { Siblings } from "../page/visible/siblings.ts";

/** What one source says of a page, by field name. A table's rows go under the table's name. */
export type Statement = Record<string, Found>;

export interface Column extends ValueField {
  /** The column's name inside a row object, where that is not its own. */
  cell?: string;
}

/** The rows of a list page. */
export interface Table {
  /** The field of the typed result that holds the rows. */
  name: string;
  description: string;
  row: { name: string; description: string };
  columns: Column[];
  /** The columns by which two sources' rows are known to be the same row, the surest first. */
  identity: string[];
}

/** All there is to know of a page type. It drives extraction, validation, scoring, the API and the reference page. */
export interface Definition {
  /** The name of its GraphQL type. */
  name: string;
  description: string;
  table?: Table;
  fields: Field[];
  /** The schema.org types, with their subtypes, that can be the page's main item. */
  itemTypes: string[];
  fromItem(item: Item, page: Page): Statement;
  fromOpenGraph?(tags: Item, page: Page): Statement;
  /**
   * Readers of the visible page, by the name of a field or of the table. What they find, each with its node, is the
   * PAGE source and teaches discovery. With a schema in force, a field's reader runs only if the field is still
   * unsettled, and the table's runs unless all its columns were taught.
   */
  cues?: Record<string, (page: Page, siblings: Siblings) => Found>;
}
