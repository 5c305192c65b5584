import { boxAround } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { headingAround, nearestBoxes } from "../../page/visible/lineage.ts";
import { type Line, linesOf } from "../../page/visible/lines.ts";
import { endsInColon } from "../../values/words.ts";

/** What stands under a heading. */
export interface Section {
  heading: Line;
  /** Never empty. Lesser headings are among them. */
  lines: Line[];
}

/** Whether a line ends a section. A peer is a heading of the rank of the section's own, or higher. */
type Ending = (line: Line, isPeer: boolean) => boolean;

/** In characters. */
const MAX_HEADING = 60;
const MAX_SECTIONS = 12;
const MAX_LINES = 400;
/** The level of a line that only its bold type or its colon makes a heading: below `h6`. */
export const INFORMAL = 7;
const EMPHASIS = new Set(["b", "strong", "u", "dt", "th", "legend", "summary", "caption"]);

/** From 1 for an `h1` to 7 for a short line in bold or with a closing colon. Undefined for a line that heads nothing. */
export function headingLevelOf({ runs, text }: Line): number | undefined {
  const heading = headingAround(runs[0].node);
  if (heading) return Number(heading.name[1]);
  if (text.length > MAX_HEADING) return undefined;
  const isBold = runs.every(({ node }) => nearestBoxes(node, "mid").some(({ name }) => EMPHASIS.has(name)));
  return isBold || endsInColon(text) ? INFORMAL : undefined;
}

function linesUnder(heading: Line, page: Page, ends: Ending): Line[] {
  const following = linesOf(page).slice(heading.index + 1, heading.index + 1 + MAX_LINES);
  const level = headingLevelOf(heading) ?? INFORMAL;
  // The box around the heading alone, or with a button or two, is only the section's header.
  const reach = following
    .slice(0, 3)
    .find(({ block }) => block.kind === "element" && /^(?:li|p|dd|td)$/.test(block.name));
  const first = reach ?? following[0];
  const box = first && boxAround(heading.runs[0].node, first.runs[0].node);
  const end = following.findIndex((line, at) => {
    if (!box || line.runs[0].node.order > box.end) return true;
    const its = headingLevelOf(line);
    return ends(line, its !== undefined && its <= level && at > 0);
  });
  return end < 0 ? following : following.slice(0, end);
}

function wordingOf({ text }: Line): string {
  return text.length > MAX_HEADING ? "" : text.replace(/^[^\p{L}]+| ?[:：]$/gu, "");
}

/**
 * The sections whose heading matches, in document order. One ends with the element that holds it, and by default at
 * the next heading of its rank.
 */
export function sectionsUnder(
  page: Page,
  pattern: Pick<RegExp, "test">,
  ends: Ending = (_line, isPeer) => isPeer,
): Section[] {
  return linesOf(page)
    .filter((line) => line.text.length <= MAX_HEADING && pattern.test(wordingOf(line)))
    .slice(0, MAX_SECTIONS)
    .map((heading) => ({ heading, lines: linesUnder(heading, page, ends) }))
    .filter(({ lines }) => lines.length > 0);
}

/** The unbroken stretch of such items that takes in the one at a place. */
export function stretchAt<Item>(at: number, belongs: (item: Item) => boolean, items: Item[]): Item[] {
  const holds = (place: number): boolean => items[place] !== undefined && belongs(items[place]);
  if (!holds(at)) return [];
  let [start, end] = [at, at + 1];
  while (holds(start - 1)) start--;
  while (holds(end)) end++;
  return items.slice(start, end);
}
