import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { pathOf } from "../../fields/records.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { isAlike, isInSameSlot } from "../../page/visible/alike.ts";
import { classesOf } from "../../page/visible/classes.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { elementOf, lineageOf } from "../../page/visible/lineage.ts";
import type { Definition } from "../../page-types/definition.ts";
import { isRecord, type Json, type JsonRecord, type Values } from "../../values/json.ts";
import { MAX_CELL_DEPTH } from "../induce/label.ts";
import { nodesShowing } from "./searching.ts";

/** Of the places that show a record's first value, how many are tried. */
const MAX_PLACES = 20;

function areRecords(json: Json | undefined): json is JsonRecord[] {
  return Array.isArray(json) && json.length > 0 && json.every(isRecord);
}

function columnsIn(records: JsonRecord[], nameOf: (key: string) => string): [string, Json][] {
  return [...new Set(records.flatMap(Object.keys))].flatMap((key): [string, Json][] => {
    const cells = records.map((record) => (Object.hasOwn(record, key) ? (record[key] ?? null) : null));
    const inner = cells.filter(areRecords).flat();
    if (inner.length > 0) return columnsIn(inner, (own) => pathOf(nameOf(key), own));
    return cells.every((cell) => cell === null || String(cell) === "") ? [] : [[nameOf(key), cells]];
  });
}

/** An example's values with each array of objects as its columns, such as `reviews.author`. A key left out is null. */
export function withColumns(values: Values, { fields, list }: Definition): Values {
  const columnName = (key: string): string => list?.record.fields.find(({ cell }) => cell === key)?.name ?? key;
  const entries = Object.entries(values).flatMap(([name, given]): [string, Json][] => {
    if (areRecords(given)) return columnsIn(given, name === list?.name ? columnName : (key) => pathOf(name, key));
    const isNone = given === null || (Array.isArray(given) && given.length === 0);
    return isNone && fields.some((field) => field.name === name && "record" in field) ? [] : [[name, given]];
  });
  return Object.fromEntries(entries);
}

/** The boxes that stand as a record's does, itself among them, and that have elements like those of its cells. */
export function rowsLike(row: Element, cells: Node[], page: Page): Element[] {
  const holders = cells.flatMap((cell) => elementOf(cell) ?? []);
  const isNamed = lineageOf(row, 2).some((box) => classesOf(box).length > 0);
  const sharedCells = (box: Element): number => {
    const elements = elementsIn(box);
    return holders.filter((holder) =>
      holder === row ? isAlike(box, row) : elements.some((one) => isAlike(one, holder)),
    ).length;
  };
  return page.elementsByName(row.name).filter((box) => {
    const isBeside = box.parent === row.parent;
    if (!isBeside && !(isNamed && isInSameSlot(box, row))) return false;
    // Rows that are striped or marked out have other classes.
    return isAlike(box, row) ? sharedCells(box) > 0 : sharedCells(box) > Math.max(1, holders.length / 2);
  });
}

/**
 * The element of a record that is given alone. It holds most of the record's values, and of such boxes it is the outermost
 * of those with most others like it.
 */
export function rowOfRecord(record: [ValueField, Scalar][], page: Page): Element | undefined {
  const shown = record.map(([field, value]) => nodesShowing(field, value, page).filter((node) => !isUnseen(node)));
  const [rarest = []] = shown.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const cellsIn = (box: Element): Node[] => shown.flatMap((nodes) => nodes.find((node) => contains(box, node)) ?? []);
  const boxes = rarest.slice(0, MAX_PLACES).flatMap((node) => lineageOf(node, MAX_CELL_DEPTH));
  // A node that shows just the value says more than one that has it among other words.
  const worthIn = (box: Element): number =>
    shown.reduce((sum, nodes, at) => {
      const own = nodes.filter((node) => contains(box, node));
      return sum + (own.length > 0 ? 2 : 0) + Number(own.some((node) => lineOf(node) === record[at]?.[1]));
    }, 0);
  const ranked = [...new Set(boxes)]
    .filter(({ name }) => name !== "td" && name !== "th")
    .map((box) => ({ box, worth: worthIn(box) }));
  const most = Math.max(...ranked.map(({ worth }) => worth));
  const whole = ranked
    .filter(({ worth }) => worth === most)
    .map(({ box }) => ({ box, like: rowsLike(box, cellsIn(box), page).length }));
  // With nothing like it, only the record's own values show where it ends.
  const nodesIn = ({ order, end }: Element): number => end - order;
  const bySize = (a: Element, b: Element, like: number): number => (nodesIn(a) - nodesIn(b)) * (like > 1 ? -1 : 1);
  return whole.sort((a, b) => b.like - a.like || bySize(a.box, b.box, a.like))[0]?.box;
}
