import type { Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import type { Json } from "../values/json.ts";

export type Scalar = string | number | boolean;

export type Reading = { status: "VALID"; value: Scalar } | { status: "INVALID" | "IMPLAUSIBLE" | "MISSING" };

export type ScalarShape = "String" | "Decimal" | "Float" | "Int" | "Boolean" | "Availability" | "JSON";

/** One sort of value, such as an amount of money: how it is read, what it must be, and when two are the same. */
export interface Kind {
  type: "TEXT" | "NUMBER" | "BOOLEAN" | "URL" | "DATE";
  shape: ScalarShape;
  /** For the reference page. */
  rule: string;
  /** The value is the page's own words, so it can be searched for as it is. */
  verbatim?: boolean;
  /** Markup may give the value as HTML, whose tags are then no part of it. */
  fromHtml?: boolean;
  /** The text that a node holds for this kind; by default its visible text on one line. */
  textOf?(node: Node): string;
  /** `exact` text was written for machines, so the page's language has no say in it. */
  read(text: string, page: Page, exact: boolean): Reading;
  /** Sources word it differently without contradicting each other. */
  isProse?: boolean;
  /** Of values that are the same, the one that this rates highest is reported. */
  detailOf?(value: Json): number;
  same(a: Scalar, b: Scalar): boolean;
}

export const INVALID: Reading = { status: "INVALID" };
export const IMPLAUSIBLE: Reading = { status: "IMPLAUSIBLE" };
export const MISSING: Reading = { status: "MISSING" };

export function valid(value: Scalar): Reading {
  return { status: "VALID", value };
}

/** For a parser that answers `undefined` to text that breaks its rule. */
export function parsed(value: Scalar | undefined): Reading {
  return value === undefined ? INVALID : valid(value);
}

export function identical(a: Scalar, b: Scalar): boolean {
  return a === b;
}
