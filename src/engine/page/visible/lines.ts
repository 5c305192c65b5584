import { contains, countBefore, type Element, type Node, type ParentNode } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { type Run, runsOf } from "./runs.ts";

/** What a visitor sees between two line breaks. A table's cell is a line of its own. */
export interface Line {
  runs: [Run, ...Run[]];
  text: string;
  /** The innermost block around it. */
  block: ParentNode;
  /** Its place among the page's lines. */
  index: number;
}

export const linesOf: (page: Page) => Line[] = perPage((page: Page): Line[] => {
  const lines: Line[] = [];
  for (const run of runsOf(page)) {
    const open = run.gap === "line" ? undefined : lines.at(-1);
    if (open) {
      open.runs.push(run);
      open.text += run.gap === "space" ? ` ${run.text}` : run.text;
    } else lines.push({ runs: [run], text: run.text, block: run.block, index: lines.length });
  }
  return lines;
});

/** The line's text, with a space between words that only their styling keeps apart. */
export function spacedText({ runs }: Line): string {
  const isApart = (at: number): boolean =>
    /[\p{L}\d]$/u.test(runs[at - 1]?.text ?? "") &&
    /^[\p{L}\d]/u.test(runs[at]?.text ?? "") &&
    runs[at - 1]?.node.parent !== runs[at]?.node.parent;
  return runs.map(({ text, gap }, at) => (at > 0 && (gap === "space" || isApart(at)) ? ` ${text}` : text)).join("");
}

/** The index of the first line that ends at or after a place in document order; the number of lines if none does. */
export function lineIndexAt(order: number, page: Page): number {
  return countBefore(linesOf(page), order, ({ runs }) => (runs.at(-1) ?? runs[0]).node);
}

/** The line that a node begins on, or else the next one. */
export function lineAt({ order }: Node, page: Page): Line | undefined {
  return linesOf(page)[lineIndexAt(order, page)];
}

/** The lines that begin inside an element. */
export function linesIn(element: Element, page: Page): Line[] {
  return linesOf(page)
    .slice(lineIndexAt(element.order, page), lineIndexAt(element.end, page) + 1)
    .filter(({ runs }) => contains(element, runs[0].node));
}
