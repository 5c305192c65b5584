import type { ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { contains, type Element, endOf, type Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { isInSameSlot } from "../visible/neighbours.ts";
import { isChrome, isUnseen, lineageOf } from "../visible/surroundings.ts";
import { COSTS } from "./costs.ts";
import { type Label, MAX_CELL_DEPTH, type Place, strictnessOf } from "./labels.ts";
import { dataHolding, nodesShowing, placeAt, type Region } from "./searching.ts";

/** What came of seeking a field's values: its labels, and the first value that is not on the page. */
export interface Search {
  labels: Label[];
  missing?: Scalar;
}

/** How many places of one value are induced from. */
const MAX_REPEATS = 10;
const MAX_CELL_REPEATS = 4;
/** In hours, of the zones furthest west and east. */
const UTC_OFFSETS = [-12, 14];
const HOUR_MS = 3_600_000;
const SOURCE = "EXAMPLE";

/** The likeliest places, each at the cost by which it falls short of the first. */
function ranked(places: Place[], most: number): Place[] {
  const sizes = new Map(places.map(({ node }) => [node, lineOf(node).length]));
  const holdsMore = ({ node }: Place): boolean =>
    [...sizes].some(
      ([inner, size]) => inner.kind !== "attribute" && contains(node, inner) && size < (sizes.get(node) ?? 0),
    );
  const sorted = places
    .map((place) => ({ ...place, cost: (place.cost ?? 0) + Number(holdsMore(place)) * COSTS.wrapper }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, most);
  return sorted.map((place) => ({ ...place, cost: place.cost - (sorted[0]?.cost ?? 0) }));
}

function placesOf(field: ValueField, value: Scalar, page: Page): Place[] {
  const shown = nodesShowing(field, value, page).map((node) => placeAt(field, value, node, page));
  return [...ranked(shown, MAX_REPEATS), ...dataHolding(field, value, page)];
}

/** The days that a moment falls on somewhere. A page shows its own, and often no zone. */
function localDaysOf({ kind }: ValueField, value: Scalar): string[] {
  const time =
    kind.type === "DATE" && /T.*(?:Z|[+-]\d\d:\d\d)$/.test(String(value)) ? Date.parse(String(value)) : Number.NaN;
  return Number.isNaN(time)
    ? []
    : UTC_OFFSETS.map((hours) => new Date(time + hours * HOUR_MS).toISOString().slice(0, 10));
}

function slotOf(node: Node): string {
  const names = lineageOf(node).map(({ name }) => name);
  return [node.kind === "attribute" ? node.name : node.kind, ...names.slice(0, 3)].join(" ");
}

/** The items of a list are often parts of one another, so a node that shows just the item rules out the rest. */
function itemNodes(field: ValueField, item: Scalar, page: Page): Node[] {
  const nodes = nodesShowing(field, item, page);
  const whole = nodes.filter((node) => node.kind !== "attribute" && !isUnseen(node) && lineOf(node) === item);
  return whole.length > 0 ? whole : nodes;
}

/** For each slot of the template, the node in it that shows each item, in order; the fullest slot first. */
function bySlot(field: ValueField, items: (Scalar | null)[], page: Page): (Node | undefined)[][] {
  const shown = items.map((item) => (item === null ? [] : itemNodes(field, item, page)));
  const slots = new Map(shown.flat().map((node) => [node, slotOf(node)]));
  const series = [...new Set(slots.values())].map((slot) => {
    let last = -1;
    return shown.map((nodes) => {
      const node = nodes.find((one) => one.order > last && slots.get(one) === slot);
      last = node ? endOf(node) : last;
      return node;
    });
  });
  const worthOf = (node: Node | undefined): number => {
    if (!node) return 0;
    const isAside = isUnseen(node) || isChrome(node, page);
    return 1 - (isAside ? 0.3 : 0) - (node.kind === "attribute" ? 0.1 : 0);
  };
  return series
    .map((nodes) => ({ nodes, worth: nodes.reduce((sum, node) => sum + worthOf(node), 0) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ nodes }) => nodes);
}

function listSearch(field: ValueField, items: Scalar[], page: Page): Search {
  const [best = [], ...others] = bySlot(field, items, page);
  const places = items.map((value, at): Place => ({ value, node: best[at] ?? page.document }));
  const firstOf = (nodes: (Node | undefined)[]): Place[] =>
    items.flatMap((value, at) => (nodes[at] ? [{ value, node: nodes[at] }] : [])).slice(0, 1);
  const data = items.slice(0, 1).flatMap((value) => dataHolding(field, value, page));
  const repeats = [...[best, ...others].slice(0, MAX_CELL_REPEATS).flatMap(firstOf), ...data];
  const missing = items.find(
    (value, at) => !best[at] && !others.some((nodes) => nodes[at]) && dataHolding(field, value, page).length === 0,
  );
  return { labels: repeats.length > 0 ? [{ field, places, repeats, source: SOURCE }] : [], missing };
}

/** Finds an example's value, or its list, in the page. With no items, it says that the page lacks the field. */
export function seekField(field: ValueField, items: Scalar[], page: Page): Search {
  const [value] = items;
  if (value === undefined) return { labels: [{ field, places: [], source: SOURCE }] };
  if (field.form === "list" || field.form === "set") return listSearch(field, items, page);
  const whole = items.length > 1 ? items.join(", ") : value;
  const own = placesOf(field, whole, page);
  const [place, ...repeats] =
    own.length > 0 ? own : localDaysOf(field, whole).flatMap((day) => placesOf(field, day, page));
  const names = field.form === "joined" ? String(whole).split(/, | and | & /) : [];
  const apart = names.length > 1 ? listSearch(field, names, page) : undefined;
  if (!place) return apart ?? { labels: [], missing: whole };
  const more = apart?.labels[0]?.repeats ?? [];
  return { labels: [{ field, places: [place], repeats: [...repeats, ...more], source: SOURCE }] };
}

/** The fullest slot's nodes. An item that stands a little differently, as a featured one does, has its own between them. */
function landmarksIn([best = [], ...others]: (Node | undefined)[][]): (Node | undefined)[] {
  const tagAt = (node: Node | undefined): string | undefined => node && lineageOf(node)[0]?.name;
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
  return (first ? lineageOf(first).slice(0, MAX_CELL_DEPTH) : [])
    .map((own) => page.elementsByName(own.name).filter((box) => isInSameSlot(box, own)))
    .findLast(areRows);
}

/** A row's element, and the siblings after it up to the next row. */
function regionOf(row: Element, next: Element | undefined): Region {
  const last =
    next?.parent === row.parent ? next.order - 1 : (row.parent?.children.slice(row.index).slice(0, 8).at(-1) ?? row);
  const end = typeof last === "number" ? last : endOf(last);
  return [row.order, next ? Math.min(end, next.order - 1) : end];
}

function columnSearch(field: ValueField, cells: (Scalar | null)[], rows: (Element | undefined)[], page: Page): Search {
  const search: Search = { labels: [] };
  for (const [at, value] of cells.entries()) {
    const row = rows[at];
    if (value === null) {
      if (row) search.labels.push({ field, row, places: [], source: SOURCE });
      continue;
    }
    const inside = row ? nodesShowing(field, value, page, [row.order, row.end]) : [];
    const next = rows.slice(at + 1).find(Boolean);
    const nodes = inside.length > 0 || !row ? inside : nodesShowing(field, value, page, regionOf(row, next));
    const places = nodes.slice(0, 12).map((node) => placeAt(field, value, node, page, true));
    const [place, ...repeats] = ranked(places, MAX_CELL_REPEATS);
    if (place) search.labels.push({ field, row, places: [place], repeats, source: SOURCE });
    else search.missing ??= value;
  }
  const filled = cells.filter((cell) => cell !== null).length;
  const found = search.labels.filter(({ places }) => places.length > 0).length;
  return found < filled * strictnessOf({ source: SOURCE }).recall ? { ...search, labels: [] } : search;
}

/** Finds the rows of an example's table by the column that tells most of them apart, then each cell in its row. */
export function seekTable(columns: Map<ValueField, (Scalar | null)[]>, page: Page): Map<ValueField, Search> {
  const variety = ([field, cells]: [ValueField, (Scalar | null)[]]): number =>
    new Set(cells.filter((cell) => cell !== null)).size * (field.kind.verbatim ? 1 : 0.9);
  const [landmarks = []] = [...columns]
    .sort((a, b) => variety(b) - variety(a))
    .slice(0, 2)
    .map(([field, cells]) => landmarksIn(bySlot(field, cells, page)))
    .sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
  const counted = landmarks.includes(undefined) ? rowsByCount(landmarks, page) : undefined;
  const rows = counted ?? rowsAround(landmarks, columns.size > 1);
  return new Map([...columns].map(([field, cells]) => [field, columnSearch(field, cells, rows, page)]));
}
