import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { ownerOf } from "../../fields/records.ts";
import { contains, type Element, endOf, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isInSameSlot } from "../../page/visible/alike.ts";
import { elementOf, lineageOf } from "../../page/visible/lineage.ts";
import { currentPriceText } from "../../page/visible/price-text.ts";
import { type Label, MAX_CELL_DEPTH, strictnessOf } from "../induce/label.ts";
import { rowOfRecord, rowsLike } from "./example-records.ts";
import { bySlot, MAX_CELL_REPEATS, ranked, type Search, SOURCE } from "./example-values.ts";
import { MAX_REPEATS, nodesShowing, placeAt, type Region } from "./searching.ts";

/** So many records do not show by themselves where each one ends. */
const FEW = 2;
/** In nodes: of the siblings that a last row may consist of. */
const MAX_ROW_PARTS = 8;

/** The fullest slot's nodes. An item that stands a little differently, as a featured one does, has its own between them. */
function landmarksIn([best = [], ...others]: (Node | undefined)[][]): (Node | undefined)[] {
  const tagAt = (node: Node | undefined): string | undefined => node && elementOf(node)?.name;
  const tag = tagAt(best.find(Boolean));
  return best.map((own, at) => {
    if (own) return own;
    const after = best.slice(0, at).findLast(Boolean)?.order ?? 0;
    const before = best.slice(at).find(Boolean)?.order ?? Number.POSITIVE_INFINITY;
    const fits = (node: Node | undefined): boolean =>
      node !== undefined && node.order > after && node.order < before && tagAt(node) === tag;
    return others.map((nodes) => nodes[at]).find(fits);
  });
}

/**
 * The element of each row: as far above its landmark as all rows can go without taking in another's. If there are
 * other cells to take in, as far as most can.
 */
function rowsAround(landmarks: (Node | undefined)[], hasOtherCells: boolean): (Element | undefined)[] {
  const found = landmarks.filter((node) => node !== undefined);
  const chains = landmarks.map((own) => {
    const at = own ? found.indexOf(own) : 0;
    const neighbours = [found[at - 1], found[at + 1]].filter((node) => node !== undefined);
    // One row alone does not show where it ends.
    const lineage = own ? lineageOf(own).slice(0, neighbours.length > 0 ? undefined : 3) : [];
    return lineage.filter((box) => !neighbours.some((node) => contains(box, node)));
  });
  const heights = chains.flatMap(({ length }) => length || []).sort((a, b) => a - b);
  const height = heights[hasOtherCells ? Math.floor(heights.length / 4) : 0] ?? 0;
  return chains.map((chain) => chain.slice(0, height).at(-1));
}

/**
 * A row whose cells are all empty has no landmark. But if the page has just as many boxes of one kind as the table has
 * rows, and each landmark is in the box of its place, those are the rows.
 */
function rowsByCount(landmarks: (Node | undefined)[], page: Page): Element[] | undefined {
  const first = landmarks.find(Boolean);
  const areRows = (boxes: Element[]): boolean =>
    boxes.length === landmarks.length && boxes.every((box, at) => contains(box, landmarks[at] ?? box));
  return (first ? lineageOf(first, MAX_CELL_DEPTH) : [])
    .map((own) => page.elementsByName(own.name).filter((box) => isInSameSlot(box, own)))
    .findLast(areRows);
}

/** A row's element, and the siblings after it up to the next row. */
function regionOf(row: Element, next: Element | undefined): Region {
  if (next?.parent === row.parent) return [row.order, next.order - 1];
  const end = endOf(row.parent?.children.slice(row.index, row.index + MAX_ROW_PARTS).at(-1) ?? row);
  return [row.order, next ? Math.min(end, next.order - 1) : end];
}

/** An example's cell. A field of a record may be a list. */
export type GivenCell = Scalar | Scalar[] | null;

/** A field, and the first item of each of its cells. */
type Column = [ValueField, (Scalar | null)[]];

function firstOf(cell: GivenCell | undefined): Scalar | null {
  return [cell].flat()[0] ?? null;
}

/** A box with more numbers than the one inside it that is wanted would give another in a row that lacks it. */
function holdsOtherNumbers(box: Node, places: Node[]): boolean {
  const digitsIn = (node: Node): number => currentPriceText(node).replace(/\D/g, "").length;
  return places.some((inner) => inner.kind !== "attribute" && contains(box, inner) && digitsIn(inner) < digitsIn(box));
}

export function columnSearch(field: ValueField, cells: GivenCell[], rows: (Element | undefined)[], page: Page): Search {
  const search: Search = { labels: [] };
  for (const [at, cell] of cells.entries()) {
    const [row, value] = [rows[at], firstOf(cell)];
    if (value === null) {
      if (row) search.labels.push({ field, row, places: [], source: SOURCE });
      continue;
    }
    const inside = row ? nodesShowing(field, value, page, [row.order, row.end]) : [];
    const next = rows.slice(at + 1).find(Boolean);
    const nodes = inside.length > 0 || !row ? inside : nodesShowing(field, value, page, regionOf(row, next));
    const own = typeof value === "number" ? nodes.filter((node) => !holdsOtherNumbers(node, nodes)) : nodes;
    const places = own.slice(0, MAX_REPEATS).map((node) => placeAt(field, value, node, page, true));
    const [place, ...repeats] = ranked(places, MAX_CELL_REPEATS);
    const later = (Array.isArray(cell) && row ? cell.slice(1) : []).map((item) => ({
      value: item,
      node: nodesShowing(field, item, page, row && [row.order, row.end])[0] ?? page.document,
    }));
    if (place) search.labels.push({ field, row, places: [place, ...later], repeats, source: SOURCE });
    else search.missing ??= value;
  }
  const filled = cells.filter((cell) => firstOf(cell) !== null).length;
  const found = search.labels.filter(({ places }) => places.length > 0).length;
  return found < filled * strictnessOf({ source: SOURCE }).recall ? { ...search, labels: [] } : search;
}

/** Finds the rows of an example's table by the column that tells most of them apart. */
function rowsByLandmarks(columns: Column[], page: Page): (Element | undefined)[] {
  const variety = ([, cells]: Column): number => new Set(cells.filter((cell) => cell !== null)).size;
  const [landmarks = []] = [...columns]
    .sort((a, b) => variety(b) - variety(a))
    .slice(0, 2)
    .map(([field, cells]) => landmarksIn(bySlot(field, cells, page)))
    .sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
  const counted = landmarks.includes(undefined) ? rowsByCount(landmarks, page) : undefined;
  return counted ?? rowsAround(landmarks, columns.length > 1);
}

/** The records like the given ones. Of three or more, those in between were left out on purpose. */
function otherRowsOf(labels: Label[], rows: Element[], page: Page): Element[] {
  const cellsOf = (row: Element): Node[] =>
    labels.flatMap((label) => (label.row === row ? (label.places[0]?.node ?? []) : []));
  const like = rows.slice(0, FEW).flatMap((row) => rowsLike(row, cellsOf(row), page));
  const isBeyond = (box: Element): boolean =>
    (rows.every(({ order }) => order < box.order) || rows.every(({ order }) => order > box.order)) &&
    rows.some((row) => row.attribute("class") === box.attribute("class"));
  return [...new Set(like)].filter((box) => !rows.includes(box) && (rows.length <= FEW || isBeyond(box)));
}

/** Finds an example's records, then each cell in its record, then the records that the example left out. */
export function seekTable(given: Map<ValueField, GivenCell[]>, page: Page): Map<ValueField, Search> {
  const columns = [...given].map(([field, cells]): Column => [field, cells.map(firstOf)]);
  const [first, cells = []] = columns[0] ?? [];
  const { length } = cells;
  const recordAt = (at: number): [ValueField, Scalar][] =>
    columns.flatMap(([field, { [at]: cell = null }]): [ValueField, Scalar][] => (cell === null ? [] : [[field, cell]]));
  const alone = length <= FEW ? Array.from({ length }, (_, at) => rowOfRecord(recordAt(at), page)) : [];
  const areApart = alone.length > 0 && alone.every(Boolean) && new Set(alone).size === length;
  const rows = areApart ? alone : rowsByLandmarks(columns, page);
  const searches = new Map([...given].map(([field, cells]) => [field, columnSearch(field, cells, rows, page)]));
  // A list page has other lists with the same cards, and its longer example is taken to be whole.
  if (length > FEW && !ownerOf(first?.name ?? "")) return searches;
  const labels = [...searches.values()].flatMap((search) => search.labels);
  const found = rows.filter((row) => row !== undefined);
  const otherRows = otherRowsOf(labels, found, page);
  for (const search of searches.values()) Object.assign(search.labels[0] ?? {}, { otherRows });
  return searches;
}
