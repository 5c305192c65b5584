import { boxAround, countBefore, type Element, endOf, type Node, type ParentNode, type Text } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { isBlock, isHidden } from "../html/text.ts";

/** A piece of visible text between two tags. Distance on a page is counted in runs, which no wrapper changes. */
export interface Run {
  /** Where comments part the text, this is the node that has the `whole` of it. */
  node: Text;
  /** With its white space folded and trimmed, and with the colon that follows it. */
  text: string;
  /** Its place among the page's runs. */
  at: number;
  /** What parts it from the run before. */
  gap: "none" | "space" | "line";
  /** The innermost block around it. */
  block: ParentNode;
}

/** Their text is a choice on offer, not a statement. */
const CONTROLS = new Set(["select", "textarea", "svg"]);
/** Soft hyphens, joiners and the direction marks that stand around the colons of captions. They show nothing. */
const MARKS = /[\u00ad\u200b\u200e\u200f\u2060]/g;
const UNTIDY = new RegExp(`[^\\S ]| {2}|${MARKS.source}`);

function tidied(data: string): string {
  const text = data.trim();
  return text !== "" && UNTIDY.test(text) ? text.replace(MARKS, "").replace(/\s+/g, " ").trim() : text;
}

export const runsOf: (page: Page) => Run[] = perPage((page: Page): Run[] => {
  const runs: Run[] = [];
  let gap: Run["gap"] = "line";
  const write = (node: Text, block: ParentNode): void => {
    const data = node.whole;
    const text = tidied(data);
    if (gap === "none" && data[0] !== text[0]) gap = "space";
    if (text === "") return;
    const captioned = text === ":" || text === "：" ? runs.at(-1) : undefined;
    if (captioned) captioned.text += gap === "space" ? ` ${text}` : text;
    else runs.push({ node, text, at: runs.length, gap, block });
    if (!captioned || gap !== "line") gap = data.endsWith(text.slice(-1)) ? "none" : "space";
  };
  const read = (parent: ParentNode, block: ParentNode): void => {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.kind === "text") write(child, block);
      if (child.kind !== "element" || CONTROLS.has(child.name) || isHidden(child)) continue;
      const breaks = child.name === "br" || isBlock(child);
      if (breaks) gap = "line";
      read(child, breaks ? child : block);
      if (breaks) gap = "line";
    }
  };
  read(page.document, page.document);
  return runs;
});

/** The place of the first run in or after a node. */
export function runAt(node: Node, page: Page): number {
  return countBefore(runsOf(page), node.order, (run) => run.node);
}

/** The place of the first run after a node. */
export function runAfter(node: Node, page: Page): number {
  return countBefore(runsOf(page), endOf(node) + 1, (run) => run.node);
}

export function runsIn(box: Element, page: Page): Run[] {
  return runsOf(page).slice(runAt(box, page), runAfter(box, page));
}

export function textOfRuns(runs: readonly Run[]): string {
  return runs.reduce((all, { text, gap }, at) => (at > 0 && gap !== "none" ? `${all} ${text}` : all + text), "");
}

function hasElementBeside({ parent }: Text): boolean {
  for (let child = parent?.firstChild; child; child = child.nextSibling) if (child.kind === "element") return true;
  return false;
}

/** The element that holds these runs, or the text node where a lone run shares its element with other text. */
export function holderOf(runs: Run | readonly [Run, ...Run[]]): Node {
  const [{ node }, last] = "node" in runs ? [runs, runs] : [runs[0], runs.at(-1) ?? runs[0]];
  const isShared = node === last.node && hasElementBeside(node);
  return isShared ? node : (boxAround(node, last.node) ?? node);
}
