import type { Raw, RawRow } from "../../../fields/field.ts";
import type { Page } from "../../../page/html/page.ts";
import { itemsOf } from "../../../page/structured/index.ts";
import { type Item, isA, itemsAt, reachableItems } from "../../../page/structured/item.ts";
import { at, firstOf } from "../../common/markup.ts";
import { namingOf } from "../finding/naming.ts";
import { cellsFrom, fullest, LEAST_DEGREE, type Slot, type SoughtRecords } from "./sought.ts";

/** Where a property's value is an item, one of these stands for it. */
const INNER = ["ratingValue", "value", "name", "text", "contentUrl", "url"];

/** Properties that pages use in place of another. They name a field a little less well than that one would. */
const OTHER_NAMES = new Map([
  ["name", "headline"],
  ["description", "text"],
]);
const STANDS_IN = 0.84;

function rawsAt(item: Item, property: string): Raw[] {
  return [...at(item, property), ...itemsAt(item, property).flatMap((inner) => firstOf(inner, ...INNER).slice(0, 1))];
}

/** The items under each of an owner's properties, if that or their type names the records. */
function groupsUnder(owner: Item, sought: SoughtRecords, page: Page): Item[][] {
  const isNamed = (name: string): boolean => namingOf(sought.wanted, page).ofText(name) >= LEAST_DEGREE;
  // A thread's markup has its opening post as the owner of the others.
  const opening = isA(owner, "SocialMediaPosting") && namingOf(sought.wanted, page).ofText("post") > 0.9 ? [owner] : [];
  return [...owner.properties.keys()].flatMap((property) => {
    const items = itemsAt(owner, property);
    return items[0] && [property, ...items[0].types].some(isNamed) ? [[...opening, ...items]] : [];
  });
}

function recordsOf(items: Item[], sought: SoughtRecords, page: Page): RawRow[] {
  const slots = [...new Set(items.flatMap(({ properties }) => [...properties.keys()]))].map(
    (property): Slot => ({
      degreeFor: (wanted) => {
        const { ofText } = namingOf(wanted, page);
        return Math.max(ofText(property), STANDS_IN * ofText(OTHER_NAMES.get(property) ?? ""));
      },
      cellsFor: () => items.map((item) => rawsAt(item, property)),
    }),
  );
  return cellsFrom(slots, items.length, sought, page).map((cells, place) => {
    const item = items[place] as Item;
    for (const inner of sought.inner) {
      const groups = groupsUnder(item, inner, page).map((group) => recordsOf(group, inner, page));
      cells[inner.wanted.declared.name] = fullest(groups);
    }
    return { element: item.element, cells };
  });
}

/** The outermost schema.org items that are called as the records are. Those further in belong to other things. */
export function itemRecords(sought: SoughtRecords, page: Page): { syntax: Item["syntax"]; rows: RawRow[] } | undefined {
  const roots = itemsOf(page);
  const isNamed = ({ types }: Item): boolean =>
    types.some((type) => namingOf(sought.wanted, page).ofText(type) >= LEAST_DEGREE);
  const alone = roots.filter(isNamed).filter((item, _at, [first]) => item.syntax === first?.syntax);
  for (const items of [alone, ...reachableItems(roots).flatMap((owner) => groupsUnder(owner, sought, page))]) {
    const rows = recordsOf(items, sought, page);
    if (items[0] && rows.length > 0) return { syntax: items[0].syntax, rows };
  }
  return undefined;
}
