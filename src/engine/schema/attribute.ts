import { ownerOf } from "../fields/records.ts";
import type { BareSelector, SelectorLanguage } from "../selectors/selectors.ts";
import type { FieldContext, Memory } from "./context.ts";

/** The type of a field's value. `ROWS` is for records, such as breadcrumbs. */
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

export type { SelectorLanguage };

export interface Selector extends BareSelector {
  /** Where its value stood on the pages that it was learnt from. */
  context?: FieldContext;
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
  /** For a field of records, its path, such as `reviews.author`. */
  name: string;
  /** With `within`, the type of one cell. */
  type: ValueType;
  origin: AttributeOrigin;
  /** Tried in order; the first that gives a valid value with nothing against it wins. */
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
  /** For a discovered one, the mean confidence of its labels. It makes no value surer than that. */
  confidence?: number;
}

/** Whether it reads one cell from each of a list's rows. */
export function isColumn({ selectors }: Pick<Attribute, "selectors">): boolean {
  return selectors.some(({ within }) => within);
}

/** Whether it is such a column in `values` too, and not a field of records. */
export function isListColumn(attribute: Pick<Attribute, "name" | "selectors">): boolean {
  return isColumn(attribute) && !ownerOf(attribute.name);
}

/** Whether two selectors match the same. */
export function isSameSelector(a: Selector, b: Selector): boolean {
  return a.expression === b.expression && (a.within ?? null) === (b.within ?? null);
}

/** Without what was learnt of its surroundings. */
export function bareSelector({ language, expression, within }: Selector): BareSelector {
  return { language, expression, ...(within && { within }) };
}
