// Prints the TypeScript type of each page type's `values`, from its definition.
import type { Field, ValueField } from "../src/engine/fields/field.ts";
import { AVAILABILITIES, definitionOf, PAGE_TYPES } from "../src/engine/page-types/index.ts";

const SCALARS = {
  String: "string",
  Decimal: "number",
  Float: "number",
  Int: "number",
  Boolean: "boolean",
  Availability: "Availability",
  JSON: "Record<string, string | null>",
};

function valueType({ kind, form }: ValueField): string {
  return SCALARS[kind.shape] + (form === "list" || form === "set" ? "[]" : "");
}

function member({ name, description }: Field, type: string, indent: string): string {
  return `${indent}/** ${description} */\n${indent}${name}: ${type} | null;\n`;
}

function members(fields: Field[], indent: string): string {
  const typeOf = (field: Field): string =>
    "kind" in field ? valueType(field) : `{\n${members(field.record.fields, `${indent}  `)}${indent}}[]`;
  return fields.map((field) => member(field, typeOf(field), indent)).join("");
}

const types = PAGE_TYPES.map((pageType) => {
  const { list, fields } = definitionOf(pageType);
  const columns = (list?.record.fields ?? []).map((column) =>
    member(column, `(${valueType(column)} | null)[]`, "    "),
  );
  return `  ${pageType}: {\n${columns.join("")}${members(fields, "    ")}  };\n`;
});

console.log(`// Written by npm run generate.
export type Availability = ${AVAILABILITIES.map((token) => JSON.stringify(token)).join(" | ")};

/** The \`values\` of each page type. */
export type PageValues = {
${types.join("")}};`);
