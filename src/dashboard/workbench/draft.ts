import type { AttributeInput, ValueType } from "../../sdk/index.ts";
import type { FieldRuleFragment } from "../generated/graphql.ts";

/** The selectors being worked on, as they stand in the form. */
export interface Draft {
  /** One a line. */
  xpaths: string;
  within: string;
}

export interface BenchField {
  name: string;
  type: ValueType;
}

export function draftOf(attribute: FieldRuleFragment | null | undefined): Draft {
  const within = attribute?.selectors[0]?.within ?? null;
  const own = attribute?.selectors.filter((one) => one.language === "XPATH" && one.within === within) ?? [];
  return { xpaths: own.map(({ expression }) => expression).join("\n"), within: within ?? "" };
}

/** Null while there is no XPath. */
export function attributeOf({ name, type }: BenchField, draft: Draft): AttributeInput | null {
  const xpaths = draft.xpaths
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  if (xpaths.length === 0) return null;
  const within = draft.within.trim();
  if (!within) return { name, type, xpaths };
  // A column has the type of its cells. A record's field may itself be a list.
  return { name, type: name.includes(".") ? type : (type.replace("_LIST", "") as ValueType), xpaths, within };
}

/** Of a field's attributes, the one that holds at this URL: that with the longest path prefix. */
export function attributeAt(attributes: FieldRuleFragment[], name: string, url: string): FieldRuleFragment | undefined {
  const { pathname } = new URL(url);
  return attributes
    .filter((one) => one.name === name && pathname.startsWith(one.pathPrefix ?? ""))
    .sort((a, b) => (b.pathPrefix?.length ?? 0) - (a.pathPrefix?.length ?? 0))[0];
}
