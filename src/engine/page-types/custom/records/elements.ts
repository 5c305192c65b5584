import type { Raw, RawRow, ValueField } from "../../../fields/field.ts";
import { contains, type Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf, visibleText } from "../../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../../page/html/walking.ts";
import { twinsOf } from "../../../page/visible/alike.ts";
import { isChrome } from "../../../page/visible/furniture.ts";
import { isUnseen } from "../../../page/visible/hiding.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { namingOf } from "../finding/naming.ts";
import type { Wanted } from "../finding/wanted.ts";
import { cellsFrom, fullest, LEAST_DEGREE, type Slot, type SoughtRecords } from "./sought.ts";
import { rawsAt } from "./tables.ts";

/** Of the groups of elements that are called as the records are, how many are read. */
const MAX_GROUPS = 12;
/** A `time` element names a date less well than a class that says which date. */
const OF_TIME = 0.75;

function eachNameOf(element: Element): string[] {
  return [...(namesOf(element).match(/\S+/g) ?? []), ...(element.name === "time" ? ["<time>"] : [])];
}

function degreeOf(name: string, wanted: Wanted, page: Page): number {
  if (name === "<time>") return wanted.declared.kind === "DATE" ? OF_TIME : 0;
  return namingOf(wanted, page).ofMarkup(name);
}

function byName(elements: readonly Element[]): Map<string, Element[]> {
  const named = new Map<string, Element[]>();
  for (const element of elements)
    for (const name of new Set(eachNameOf(element))) if (!named.get(name)?.push(element)) named.set(name, [element]);
  return named;
}

function outermost(elements: Element[]): Element[] {
  const kept: Element[] = [];
  for (const element of elements) if (!kept[0] || !contains(kept.at(-1) as Element, element)) kept.push(element);
  return kept;
}

/** A box with several lines, or one of several with the name, holds more than the one value. */
function cellOf(field: ValueField, named: Element[]): Raw[] {
  const elements = outermost(named);
  if (field.form) return elements.flatMap((element) => rawsAt(element, field));
  const [first] = elements;
  if (!first || elements.some((other) => lineOf(other) !== lineOf(first))) return [];
  if (field.kind.type === "DATE") return [{ node: elementsIn(first).find(({ name }) => name === "time") ?? first }];
  const isOne = field.kind.isProse || field.kind.type === "URL" || !visibleText(first).includes("\n");
  return isOne ? rawsAt(first, field) : [];
}

/** Each record's own elements: not those of the records inside it, such as the replies to a post. */
function recordsOf(boxes: Element[], like: Element[], sought: SoughtRecords, page: Page): RawRow[] {
  const parts = boxes.map((box) => {
    const all = elementsIn(box).slice(1);
    const inner = sought.inner.map((one) => fullest(elementRecords(one, page, all)));
    const nested = [
      ...like.filter((one) => one !== box && contains(box, one)),
      ...inner.flat().flatMap(({ element }) => element ?? []),
    ];
    const own = all.filter((element) => !nested.some((one) => contains(one, element)) && !isUnseen(element));
    return { inner, named: byName(own) };
  });
  const names = [...new Set(parts.flatMap(({ named }) => [...named.keys()]))];
  const isCell = (name: string, but: Wanted): boolean =>
    sought.cells.some(({ wanted }) => wanted !== but && degreeOf(name, wanted, page) >= LEAST_DEGREE);
  // A box that is called the content may hold the author and the date too.
  const holdsOthers = (name: string, wanted: Wanted): boolean =>
    parts.some(({ named }) => {
      const [box] = named.get(name) ?? [];
      return (
        box &&
        elementsIn(box).some(
          (one) => one !== box && eachNameOf(one).some((own) => named.get(own)?.includes(one) && isCell(own, wanted)),
        )
      );
    });
  const slots = names.map(
    (name): Slot => ({
      degreeFor(wanted: Wanted): number {
        const degree = degreeOf(name, wanted, page);
        return degree >= LEAST_DEGREE && holdsOthers(name, wanted) ? 0 : degree;
      },
      cellsFor: (field) => parts.map(({ named }) => cellOf(field, named.get(name) ?? [])),
    }),
  );
  return cellsFrom(slots, boxes.length, sought, page).map((cells, at) => {
    for (const [place, { wanted }] of sought.inner.entries())
      cells[wanted.declared.name] = parts[at]?.inner[place] ?? [];
    return { element: boxes[at], cells };
  });
}

/** The elements with a name that says the records', and the like children of a box with such a name. */
export function elementRecords(
  sought: SoughtRecords,
  page: Page,
  among: readonly Element[] = page.elements,
): RawRow[][] {
  const naming = namingOf(sought.wanted, page);
  const groups = [...byName(among)]
    .filter(([name]) => naming.ofMarkup(name) >= LEAST_DEGREE)
    .slice(0, MAX_GROUPS)
    .flatMap(([, named]) => [
      named,
      outermost(named)
        .flatMap(childElementsOf)
        .filter((child) => twinsOf(child).length > 0),
    ]);
  return groups.map((group) => {
    const shown = group.filter((box) => !isUnseen(box) && !isChrome(box, page));
    // Unless the type keeps them apart, a reply is one more record.
    return recordsOf(sought.inner.length > 0 ? outermost(shown) : shown, shown, sought, page);
  });
}
