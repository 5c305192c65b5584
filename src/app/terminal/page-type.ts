import { PRESET_NAMES, PRESETS } from "../../engine/page-types/custom/presets.ts";
import { PAGE_TYPES, type TypeDeclaration, type TypeSpec } from "../../engine/page-types/index.ts";

export interface TypeOptions {
  type?: string | undefined;
  /** The path of a file. */
  definition?: string | undefined;
}

/** The choice that a user means, who may write it in lower case and with hyphens. */
export function choiceNamed<Name extends string>(name: string, choices: readonly Name[]): Name | undefined {
  return choices.find((choice) => choice === name.toUpperCase().replaceAll("-", "_"));
}

export function presetNamed(name: string): TypeDeclaration | undefined {
  const preset = choiceNamed(name, PRESET_NAMES);
  return preset && PRESETS[preset];
}

/** The page type that `--type` or `--definition` gives, if either does, or one of `others` that the command takes. */
export async function askedTypeOf<Other extends string = never>(
  { type, definition }: TypeOptions,
  ...others: Other[]
): Promise<TypeSpec | Other | undefined> {
  if (type !== undefined && definition !== undefined) throw new Error("Give --type or --definition, not both.");
  if (definition !== undefined) return (await import("../offline/definition-file.ts")).readDefinitionFile(definition);
  if (type === undefined) return undefined;
  const chosen = choiceNamed(type, [...PAGE_TYPES, ...others]) ?? presetNamed(type);
  if (chosen) return chosen;
  const names = [...PAGE_TYPES, ...PRESET_NAMES, ...others].join(", ").toLowerCase();
  throw new Error(`--type takes one of ${names}. For a type of your own, give its file as --definition.`);
}
