import type { AttributeProblem } from "../../engine/extract/attribute-check.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute, PinnableSource, Rules, SelectorLanguage, ValueType } from "../../engine/schema/attribute.ts";
import { type InputPath, type UserError, userError } from "./errors.ts";
import { specOf } from "./page-types.ts";
import type { Platform } from "./platform.ts";

export interface AttributeInput {
  name: string;
  type: ValueType;
  xpaths?: string[] | null;
  css?: string[] | null;
  dataPaths?: string[] | null;
  within?: string | null;
  rules?: Rules | null;
  pathPrefix?: string | null;
  source?: PinnableSource | null;
}

const MAX_ATTRIBUTES = 100;
const MAX_SELECTORS = 10;

const LISTS = { xpaths: "XPATH", css: "CSS", dataPaths: "DATA_PATH" } as const;

/** An attribute's expressions in the order in which they are tried, each with its place in the input. */
export function expressionsOf(
  input: AttributeInput,
): { language: SelectorLanguage; expression: string; path: InputPath }[] {
  return Object.entries(LISTS).flatMap(([list, language]) =>
    (input[list as keyof typeof LISTS] ?? []).map((expression, index) => ({
      language,
      expression,
      path: [list, index],
    })),
  );
}

function attributeOf(input: AttributeInput): Attribute {
  const { name, type, within, rules, pathPrefix, source } = input;
  const selectors = expressionsOf(input).map(({ language, expression }) => ({ language, expression, within }));
  return { name, type, origin: "OVERRIDE", selectors, rules: rules && { ...rules }, pathPrefix, source };
}

/** Validates a set whole. Compiling a caller's selectors is work for the engine's threads, like running them. */
export async function readAttributes(
  { db, workbench }: Platform,
  organizationId: string,
  inputs: readonly AttributeInput[],
  pageType: PageType,
): Promise<{ attributes: Attribute[]; errors: UserError[] }> {
  const attributes = inputs.map(attributeOf);
  const excess = checkSizes(attributes);
  if (excess.length > 0) return { attributes, errors: excess };

  const errorOf = ({ index, part, isSelector, message }: AttributeProblem): UserError => {
    const input = inputs[index] as AttributeInput;
    const path =
      typeof part === "number" ? (expressionsOf(input)[part]?.path ?? []) : part === "selectors" ? [] : [part];
    return userError(isSelector ? "INVALID_SELECTOR" : "INVALID_INPUT", ["attributes", index, ...path], message);
  };
  const attempt = { attributes, pageType: await specOf(db, organizationId, pageType) };
  return { attributes, errors: (await workbench.run(organizationId, "check", attempt)).map(errorOf) };
}

/** Validates what attributes that are each valid must agree on, such as their field's type. */
export async function checkTogether(
  { db, workbench }: Platform,
  organizationId: string,
  attributes: Attribute[],
  pageType: PageType,
  path: InputPath,
): Promise<UserError[]> {
  const excess = checkSizes(attributes);
  if (excess.length > 0) return excess.map(({ code, message }) => userError(code, path, message));
  const attempt = { attributes, pageType: await specOf(db, organizationId, pageType) };
  const problems = await workbench.run(organizationId, "check", attempt);
  return problems.map(({ message }) => userError("INVALID_INPUT", path, message));
}

function checkSizes(attributes: readonly Attribute[]): UserError[] {
  if (attributes.length === 0) return [userError("INVALID_INPUT", ["attributes"], "Give at least one attribute.")];
  if (attributes.length > MAX_ATTRIBUTES) {
    return [
      userError(
        "TOO_LARGE",
        ["attributes"],
        `Give at most ${MAX_ATTRIBUTES} attributes; these are ${attributes.length}.`,
      ),
    ];
  }
  return attributes.flatMap(({ selectors }, index) =>
    selectors.length > MAX_SELECTORS
      ? userError("TOO_LARGE", ["attributes", index], `An attribute may have at most ${MAX_SELECTORS} selectors.`)
      : [],
  );
}
