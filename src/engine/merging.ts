import type { Attribute } from "./attribute.ts";
import { type Layout, layoutOf, sameLayout } from "./discovery/layouts.ts";
import type { Page } from "./html/page.ts";

/** A schema's attributes, and the layouts that its discovered ones were verified on. */
export interface Guide {
  attributes: Attribute[];
  layouts: Layout[];
}

const BY_TRUST: Attribute["origin"][] = ["OVERRIDE", "TAUGHT", "DISCOVERED"];

export function fits({ layouts }: Pick<Guide, "layouts">, page: Page): boolean {
  return layouts.some((layout) => sameLayout(layout, layoutOf(page)));
}

/** What a person chose applies to every page. What was discovered is not trusted on a layout that it never saw. */
export function attributesFor(guide: Guide, page: Page): Attribute[] {
  return fits(guide, page) ? guide.attributes : guide.attributes.filter(({ origin }) => origin !== "DISCOVERED");
}

/** One attribute per name: the most trusted, and among equals the first. */
export function mergeByName(attributes: readonly Attribute[]): Attribute[] {
  const merged = new Map<string, Attribute>();
  for (const attribute of attributes) {
    const rival = merged.get(attribute.name);
    if (!rival || BY_TRUST.indexOf(attribute.origin) < BY_TRUST.indexOf(rival.origin))
      merged.set(attribute.name, attribute);
  }
  return [...merged.values()];
}
