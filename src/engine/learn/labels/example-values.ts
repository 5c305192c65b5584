import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { contains, endOf, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { COSTS } from "../induce/costs.ts";
import type { Label, Place } from "../induce/label.ts";
import { dataHolding, MAX_REPEATS, nodesShowing, placeAt } from "./searching.ts";

/** What came of seeking a field's values: its labels, and the first value that is not on the page. */
export interface Search {
  labels: Label[];
  missing?: Scalar;
}

export const MAX_CELL_REPEATS = 4;
/** An item that is out of sight or in a menu counts for this much of one that the page shows. */
const WORTH_ASIDE = 0.75;
export const SOURCE = "EXAMPLE";

/** The likeliest places, each at the cost by which it falls short of the first. */
export function ranked(places: Place[], most: number): Place[] {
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

/** The days that a moment falls on in the zones furthest west and east. A page shows its own, and often no zone. */
function localDaysOf({ kind }: ValueField, value: Scalar): string[] {
  const isMoment = kind.type === "DATE" && /T.*(?:Z|[+-]\d\d:\d\d)$/.test(String(value));
  const dayIn = (timeZone: string): string => new Date(String(value)).toLocaleDateString("sv", { timeZone });
  return isMoment ? ["Etc/GMT+12", "Etc/GMT-14"].map(dayIn) : [];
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
export function bySlot(field: ValueField, items: (Scalar | null)[], page: Page): (Node | undefined)[][] {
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
    return node.kind === "attribute" || isUnseen(node) || isChrome(node, page) ? WORTH_ASIDE : 1;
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
  const names =
    field.form === "joined" ? String(whole).split(new RegExp(`, | & | ${lexiconOf(page).source("and")} `, "i")) : [];
  const apart = names.length > 1 ? listSearch(field, names, page) : undefined;
  if (!place) return apart ?? { labels: [], missing: whole };
  const more = apart?.labels[0]?.repeats ?? [];
  return { labels: [{ field, places: [place], repeats: [...repeats, ...more], source: SOURCE }] };
}
