import type { FieldContext, Memory } from "./context.ts";
import type { Layout } from "./layouts.ts";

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

/** Hashes of the kinds of element by which one design of a site is known from another. They hold no text. */
export type Marks = number[];

export interface Selector {
  language: SelectorLanguage;
  expression: string;
  /** For a column of rows: the XPath that selects one element per row. The expression is then relative to it. */
  within?: string | null;
  /** Where its value stood on the pages that it was learnt from. */
  context?: FieldContext;
  /** The site's other designs, where it might read something else. There it matches nothing. */
  shuns?: Marks[];
  /** Layouts that its schema knows, but on which it has not proved itself. There too it matches nothing. */
  avoids?: Layout[];
}

export type AttributeOrigin = "OVERRIDE" | "TAUGHT" | "DISCOVERED";

/** What a value must keep to, or each item of a list. One that does not is INVALID. */
export interface Rules {
  min?: number | null;
  max?: number | null;
  /** In characters. */
  minLength?: number | null;
  maxLength?: number | null;
  /** In RE2's syntax. It may match anywhere in the text. */
  pattern?: string | null;
}

export const PINNABLE_SOURCES = ["SCHEMA", "JSON_LD", "MICRODATA", "RDFA", "OPEN_GRAPH", "PAGE"] as const;
export type PinnableSource = (typeof PINNABLE_SOURCES)[number];

/** How to find one field on a site's pages. */
export interface Attribute {
  name: string;
  /** With `within`, the type of one cell. */
  type: ValueType;
  origin: AttributeOrigin;
  /** Tried in order; the first that gives a valid value wins. */
  selectors: Selector[];
  /** With no selectors, they hold for whichever source gives the value. */
  rules?: Rules | null;
  /** Limits the attribute to pages whose URL's path starts with this. */
  pathPrefix?: string | null;
  /** In place of selectors: the one source that may give the value. */
  source?: PinnableSource | null;
  /** What a heal finds the field again by. */
  memory?: Memory;
  /** A model pointed at its values, where the page's own sources were unsure. */
  byModel?: boolean;
}

/** Whether it reads one cell from each of a list's rows. */
export function isColumn({ selectors }: Pick<Attribute, "selectors">): boolean {
  return selectors.some(({ within }) => within);
}

/** Whether two selectors match the same, on pages where both run. */
export function isSameSelector(a: Selector, b: Selector): boolean {
  return a.expression === b.expression && (a.within ?? null) === (b.within ?? null);
}

/** Without what was learnt of its surroundings. */
export function bareSelector({ language, expression, within }: Selector): Selector {
  return { language, expression, ...(within && { within }) };
}
