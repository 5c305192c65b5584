import { type ChildNode, contains, type Element, endOf } from "../../page/html/nodes.ts";
import { isClassed, tagAndClassOf } from "../../page/visible/alike.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { tallied } from "../../values/lists.ts";
import type { Lead } from "./leads.ts";
import type { Stretch } from "./visible-parts.ts";

/** One record of a list. It stretches over `element` and any siblings that go with it. */
export interface Row extends Stretch {
  lead: Lead;
  element: Element;
}

const MAX_SPANNED = 12;
/** How many times larger than most a row can be. */
const MAX_OVERSIZE = 5;

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0;
}

function commonest(kinds: string[]): string {
  return [...tallied(kinds)].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

/** The title and the elements around it that hold neither neighbour, from the inside out. */
function boxesOf({ element }: Lead, neighbours: (Lead | undefined)[]): Element[] {
  const boxes = [element];
  for (let box = element.parent; box?.kind === "element" && box.name !== "body"; box = box.parent) {
    const outer = box;
    if (!isAtMost(box, "table") || neighbours.some((one) => one && contains(outer, one.element))) break;
    boxes.push(box);
  }
  return boxes;
}

/** What stands beside a row's element on one side, up to the next row. */
function besides(element: Element, side: "nextSibling" | "previousSibling", stop: Element | undefined): ChildNode[] {
  const found: ChildNode[] = [];
  for (let node = element[side]; node && found.length < MAX_SPANNED; node = node[side]) {
    if (stop && contains(node, stop)) break;
    if (
      node.kind === "element" ? tagAndClassOf(node) === tagAndClassOf(element) && !node.firstChild : !node.data.trim()
    )
      continue;
    if (node.kind !== "comment") found.push(node);
  }
  return found;
}

/** Where most rows have siblings between them, as a `dt` has its `dd`, those belong to the rows. */
function spanned(rows: Row[]): Row[] {
  const after = rows.map(({ element }, at) => besides(element, "nextSibling", rows[at + 1]?.element));
  const usual = median(after.slice(0, -1).map(({ length }) => length));
  if (usual === 0) return rows;
  const before = rows.map(({ element }, at) => besides(element, "previousSibling", rows[at - 1]?.element));
  const opensRow =
    after.at(-1)?.length === 0 && tagAndClassOf(before[0]?.[0] ?? null) === tagAndClassOf(before[1]?.[0] ?? null);
  return rows.map((row, at) => {
    const far = (opensRow ? before : after)[at]?.slice(0, usual).at(-1);
    return far ? { ...row, order: Math.min(row.order, far.order), end: Math.max(row.end, endOf(far)) } : row;
  });
}

/** The row of each title: the largest box around it that holds no other title. */
export function rowsAround(leads: Lead[]): Row[] {
  const boxes = leads.map((lead, at) => boxesOf(lead, [leads[at - 1], leads[at + 1]]));
  const outermost = boxes.flatMap((around) => around.at(-1) ?? []);
  const usualSize = median(outermost.map(({ size }) => size));
  const usualKind = commonest(outermost.map(tagAndClassOf));
  return spanned(
    leads.map((lead, at) => {
      // A row that is alone in its container would take in all of it, so one of the usual kind or size is sought.
      const around = boxes[at] ?? [];
      const fitting = around.filter((box) => box.size < usualSize * MAX_OVERSIZE || isAtMost(box, "block"));
      const like = isClassed(usualKind) ? around.findLast((box) => tagAndClassOf(box) === usualKind) : undefined;
      const element = like ?? fitting.at(-1) ?? lead.element;
      return { lead, element, order: element.order, end: element.end };
    }),
  );
}
