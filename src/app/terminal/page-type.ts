import { type AskedType, PAGE_TYPES, type PageType } from "../../engine/page-types/index.ts";

function choiceOf<Type extends string>(type: string | undefined, choices: Type[]): Type | undefined {
  if (type === undefined) return undefined;
  const chosen = choices.find((name) => name === type.toUpperCase().replaceAll("-", "_"));
  if (!chosen) throw new Error(`--type takes one of ${choices.join(", ").toLowerCase()}.`);
  return chosen;
}

/** The page type that `--type` names, if it is given. */
export function pageTypeOf(type: string | undefined): PageType | undefined {
  return choiceOf(type, PAGE_TYPES);
}

/** The same, for a command that can tell each page's type. */
export function askedTypeOf(type: string | undefined): AskedType | undefined {
  return choiceOf<AskedType>(type, [...PAGE_TYPES, "AUTO"]);
}
