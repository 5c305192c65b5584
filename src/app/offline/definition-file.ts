import { z } from "zod";
import { FIELD_KINDS } from "../../engine/page-types/custom/declaration.ts";
import { checkDeclaration } from "../../engine/page-types/custom/declaration-check.ts";
import { declarationFrom, type FieldInput } from "../../engine/page-types/custom/declaration-input.ts";
import { PRESET_NAMES } from "../../engine/page-types/custom/presets.ts";
import { PAGE_TYPES, type TypeDeclaration } from "../../engine/page-types/index.ts";
import { readJsonFile } from "./json-file.ts";

function oneOf<Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const message = `Give one of ${names.join(", ")}.`;
  return z.string(message).toUpperCase().pipe(z.enum(names, message));
}

const field: z.ZodType<FieldInput> = z.strictObject({
  name: z.string(),
  kind: oneOf(FIELD_KINDS),
  description: z.string().nullish(),
  list: z.boolean().nullish(),
  choices: z.array(z.string()).nullish(),
  fields: z.array(z.lazy(() => field)).nullish(),
});

/** The API's DefinePageTypeInput, as JSON. */
export const definitionShape: z.ZodType<TypeDeclaration> = z
  .strictObject({
    name: z.string(),
    description: z.string().nullish(),
    base: oneOf(PAGE_TYPES).nullish(),
    preset: oneOf(PRESET_NAMES).nullish(),
    fields: z.array(field).default([]),
  })
  .transform((input, context) => {
    const declaration = declarationFrom(input);
    for (const { path, message } of checkDeclaration(declaration)) context.addIssue({ code: "custom", path, message });
    return declaration;
  });

export function readDefinitionFile(path: string): Promise<TypeDeclaration> {
  return readJsonFile(path, definitionShape);
}
