import { PAGE_TYPES, type PageType } from "../../engine/page-types/index.ts";

/** The page type that `--type` names, if it is given. */
export function pageTypeOf(type: string | undefined): PageType | undefined {
  if (type === undefined) return undefined;
  const pageType = PAGE_TYPES.find((name) => name === type.toUpperCase().replaceAll("-", "_"));
  if (!pageType) throw new Error(`--type takes one of ${PAGE_TYPES.join(", ").toLowerCase()}.`);
  return pageType;
}
