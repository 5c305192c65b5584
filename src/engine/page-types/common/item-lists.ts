import type { Raw, RawRow, RecordsField } from "../../fields/field.ts";
import { count } from "../../fields/number-kinds.ts";
import { line } from "../../fields/text-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { findItems } from "../../page/structured/index.ts";
import { type Item, itemsAt, literalAt } from "../../page/structured/item.ts";
import { at, derived, firstOf } from "./markup.ts";

/** One element of a schema.org ItemList, which may be a ListItem around a thing or the thing itself. */
export interface ListEntry {
  thing: Item;
  position: Raw[];
  name: Raw[];
  url: Raw[];
}

function entryOf(element: Item): ListEntry {
  const thing = itemsAt(element, "item")[0] ?? element;
  const id = thing === element || thing.id?.startsWith("_:") ? undefined : thing.id;
  return {
    thing,
    position: at(element, "position"),
    name: [...firstOf(thing, "name", "headline", "title"), ...at(element, "name")],
    url: [...at(thing, "url"), ...at(element, "item"), ...at(element, "url"), ...derived(id, element, "item")],
  };
}

/** In the order of their positions, where all of them have one. */
export function entriesOf(list: Item): ListEntry[] {
  const elements = itemsAt(list, "itemListElement");
  const positionOf = (element: Item): number => Number.parseFloat(literalAt(element, "position")?.text ?? "");
  const isNumbered = elements.every((element) => Number.isFinite(positionOf(element)));
  return (isNumbered ? elements.toSorted((a, b) => positionOf(a) - positionOf(b)) : elements).map(entryOf);
}

export function trailOf(page: Page): ListEntry[] {
  const trails = findItems(page, "BreadcrumbList").map(entriesOf);
  return trails.map((trail) => trail.filter(({ name }) => name.length > 0)).find((trail) => trail.length > 0) ?? [];
}

export const breadcrumbs: RecordsField = {
  name: "breadcrumbs",
  description: "The trail from the site's top to this page.",
  extra: true,
  record: {
    name: "Breadcrumb",
    description: "One step of a trail.",
    fields: [
      { name: "position", kind: count, description: "Its place in the trail, from 1." },
      { name: "name", kind: line, description: "Its text." },
      { name: "url", kind: url, description: "Where it leads." },
    ],
  },
};

export function breadcrumbsOf(page: Page): RawRow[] {
  return trailOf(page).map(({ name, url }, index) => ({
    cells: { position: [{ text: String(index + 1), exact: true }], name, url },
  }));
}
