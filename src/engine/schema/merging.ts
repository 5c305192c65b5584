import { applicable } from "../extract/field-rules.ts";
import type { Page } from "../page/html/page.ts";
import { type PageType, templateOf } from "../page-types/index.ts";
import { byOrigin } from "../scoring/candidate.ts";
import { type Attribute, isColumn } from "./attribute.ts";
import { type Layout, layoutOf, sameLayout } from "./layouts.ts";

/** A schema's attributes, and the layouts that its discovered ones were verified on. */
export interface Guide {
  attributes: Attribute[];
  layouts: Layout[];
}

export function fits({ layouts }: Pick<Guide, "layouts">, page: Page): boolean {
  return layouts.some((layout) => sameLayout(layout, layoutOf(page)));
}

/** What a person chose is tried on every page. What was discovered is not trusted on a layout that it never saw. */
export function attributesFor(guide: Guide, page: Page): Attribute[] {
  return fits(guide, page) ? guide.attributes : guide.attributes.filter(({ origin }) => origin !== "DISCOVERED");
}

/** For each name the most trusted attributes, and among equals the first. An override may have one per path prefix. */
export function mergeByName(attributes: readonly Attribute[]): Attribute[] {
  const ranked = attributes.toSorted(byOrigin);
  const replaces = (earlier: Attribute, later: Attribute): boolean =>
    earlier.name === later.name && later.origin !== "OVERRIDE" && !earlier.pathPrefix && earlier.selectors.length > 0;
  return ranked.filter((attribute, index) => !ranked.slice(0, index).some((earlier) => replaces(earlier, attribute)));
}

export interface CustomName extends Pick<Attribute, "name" | "type"> {
  isColumn: boolean;
}

/** The fields that attributes add to a page's result. */
export function customNamesOf(attributes: readonly Attribute[], page: Page, pageType: PageType): CustomName[] {
  const known = templateOf(pageType);
  return mergeByName(applicable(attributes, page).filter(({ name }) => !known.some((field) => field.name === name)))
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .map(({ name, type, selectors }) => ({ name, type, isColumn: isColumn({ selectors }) }));
}
