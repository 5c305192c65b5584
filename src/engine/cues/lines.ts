import { contains, type Element, endOf, type Node, type ParentNode, type Text } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { isBlock, isHidden } from "../html/text.ts";

/** A text node that shows something. */
export interface Run {
  node: Text;
  /** With its white space folded and trimmed. */
  text: string;
  /** Whether white space parts it from the run before. */
  spaced: boolean;
}

/** What a visitor sees between two line breaks. A table's cell is a line of its own. */
export interface Line {
  runs: [Run, ...Run[]];
  text: string;
  /** The innermost block around it. */
  block: ParentNode;
  /** Its place among the page's lines. */
  index: number;
}

/** Their text is a choice on offer, not a statement. */
const CONTROLS = new Set(["select", "textarea", "svg"]);

export const linesOf: (page: Page) => Line[] = perPage((page: Page): Line[] => {
  const lines: Line[] = [];
  let open: Line | undefined;
  let spaced = false;
  const write = (node: Text, block: ParentNode): void => {
    const text = node.data.trim().replace(/\s{2,}|[^\S ]/g, " ");
    const run = { node, text, spaced: spaced || /^\s/.test(node.data) };
    spaced = text === "" || /\s/.test(node.data.at(-1) ?? "");
    if (text === "") return;
    if (open) {
      open.runs.push(run);
      open.text += run.spaced ? ` ${text}` : text;
    } else {
      open = { runs: [run], text, block, index: lines.length };
      lines.push(open);
    }
  };
  const read = (parent: ParentNode, block: ParentNode): void => {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.kind === "text") write(child, block);
      if (child.kind !== "element" || CONTROLS.has(child.name) || isHidden(child)) continue;
      const breaks = child.name === "br" || isBlock(child);
      if (breaks) open = undefined;
      read(child, breaks ? child : block);
      if (breaks) open = undefined;
    }
  };
  read(page.document, page.document);
  return lines;
});

export function textOfRuns(runs: readonly Run[]): string {
  return runs.map(({ text, spaced }, at) => (spaced && at > 0 ? ` ${text}` : text)).join("");
}

/** The line's text, with a space between words that only their styling keeps apart. */
export function spacedText({ runs }: Line): string {
  const isApart = (at: number): boolean =>
    /[\p{L}\d]$/u.test(runs[at - 1]?.text ?? "") &&
    /^[\p{L}\d]/u.test(runs[at]?.text ?? "") &&
    runs[at - 1]?.node.parent !== runs[at]?.node.parent;
  return runs.map(({ text, spaced }, at) => (at > 0 && (spaced || isApart(at)) ? ` ${text}` : text)).join("");
}

/** The index of the first line that ends at or after a place in document order; the number of lines if none does. */
export function lineIndexAt(order: number, page: Page): number {
  const lines = linesOf(page);
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle]?.runs.at(-1)?.node.order ?? order) < order) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The lines that begin inside an element. */
export function linesIn(element: Element, page: Page): Line[] {
  return linesOf(page)
    .slice(lineIndexAt(element.order, page), lineIndexAt(element.end, page) + 1)
    .filter(({ runs }) => contains(element, runs[0].node));
}

/** The innermost element around both nodes, of which `first` comes first. */
export function boxAround(first: Node, last: Node): ParentNode | null {
  let box = first.parent;
  while (box && endOf(box) < last.order) box = box.parent;
  return box;
}

/** The element that holds these runs, or the text node where a lone run shares its element with other text. */
export function holderOf([first, ...others]: readonly [Run, ...Run[]]): Node {
  const box = boxAround(first.node, (others.at(-1) ?? first).node);
  const isAlone = first.node.previousSibling === null && first.node.nextSibling === null;
  return box && (isAlone || others.length > 0) ? box : first.node;
}
