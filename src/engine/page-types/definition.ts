import type { Field, Found, RecordsField, ValueField } from "../fields/field.ts";
import type { Element } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import type { Item } from "../page/structured/item.ts";
import type { Finding } from "../scoring/candidate.ts";
import type { Model, PageSignal } from "../scoring/model.ts";
import type { Weights } from "../scoring/scorer.ts";

/** What one source says of a page, by field name. A list's records go under the list's name. */
export type Statement = Record<string, Found>;

/** The records that a list page is about. In `values` each of their fields is a column: an array with an item per record. */
export interface ListField extends RecordsField {
  record: { name: string; description: string; fields: ValueField[] };
  identity: string[];
}

/** A row that the page shows. Rows of other sources are matched to it by the first candidate of each cell. */
export interface ShownRow {
  element?: Element;
  cells: Record<string, Finding[]>;
  /** How likely it is to be a row of the page's main list. */
  confidence: number;
}

/** All there is to know of a page type. It drives extraction, validation, scoring, the API and the reference page. */
export interface Definition {
  /** The name of its GraphQL type. */
  name: string;
  description: string;
  list?: ListField;
  fields: Field[];
  /** The schema.org types, with their subtypes, that can be the page's main item. */
  itemTypes: string[];
  fromItem(item: Item, page: Page): Statement;
  fromOpenGraph?(tags: Item, page: Page): Statement;
  /** How each field or column is found in the rest of the page, and how its candidates are weighed. */
  models?: Record<string, Model>;
  /** The rows that the page shows, for a type with a list. */
  findRows?(page: Page): ShownRow[];
  /** Whether a page is of this type at all. */
  typeSignals: Record<string, PageSignal>;
  weights?: FittedWeights;
  /** Discovered selectors would read its pages no better, so the server looks for none unasked. */
  needsNoSchema?: boolean;
}

/** What `npm run fit` wrote, by field. A signal that is not there keeps its prior. */
export type FittedWeights = Record<string, Weights>;
