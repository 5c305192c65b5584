import type { ValueField } from "../../fields/field.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { isAlike } from "../../page/visible/alike.ts";
import { closest, lineageOf } from "../../page/visible/lineage.ts";
import { type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { type Label, MAX_CELL_DEPTH, MAX_TAUGHT, type Place } from "../induce/label.ts";
import { isRun } from "../induce/routes.ts";
import { clickedValue, type Pages, type Target } from "./clicked-value.ts";

/** In elements: how far above an item of a list its like are sought. */
const MAX_ITEM_DEPTH = 4;

/** The nodes that stand in `box` as the target stands in `own`, by tags and then by classes. */
function matchesIn(box: Element, own: Element, target: Target): Target[] {
  const route = lineageOf(target).filter((step) => step !== own && contains(own, step));
  let found = own.name === box.name ? [box] : [];
  for (const step of route.toReversed()) {
    const named = found.flatMap(childElementsOf).filter(({ name }) => name === step.name);
    const classed = named.filter((child) => child.attribute("class") === step.attribute("class"));
    found = classed.length > 0 || step === route[0] ? classed : named;
  }
  return target.kind === "element" ? found : (found.flatMap(({ children }) => children.filter(isRun)) as Target[]);
}

/** Where several match, as "by" and the author's name may, it is the one after the same words, or else in the same turn. */
function counterpartIn(box: Element, own: Element, target: Target, page: Page): Target | undefined {
  const [ours, theirs] = [matchesIn(own, own, target), matchesIn(box, own, target)];
  const textAt = (node: Node, shift: number): string | undefined => runsOf(page)[runAt(node, page) + shift]?.text;
  const isCaption = (node: Node): boolean => ours.some((one) => one !== target && textAt(one, 0) === textAt(node, 0));
  const values = theirs.filter((node) => !isCaption(node));
  const inTurn = theirs[ours.indexOf(target)];
  return values.find((node) => textAt(node, -1) === textAt(target, -1)) ?? values.find((node) => node === inTurn);
}

/** A name is a link in some rows and plain in others, as an author's is. It then follows the same words in its line. */
function afterSameWordsIn(box: Element, own: Element, target: Target, page: Page): Target | undefined {
  const runs = runsOf(page);
  const [caption, value] = [runs[runAt(target, page) - 1], runs[runAt(target, page)]];
  if (!caption || !value || !contains(target, value.node)) return undefined;
  if (!contains(own, caption.node) || !/\p{L}/u.test(caption.text)) return undefined;
  const isLink = ({ node }: Run): boolean => closest(node, ["a"]) !== undefined;
  const theirs = matchesIn(box, own, caption.node).find((node) => runs[runAt(node, page)]?.text === caption.text);
  const next = theirs && runs[runAt(theirs, page) + 1];
  return next && next.gap !== "line" && isLink(next) !== isLink(value) ? next.node : undefined;
}

function placeIn(box: Element, own: Element, field: ValueField, target: Target, pages: Pages): Place | undefined {
  const { page } = pages;
  const node =
    box === own ? target : (counterpartIn(box, own, target, page) ?? afterSameWordsIn(box, own, target, page));
  return node && clickedValue(field, node, pages);
}

/** The longest series of sibling boxes that each hold something like the target, with its value. */
function seriesOf(field: ValueField, target: Target, reach: number, pages: Pages): { row: Element; place: Place }[] {
  const [longest = []] = lineageOf(target)
    .slice(0, reach)
    .map((own) =>
      childElementsOf(own.parent).flatMap((row) => {
        const place = placeIn(row, own, field, target, pages);
        return place ? [{ row, place }] : [];
      }),
    )
    .sort((a, b) => b.length - a.length);
  return longest;
}

/** The target and its like, as the items of one list. */
export function itemsLike(field: ValueField, target: Target, pages: Pages): Place[] {
  return seriesOf(field, target, MAX_ITEM_DEPTH, pages).map(({ place }) => place);
}

/** The rows that the page itself shows, if the target is in one; or else its series, with the like boxes between. */
function rowsWith(field: ValueField, target: Target, shown: Element[], pages: Pages): Element[] {
  const series = seriesOf(field, target, MAX_CELL_DEPTH, pages).map(({ row }) => row);
  const own = shown.find((row) => contains(row, target));
  if (own && (shown.length >= series.length || series.every((box) => contains(own, box)))) return shown;
  const isRow = (box: Element): boolean => series.some((row) => isAlike(row, box));
  return childElementsOf(series[0]?.parent ?? null).filter(isRow);
}

/** A row that lacks the cell is labelled too, or the selector for rows would leave it out of the whole table. */
export function cellsLike(field: ValueField, target: Target, shown: Element[], pages: Pages): Label[] {
  const rows = rowsWith(field, target, shown, pages);
  const at = rows.findIndex((row) => contains(row, target));
  const start = Math.max(0, at + 1 - MAX_TAUGHT);
  return rows.slice(start, start + MAX_TAUGHT).map((row) => {
    const place = placeIn(row, rows[at] as Element, field, target, pages);
    return { field, row, places: place ? [place] : [], source: "EXAMPLE" };
  });
}
