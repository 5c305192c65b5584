import { boxAround, contains, type Element, type Node } from "../page/html/nodes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { childElementsOf } from "../page/html/walking.ts";
import { lineageOf } from "../page/visible/lineage.ts";
import { type Run, runAt, runsIn, runsOf } from "../page/visible/runs.ts";
import { isAtMost } from "../page/visible/sizes.ts";
import { digestOf } from "../values/digest.ts";
import { endsInColon, lettersOf } from "../values/words.ts";

/** In characters. */
export const MAX_CAPTION = 40;
/** In runs: a former price or a currency's sign may stand between a caption and its value. */
export const CAPTION_REACH = 3;

export function phraseDigest(text: string): number {
  return digestOf(lettersOf(text.slice(0, 200)));
}

export function looksLikeCaption({ text, node }: Pick<Run, "text" | "node">): boolean {
  return endsInColon(text) || lineageOf(node, 2).some(({ name }) => /^(?:dt|th|label)$/.test(name));
}

/** The heading of a cell's column, where the cell's row is one item: a list's row, or the only one of its table. */
export function columnHeading(node: Node, page: Page, row?: Element): Run | undefined {
  const cell = lineageOf(node, CAPTION_REACH).find(({ name }) => name === "td");
  const line = cell?.parent;
  const body = line?.parent;
  if (!cell || !line || !body) return undefined;
  const first = childElementsOf(childElementsOf(body.parent).find(({ name }) => name === "thead") ?? body)[0];
  const isItem = row ? line === row : childElementsOf(body).every((one) => one === line || one === first);
  const [headings, cells] = isItem ? [childElementsOf(first ?? null), childElementsOf(line)] : [[], []];
  const isHeaded = headings.length === cells.length && headings.every(({ name }) => name === "th");
  const heading = isHeaded ? headings[cells.indexOf(cell)] : undefined;
  return heading && runsIn(heading, page)[0];
}

/** Whether a text shares a box with just the one before it, as a caption under its value does. It heads nothing else. */
export function closesPair(node: Node, page: Page): boolean {
  const at = runAt(node, page);
  const [earlier, before, own, after] = [-2, -1, 0, 1].map((offset) => runsOf(page)[at + offset]);
  const box = before && own && !looksLikeCaption(own) && boxAround(before.node, own.node);
  return !!box && ![earlier, after].some((other) => other && contains(box, other.node));
}

export function captionRun(node: Node, page: Page, row?: Element): Run | undefined {
  if (node.kind === "attribute") return undefined;
  const heading = columnHeading(node, page, row);
  if (heading) return heading;
  const at = runAt(node, page);
  const block = runsOf(page)[at]?.block;
  const run = runsOf(page)
    .slice(Math.max(0, at - CAPTION_REACH), at)
    .findLast((one) => /\p{L}/u.test(one.text) || (one.block !== block && /\p{N}/u.test(one.text)));
  if (!run || !/\p{L}/u.test(run.text) || run.text.length > MAX_CAPTION || (row && !contains(row, run.node)))
    return undefined;
  const isNear = isAtMost(boxAround(run.node, node), "pair");
  return looksLikeCaption(run) || (isNear && !closesPair(run.node, page)) ? run : undefined;
}

export function captionOf(node: Node, page: Page, row?: Element): number | undefined {
  const run = captionRun(node, page, row);
  return run && phraseDigest(run.text);
}

/** Everything on the page that could be a caption. */
export const captionsOn: (page: Page) => Set<number> = perPage(
  (page: Page) => new Set(runsOf(page).flatMap(({ text }) => (text.length > MAX_CAPTION ? [] : phraseDigest(text)))),
);
