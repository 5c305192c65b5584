import type { Raw, RawRow } from "../../fields/field.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";
import { type Item, itemsAt } from "../../page/structured/item.ts";
import { namesOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { type Model, soleAnswer } from "../../scoring/model.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { BEFORE_COLON } from "../common/caption-values.ts";
import { at } from "../common/markup.ts";
import { rowsOf } from "../markdown/grid.ts";
import { isForeign } from "./others.ts";
import { aroundTitle, boxesOf } from "./place.ts";

type Pair = [name: string, value: string];

const SPECIFICATION_NAME = /spec(?!ial)|attribut|propert|characteris|tech|detail|feature|data-?sheet|description/i;
/** Tables of other facts than the product's. */
const OTHER_NAME = /review|rating|comment|ship|deliver|hours|size-?(?:chart|guide)|cookie|faq|cart|basket/i;
const CONTROL = /^(?:input|select|textarea|button|table)$/;
/** In runs. */
const REACH = { before: 0, after: 1500 };
/** In characters. */
const MAX = { name: 60, value: 300 };

function pairOf(name: Element | undefined, values: Element[]): Pair | undefined {
  if (!name || values.some((value) => elementsIn(value).some((one) => CONTROL.test(one.name)))) return undefined;
  return [lineOf(name).replace(/ ?[:：]$/, ""), values.map(lineOf).join(", ")];
}

/** Undefined for a row that is no pair. A heading over the rows is left out. */
function pairsInTable(table: Element): (Pair | undefined)[] {
  return rowsOf(table)
    .map(childElementsOf)
    .filter((cells) => cells.length > 1 && !cells.every(({ name }) => name === "th"))
    .map(([name, ...values]) => (values.length === 1 ? pairOf(name, values) : undefined));
}

function pairsInTerms(list: Element): (Pair | undefined)[] {
  const parts = childElementsOf(list).flatMap((child) => (child.name === "div" ? childElementsOf(child) : child));
  const groups: Element[][] = [];
  for (const part of parts) {
    if (part.name === "dt") groups.push([part]);
    else if (part.name === "dd") groups.at(-1)?.push(part);
  }
  return groups.map(([name, ...values]) => pairOf(name, values));
}

function pairsInList(list: Element): (Pair | undefined)[] {
  return childElementsOf(list).map((item) => {
    const text = lineOf(item);
    const [opening, name] = BEFORE_COLON.exec(text) ?? [];
    return opening && name ? [name, text.slice(opening.length)] : undefined;
  });
}

function isSpecification(pair: Pair | undefined): pair is Pair {
  const [name = "", value = ""] = pair ?? [];
  const isShort = name.length <= MAX.name && value.length <= MAX.value;
  return isShort && value !== "" && /^[^\d?{]*\p{L}[^?{]*$/u.test(name) && !looksLikeMoney(value);
}

const READERS = { table: pairsInTable, dl: pairsInTerms, ul: pairsInList };

/** The pairs of each table and list after the title that is mostly pairs. A plain list must be named for them too. */
function shownSpecifications(page: Page): RawRow[] {
  const isCalled = (box: Element, name: RegExp): boolean =>
    boxesOf(box, page, "mid").some((one) => name.test(namesOf(one)));
  const found = Object.entries(READERS).flatMap(([tag, read]) =>
    aroundTitle(page.elementsByName(tag), page, REACH).flatMap((box) => {
      if (!isAtMost(box, "table") || (tag === "ul" && !isCalled(box, SPECIFICATION_NAME))) return [];
      const all = read(box);
      const pairs = all.filter(isSpecification);
      const isOwn =
        pairs.length > 1 && pairs.length * 2 > all.length && !isCalled(box, OTHER_NAME) && !isForeign(box, page);
      return isOwn ? [{ box, pairs }] : [];
    }),
  );
  const pairs = found.sort((a, b) => a.box.order - b.box.order).flatMap((one) => one.pairs);
  return [...new Map(pairs.map((pair) => [pair.join("\n"), pair])).values()].map(([name, value]) => ({
    cells: { name: [{ text: name }], value: [{ text: value }] },
  }));
}

export function statedSpecifications(product: Item): RawRow[] {
  return itemsAt(product, "additionalProperty").flatMap((property) => {
    const [name, values, [unit]] = [at(property, "name"), at(property, "value"), at(property, "unitText")];
    const texts = values.map(({ text, node }) => text ?? (node && lineOf(node)));
    const value: Raw = { text: `${texts.join(", ")} ${unit?.text ?? ""}`, selector: values[0]?.selector };
    return name.length > 0 && values.length > 0 ? [{ cells: { name, value: [value] } }] : [];
  });
}

export const specificationsModel: Model = soleAnswer(shownSpecifications);
