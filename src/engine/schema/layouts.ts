import type { Element } from "../page/html/nodes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { digestOf } from "../values/digest.ts";

/** A sketch of a page's structure: the smallest hashes of its kinds of element, in rising order. It holds no text. */
export type Layout = number[];

/** Of one schema. The oldest make room. */
export const MAX_LAYOUTS = 20;

const SKETCH_SIZE = 96;
/** The share of their kinds of element that two pages of one layout have in common, at least. */
const LEAST_RESEMBLANCE = 0.45;

/** Digits are left out of the class, as they often number the item. */
function kindOf(element: Element): string {
  const parent = element.parent?.kind === "element" ? element.parent.name : "";
  const firstClass = /\S{1,60}/.exec(element.attribute("class") ?? "")?.[0] ?? "";
  return `${parent} ${element.name} ${firstClass.replace(/\d+/g, "")}`;
}

function sketchOf(hashes: number[]): Layout {
  return [...new Set(hashes)].sort((a, b) => a - b).slice(0, SKETCH_SIZE);
}

/** Each kind of element counts once, so that the length of a list or a text does not matter. */
export const layoutOf: (page: Page) => Layout = perPage((page: Page): Layout => {
  return sketchOf([...new Set(page.elements.map(kindOf))].map(digestOf));
});

/** Estimates the Jaccard index of the two pages' kinds of element from their bottom-k sketches. */
export function sameLayout(a: Layout, b: Layout): boolean {
  const union = sketchOf([...a, ...b]);
  return union.filter((hash) => a.includes(hash) && b.includes(hash)).length >= union.length * LEAST_RESEMBLANCE;
}

/** Groups pages by layout, keeping their order. */
export function byLayout(pages: readonly Page[]): Page[][] {
  const groups: Page[][] = [];
  for (const page of pages) {
    const group = groups.find((members) => members.some((member) => sameLayout(layoutOf(member), layoutOf(page))));
    if (group) group.push(page);
    else groups.push([page]);
  }
  return groups;
}

/** One layout for each group of the pages. */
export function layoutsOf(pages: readonly Page[]): Layout[] {
  return byLayout(pages).flatMap(([first]) => (first ? [layoutOf(first)] : []));
}

/** Those of the layouts that none of the pages has. */
export function layoutsMissing(layouts: readonly Layout[], pages: readonly Page[]): Layout[] {
  return layouts.filter((layout) => !pages.some((page) => sameLayout(layout, layoutOf(page))));
}
