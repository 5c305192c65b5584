import type { Page } from "../page/html/page.ts";
import { byLayout, type Fingerprint as Layout, layoutOf, sameLayout } from "./fingerprint.ts";

export { byLayout, type Layout, layoutOf, sameLayout };

/** Of one schema. The oldest make room. */
export const MAX_LAYOUTS = 20;

/** One layout for each group of the pages. */
export function layoutsOf(pages: readonly Page[]): Layout[] {
  return byLayout(pages).flatMap(([first]) => (first ? [layoutOf(first)] : []));
}

/** Those of the layouts that none of the pages has. */
export function layoutsMissing(layouts: readonly Layout[], pages: readonly Page[]): Layout[] {
  return layouts.filter((layout) => !pages.some((page) => sameLayout(layout, layoutOf(page))));
}
