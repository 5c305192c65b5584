/** The type of a field's value. `ROWS` is for built-in extras made of records, such as breadcrumbs. */
export const VALUE_TYPES = [
  "TEXT",
  "NUMBER",
  "BOOLEAN",
  "URL",
  "DATE",
  "TEXT_LIST",
  "NUMBER_LIST",
  "URL_LIST",
  "ROWS",
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export type SelectorLanguage = "XPATH" | "CSS" | "DATA_PATH";

export interface Selector {
  language: SelectorLanguage;
  expression: string;
  /** For a column of rows: the XPath that selects one element per row. The expression is then relative to it. */
  within?: string | null;
}

export type AttributeOrigin = "OVERRIDE" | "TAUGHT" | "DISCOVERED";

/** How to find one field on a site's pages. */
export interface Attribute {
  name: string;
  /** With `within`, the type of one cell. */
  type: ValueType;
  origin: AttributeOrigin;
  /** Tried in order; the first that gives a valid value wins. */
  selectors: Selector[];
}
