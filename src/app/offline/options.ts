import { PAGE_TYPES, type PageType } from "../../engine/page-types/index.ts";
import { isWebAddress } from "./inputs.ts";

export interface PageOptions {
  type?: string;
  url?: string;
}

/** Checks the options that the offline commands share, and returns the page type if one is named. */
export function pageTypeOf({ type, url }: PageOptions): PageType | undefined {
  if (url !== undefined && !isWebAddress(url)) throw new Error("--url takes an http or https URL.");
  if (type === undefined) return undefined;
  const pageType = PAGE_TYPES.find((name) => name === type.toUpperCase().replaceAll("-", "_"));
  if (!pageType) throw new Error(`--type takes one of ${PAGE_TYPES.join(", ").toLowerCase()}.`);
  return pageType;
}
