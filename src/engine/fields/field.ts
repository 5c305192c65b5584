import type { Element, Node } from "../page/html/nodes.ts";
import type { Json, Values } from "../values/json.ts";
import type { Kind } from "./kind.ts";

export type Source = "OVERRIDE" | "SCHEMA" | "JSON_LD" | "MICRODATA" | "RDFA" | "OPEN_GRAPH" | "PAGE";

/**
 * INVALID breaks the field's rule, IMPLAUSIBLE is plainly something else, and UNSURE has too little confidence. Only
 * VALID has a value.
 */
export type FieldStatus = "VALID" | "INVALID" | "IMPLAUSIBLE" | "UNSURE" | "MISSING";

/** How far a signal holds: true or false, or from 0 to 1. */
export type Degree = number | boolean | undefined;

export type Signals = Record<string, Degree>;

interface Named {
  /** In snake_case. */
  name: string;
  /** The field's contract, shown in the API and the reference page. */
  description: string;
  /** Returned, but left out of the quality score. */
  extra?: boolean;
  /** Its value means nothing on a page of another type, so its confidence is multiplied by the type's. */
  presumesType?: boolean;
  /** Finding it shows that the page is of the type, and it is no surer than that. */
  showsType?: boolean;
}

/** A field that holds values of one kind. */
export interface ValueField extends Named {
  kind: Kind;
  /** By default one value. A `set` is a list without repeats, and `joined` is a set written with ", " between. */
  form?: "list" | "set" | "joined";
  /** In its list, an item of a data path that gives no value is null, so that the others keep their places. */
  keepsPlaces?: boolean;
  /** Words that pages use in the class names and labels around this field, besides its own name. */
  hints?: RegExp;
  /** Two pages hardly ever share the value, so a selector that gives a constant is reading the template. */
  distinctive?: boolean;
  /** For a column of a list page, its name inside a typed record, where that is not its own. */
  cell?: string;
  /** An earlier field that this one is part of. It is read from the same source, or from that field's own text. */
  partOf?: string;
  /** The one source that an override lets give the value. */
  onlyFrom?: Source;
  /** Whether the value makes sense beside those of the earlier fields. */
  fits?(value: Json, earlier: Values): boolean;
}

/** Repeated records, such as breadcrumbs, reviews or the products of a list. They go at most two levels deep. */
export interface RecordsField extends Named {
  record: { name: string; description: string; fields: Field[] };
  /** The fields by which two sources' records are known to be the same one, the surest first. */
  identity?: string[];
}

export type Field = ValueField | RecordsField;

/** What a source offers for one value: text, a node whose text the field's kind will take, or text found at a node. */
export interface Raw {
  text?: string;
  node?: Node;
  /** Written for machines, as a JSON number is. */
  exact?: boolean;
  /** Where it came from, for the evidence. */
  selector?: string;
  /** What the source knows of it, for the field's model. */
  signals?: Signals;
}

/** What a source offers for one row or record, by field name. */
export interface RawRow {
  element?: Element;
  cells: Record<string, Found>;
  /** In place of the cells, for a record whose finder has read it whole. */
  values?: Values;
  /** How likely it is to be one of the records, where its finder is in doubt. */
  confidence?: number;
}

/** For one value, the alternatives with the best first. For a list, its items. For records or a table, the rows. */
export type Found = (Raw | RawRow)[];

export function pinnedSourceOf(field: Field): Source | undefined {
  return "kind" in field ? field.onlyFrom : undefined;
}

export function rawsIn(found: Found): Raw[] {
  return found.filter((one): one is Raw => !("cells" in one));
}

export function rowsIn(found: Found): RawRow[] {
  return found.filter((one) => "cells" in one);
}
