import type { Attribute, ValueType } from "./attribute.ts";
import { definitionOf, type PageType } from "./page-types/index.ts";
import { valueTypeOf } from "./page-types/shapes.ts";
import { checkSelector } from "./selectors.ts";

/** What is wrong with the attribute at `index`: with one of its properties, or with the selector at that position. */
export interface AttributeProblem {
  index: number;
  part: keyof Attribute | "within" | number;
  isSelector: boolean;
  message: string;
}

type Problem = Omit<AttributeProblem, "index">;

const FIELD_NAME = /^[A-Za-z_]\w{0,63}$/;
const CELL_TYPES: ValueType[] = ["TEXT", "NUMBER", "BOOLEAN", "URL", "DATE"];

/** Everything that can be known to be wrong with a set of attributes without a page. */
export function checkAttributes(attributes: readonly Attribute[], pageType: PageType): AttributeProblem[] {
  return attributes.flatMap((attribute, index) => {
    const isRepeat =
      attributes.findIndex(({ name, origin }) => name === attribute.name && origin === attribute.origin) < index;
    const problems = [
      ...(isRepeat ? [invalid("name", `"${attribute.name}" is given twice.`)] : nameProblems(attribute.name)),
      ...typeProblems(attribute, pageType),
      ...selectorProblems(attribute),
    ];
    return problems.map((problem) => ({ ...problem, index }));
  });
}

function invalid(part: Problem["part"], message: string): Problem {
  return { part, isSelector: false, message };
}

function nameProblems(name: string): Problem[] {
  if (FIELD_NAME.test(name)) return [];
  return [invalid("name", "A name is up to 64 letters, digits and underscores, and starts with no digit.")];
}

function typeProblems({ name, type, selectors }: Attribute, pageType: PageType): Problem[] {
  const { fields, table } = definitionOf(pageType);
  const column = table?.columns.find((one) => one.name === name);
  const known = column ?? fields.find((one) => one.name === name);
  const inRows = selectors.some(({ within }) => within);
  const expected = known && valueTypeOf(known);

  if ((expected ?? type) === "ROWS")
    return [invalid("type", `"${name}" would be a list of records, which no selector can fill.`)];
  if (column && !selectors.every(({ within }) => within)) {
    return [
      invalid(
        "within",
        `"${name}" is a column of ${pageType}. Give within, an XPath that selects one element per row.`,
      ),
    ];
  }
  if (expected && type !== expected) {
    return [
      invalid(
        "type",
        `"${name}" is a field of ${pageType} and must keep ${column ? "its cells'" : "its"} type ${expected}.`,
      ),
    ];
  }
  if (!known && inRows && !CELL_TYPES.includes(type))
    return [invalid("type", "With within, give the type of one cell, not a list.")];
  return [];
}

function selectorProblems({ name, selectors }: Attribute): Problem[] {
  if (selectors.length === 0) return [invalid("selectors", `"${name}" has no selector.`)];
  const badRows = selectors
    .map(({ within }) => within && checkSelector({ language: "XPATH", expression: ".", within }))
    .find(Boolean);
  const problems = selectors.flatMap(({ language, expression }, part): Problem[] => {
    const error = checkSelector({ language, expression });
    return error ? [{ part, isSelector: true, message: error.message }] : [];
  });
  return badRows ? [{ part: "within", isSelector: true, message: badRows.message }, ...problems] : problems;
}
