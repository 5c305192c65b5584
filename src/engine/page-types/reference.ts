import type { Field } from "../fields/field.ts";
import { type BuiltInType, definitionOf, PAGE_TYPES, templateOf } from "./index.ts";

const INTRODUCTION = `# Page types

<!-- Rendered from src/engine/page-types. To update it: npx vitest run test/engine/page-types --update -->

The caller names a page's type, or has [Selvage tell it](api.md#telling-a-pages-type).
Its fields appear under these names in \`Result.values\`, and in camelCase in the type's
member of \`Result.data\`. Extras are returned too, but leave the quality score alone. A value that breaks its rule is
null, with the reason in its [evidence](api.md#results).`;

function ruleOf(field: Field): string {
  if ("kind" in field) return field.kind.rule;
  return `Records of ${field.record.fields.map(({ name }) => `\`${name}\``).join(", ")}.`;
}

function sectionFor(pageType: BuiltInType): string {
  const { name, description, list, fields } = definitionOf(pageType);
  const rules = new Map([...(list?.record.fields ?? []), ...fields].map((field) => [field.name, ruleOf(field)]));
  const lines = templateOf(pageType).map((field) => {
    const cells = [
      `\`${field.name}\``,
      field.type,
      field.scored ? "yes" : "extra",
      field.description,
      rules.get(field.name),
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const cells = list?.record.fields.map((column) => `\`${column.cell ?? column.name}\``).join(", ");
  const rows =
    list &&
    `\nIn \`values\` its rows are index-aligned arrays. In \`data\` they are \`${list.name}\`, each with ${cells}.`;
  return [
    `## ${pageType}`,
    `${description} Its GraphQL type is \`${name}\`.${rows ?? ""}`,
    ["| Field | Type | Scored | Meaning | Rule |", "|---|---|---|---|---|", ...lines].join("\n"),
  ].join("\n\n");
}

/** The Markdown of docs/page-types.md. */
export function renderReference(): string {
  return `${[INTRODUCTION, ...PAGE_TYPES.map(sectionFor)].join("\n\n")}\n`;
}
