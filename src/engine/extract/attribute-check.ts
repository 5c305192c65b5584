import { fieldAt, isRecords, ownerOf } from "../fields/records.ts";
import { definitionOf, nameOf, type TypeSpec } from "../page-types/index.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { type Attribute, isListColumn, type ValueType } from "../schema/attribute.ts";
import { checkRecords, checkSelector } from "../selectors/selectors.ts";
import { patternProblem } from "./field-rules.ts";

/** What is wrong with the attribute at `index`: with one of its properties, or with the selector at that position. */
export interface AttributeProblem {
  index: number;
  part: keyof Attribute | "within" | number;
  isSelector: boolean;
  message: string;
}

type Problem = Omit<AttributeProblem, "index">;

const FIELD_NAME = /^[A-Za-z_]\w{0,63}(?:\.[A-Za-z_]\w{0,63}){0,2}$/;
const CELL_TYPES: ValueType[] = ["TEXT", "NUMBER", "BOOLEAN", "URL", "DATE"];

/** Everything that can be known to be wrong with a set of attributes without a page. */
export function checkAttributes(attributes: readonly Attribute[], pageType: TypeSpec): AttributeProblem[] {
  return attributes.flatMap((attribute, index) => {
    const isRepeat = attributes.slice(0, index).some((other) => keyOf(other) === keyOf(attribute));
    const isRetyped = attributes.some(
      ({ name, type }, at) => at < index && name === attribute.name && type !== attribute.type,
    );
    const problems = [
      ...(isRepeat ? [invalid("name", `"${attribute.name}" is given twice.`)] : nameProblems(attribute.name)),
      ...(isRetyped
        ? [invalid("type", `"${attribute.name}" is given with two types.`)]
        : typeProblems(attribute, pageType)),
      ...ownerProblems(attribute.name, attributes, pageType),
      ...optionProblems(attribute),
      ...selectorProblems(attribute),
    ];
    return problems.map((problem) => ({ ...problem, index }));
  });
}

function keyOf({ name, origin, pathPrefix }: Attribute): string {
  return JSON.stringify([name, origin, pathPrefix || ""]);
}

function invalid(part: Problem["part"], message: string): Problem {
  return { part, isSelector: false, message };
}

function nameProblems(name: string): Problem[] {
  if (FIELD_NAME.test(name)) return [];
  return [
    invalid(
      "name",
      "A name is up to 64 letters, digits and underscores, and starts with no digit. A field of records is named like reviews.author, at most two levels deep.",
    ),
  ];
}

/** Only records have fields. */
function ownerProblems(name: string, attributes: readonly Attribute[], pageType: TypeSpec): Problem[] {
  const { fields, list } = definitionOf(pageType);
  const taken = [...attributes, ...(list?.record.fields ?? [])];
  for (let owner = ownerOf(name); owner; owner = ownerOf(owner)) {
    const known = fieldAt(fields, owner);
    if (known ? !isRecords(known) : taken.some((one) => one.name === owner))
      return [invalid("name", `"${owner}" is not a field of records, so it has no "${name}".`)];
    if (owner === list?.name)
      return [invalid("name", `The columns of "${owner}" go by their own names, such as "${list.identity[0]}".`)];
  }
  return [];
}

function typeProblems({ name, type, selectors, rules, source }: Attribute, pageType: TypeSpec): Problem[] {
  const { fields, list } = definitionOf(pageType);
  const column = list?.record.fields.find((one) => one.name === name);
  const known = column ?? fieldAt(fields, name);
  const expected = known && valueTypeOf(known);

  if ((expected ?? type) === "ROWS")
    return [
      invalid(
        "type",
        `"${name}" would be a list of records. Select each of their fields, as "${name}.FIELD", and the records by within.`,
      ),
    ];
  if (selectors.length === 0 && !(known && (rules || source)))
    return [invalid("selectors", `"${name}" has no selector.`)];
  if (ownerOf(name) && !selectors.every(({ within }) => within))
    return [invalid("within", `"${name}" is a field of records. Give within, a selector for the records.`)];
  if (column && !selectors.every(({ within }) => within)) {
    return [invalid("within", `"${name}" is a column of ${nameOf(pageType)}. Give within, a selector for the rows.`)];
  }
  if (expected && type !== expected) {
    return [
      invalid(
        "type",
        `"${name}" is a field of ${nameOf(pageType)} and must keep ${column ? "its cells'" : "its"} type ${expected}.`,
      ),
    ];
  }
  if (!known && isListColumn({ name, selectors }) && !CELL_TYPES.includes(type))
    return [invalid("type", "With within, give the type of one cell, not a list.")];
  return [];
}

function optionProblems({ type, selectors, rules, pathPrefix, source }: Attribute): Problem[] {
  const { min, max, minLength, maxLength, pattern } = rules ?? {};
  const has = (...limits: unknown[]): boolean => limits.some((limit) => limit !== null && limit !== undefined);
  const isNumber = type.startsWith("NUMBER");
  const badPattern = patternProblem(pattern ?? "");
  const faults: [Problem["part"], boolean, string][] = [
    [
      "pathPrefix",
      Boolean(pathPrefix) && !/^\/[^?#]{0,500}$/.test(pathPrefix ?? ""),
      "A path prefix starts with /, has no ? or #, and at most 500 characters.",
    ],
    ["source", has(source) && selectors.length > 0, "Give selectors or a source, not both."],
    ["rules", has(min, max) && !isNumber, "min and max are for numbers."],
    [
      "rules",
      has(minLength, maxLength, pattern) && (isNumber || type === "BOOLEAN"),
      "Lengths and patterns are for texts, URLs and dates.",
    ],
    [
      "rules",
      (min ?? -Infinity) > (max ?? Infinity) || (minLength ?? 0) > (maxLength ?? Infinity),
      "No value can be within these bounds.",
    ],
  ];
  return [
    ...faults.flatMap(([part, isFault, message]) => (isFault ? invalid(part, message) : [])),
    ...(badPattern ? [invalid("rules", badPattern)] : []),
  ];
}

function selectorProblems({ selectors }: Attribute): Problem[] {
  const badRows = selectors.map(checkRecords).find(Boolean);
  const problems = selectors.flatMap(({ language, expression }, part): Problem[] => {
    const error = checkSelector({ language, expression });
    return error ? [{ part, isSelector: true, message: error.message }] : [];
  });
  return badRows ? [{ part: "within", isSelector: true, message: badRows.message }, ...problems] : problems;
}
