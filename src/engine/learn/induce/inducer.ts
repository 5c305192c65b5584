import type { Json } from "../../extract/extraction.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { type Path, pathOf, type Setting, stepsFor, tagOf } from "./anchors.ts";
import { byCaption, byOpening } from "./caption-paths.ts";
import { COSTS } from "./costs.ts";
import { type Cut, cutPath, cutsFor } from "./cuts.ts";
import type { Label, Place } from "./label.ts";
import { mentions } from "./locating.ts";
import { pathsTo } from "./paths.ts";
import { routeAcross } from "./routes.ts";

/** In characters: what a person can still read at a glance. */
const MAX_LENGTH = 240;
/** In letters. A shorter value counts only as a whole word, or the brand "Pro" would be found in "product". */
const LONG_VALUE = 6;
const SCRIPT_NAME = /^[a-z]+\.(?:aspx?|php|jsp|cfm|cgi|do)$/i;
const NUMBERED_CAPTION = /^[\p{L} -]{2,}\d{1,2}(?:\s*[:：]|(?<=[A-Z]{3}[ -]?\d\d))\s*$/u;

function pathsFor(node: Node, cut: Cut, setting: Setting): Path[] {
  const isRow = node === setting.row;
  const captioned = isRow ? [] : [...byCaption(node, setting), ...byOpening(node, cut, setting)];
  return [...pathsTo(node, setting), ...captioned];
}

/** Paths from a row to its cell, which may be in one of the siblings that follow the row's element. */
function pathsInRow(node: Node, cut: Cut, row: Element, setting: Setting): Path[] {
  const from = (start: string, paths: Path[]): Path[] => paths.map((path) => ({ ...path, xpath: start + path.xpath }));
  if (contains(row, node)) return from(".", pathsFor(node, cut, setting));
  const sibling = [node, ...lineageOf(node)].find(({ parent }) => parent === row.parent);
  if (!sibling || sibling.order < row.order) return [];
  const start = routeAcross(row, sibling).xpath.slice(1);
  if (sibling.kind !== "element") return [pathOf("structure", start, COSTS.structure)];
  // A row may lack its second part, and the next sibling is then the next row.
  const [step] = stepsFor(sibling, setting);
  const isNext = start.includes("*");
  const own = isNext && sibling.name !== row.name ? tagOf(sibling) : step?.xpath;
  const paths = from(own ? `${start}[self::${own}]` : start, pathsFor(node, cut, { ...setting, row: sibling }));
  return paths.map((path) => ({ ...path, names: step ? [...path.names, step.name] : path.names }));
}

function pathsAt(place: Place, label: Label, setting: Setting): Path[] {
  if (place.dataPath) return [pathOf("data", place.dataPath, COSTS.unseen)];
  const { row, page } = setting;
  const { parent, kind } = place.node;
  // An element stands for its only run of text.
  const node = kind === "text" && parent?.children.length === 1 ? parent : place.node;
  return cutsFor(label, { ...place, node }, page).flatMap((cut) =>
    (row ? pathsInRow(node, cut, row, setting) : pathsFor(node, cut, setting)).map((path) => cutPath(cut, path)),
  );
}

function priced(paths: Path[], extra = 0): Path[] {
  return paths
    .filter(({ xpath }) => xpath.length <= MAX_LENGTH)
    .map((path) => ({ ...path, cost: path.cost + extra + path.xpath.length * COSTS.character }));
}

/** The selectors that might read a label's value. */
export function induce(label: Label, page: Page, isTaught: boolean): Path[] {
  const { field, places, repeats = [], row } = label;
  const prefers = (words: string): boolean => mentions(field, words);
  const setting = { page, row, prefers, isList: field.form !== undefined, isTaught };
  // Several names joined by commas are often one node.
  const settings =
    field.form === "joined" && places.length === 1 ? [{ ...setting, isList: false }, setting] : [setting];
  return [...places.slice(0, 1), ...repeats].flatMap((place) =>
    settings.flatMap((one) => priced(pathsAt(place, label, one), place.cost)),
  );
}

/** The XPaths that might select a row and its like: by its own names and place, and by the cell that it holds. */
export function induceRows({ row, places: [cell] }: Label, page: Page, isTaught: boolean): Path[] {
  if (!row) return [];
  const prefers = (name: string): boolean => /item|card|result|product|entry|post|tile/i.test(name);
  const setting = { page, prefers, isList: true, isTaught };
  const plain = pathsTo(row, setting);
  const inside = cell ? lineageOf(cell.node).filter((box) => box !== row && contains(row, box)) : [];
  const marks = inside.slice(0, 3).flatMap((box) => {
    // A heading marks a card, and a `td` tells a table's rows from its row of headings.
    const heading = /^(?:h\d|td)$/.test(box.name) ? [{ xpath: box.name, name: box.name, cost: COSTS.class }] : [];
    return [...heading, ...stepsFor(box, setting).slice(0, 1)].map((step) => ({
      step,
      up: inside.length - inside.indexOf(box),
    }));
  });
  const holding = marks.flatMap(({ step, up }) => [
    ...plain.map((path) => ({
      ...path,
      xpath: `${path.xpath}[.//${step.xpath}]`,
      names: [...path.names, step.name],
      cost: path.cost + COSTS.step + step.cost / 2,
    })),
    pathOf("structure", `//${step.xpath}/ancestor::*[${up}]`, step.cost + COSTS.structure + up * COSTS.step, step),
  ]);
  return priced([...plain, ...holding]);
}

function stringsIn(value: Json): string[] {
  if (value === null || typeof value !== "object") return typeof value === "string" ? [value] : [];
  return Object.values(value).flatMap(stringsIn);
}

/** The last part of each URL, unless it is the site's and not the page's, as in `product.asp?id=7`. */
function slugsOf(pages: Page[]): string[] {
  const parts = pages.map(({ url }) => url.split(/[?#]/, 1)[0]?.split("/").findLast(Boolean) ?? "");
  return parts
    .filter((part) => parts.indexOf(part) === parts.lastIndexOf(part) && !SCRIPT_NAME.test(part))
    .map((part) => part.replace(/\.\w+$/, ""));
}

/** The headlines that tell a page from the others. */
function ownHeadlinesOf(pages: Page[]): string[] {
  const lines = pages.flatMap((page) => headlineOf(page) ?? []).map(lineOf);
  return lines.length > 1 ? lines.filter((line) => lines.indexOf(line) === lines.lastIndexOf(line)) : [];
}

/**
 * Tells whether a path is free of its pages' own data: their values, headlines and the last part of their URLs. Such a
 * path would not hold on other pages, and in a shared schema it would leak. A caption may be numbered, as "ISBN-13:" is,
 * but any other number in a text is data.
 */
export function freeOf(values: Json[], pages: Page[]): (path: Path) => boolean {
  const data = [...values.flatMap(stringsIn), ...slugsOf(pages), ...ownHeadlinesOf(pages)].filter(
    (text) => text.length <= MAX_LENGTH,
  );
  const ownTexts = [...new Set(data.map(lettersOf))].filter((letters) => letters.length > 1);
  const holdsData = (text: string): boolean => {
    const letters = lettersOf(text);
    const words = wordsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
    return ownTexts.some((one) =>
      one.length >= LONG_VALUE ? letters.includes(one) : letters === one || words.includes(one),
    );
  };
  return ({ names, texts }: Path): boolean =>
    !texts.some((text) => /\p{Nd}/u.test(text.replace(NUMBERED_CAPTION, ""))) && ![...names, ...texts].some(holdsData);
}
