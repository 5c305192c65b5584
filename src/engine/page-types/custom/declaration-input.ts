import type { BuiltInType } from "../built-in.ts";
import type { FieldDeclaration, FieldKind, TypeDeclaration } from "./declaration.ts";
import { PRESETS, type Preset } from "./presets.ts";

export interface FieldInput {
  name: string;
  kind: FieldKind;
  description?: string | null;
  list?: boolean | null;
  choices?: readonly string[] | null;
  fields?: readonly FieldInput[] | null;
}

/** A declaration as the API and files give it. */
export interface DeclarationInput {
  name: string;
  description?: string | null;
  base?: BuiltInType | null;
  /** Its fields follow the given ones, but for those of the same name. */
  preset?: Preset | null;
  fields: readonly FieldInput[];
}

function fieldFrom({ name, kind, description, list, choices, fields }: FieldInput): FieldDeclaration {
  return {
    name,
    kind,
    ...(description && { description }),
    ...(list && kind !== "RECORDS" && { list }),
    ...(choices?.length && { choices: [...choices] }),
    ...(fields?.length && { fields: fields.map(fieldFrom) }),
  };
}

/** With the preset written out, so that a later release of it changes nobody's type, and without what says nothing. */
export function declarationFrom({ name, base, preset, fields, ...input }: DeclarationInput): TypeDeclaration {
  const start = preset ? PRESETS[preset] : undefined;
  const description = input.description || start?.description;
  const inherited = start?.fields.filter((field) => !fields.some((own) => own.name === field.name)) ?? [];
  return {
    name,
    ...(description && { description }),
    ...(base && { base }),
    fields: [...fields, ...inherited].map(fieldFrom),
  };
}
