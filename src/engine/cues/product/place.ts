import { boxAround, contains, countBefore, type Element, type Node, sizeOf } from "../../html/nodes.ts";
import { type Page, perPage } from "../../html/page.ts";
import { branchOf, isChrome, isNeighbour, isUnseen, leadsAway, namesOf } from "../../visible/surroundings.ts";
import { type Ranked, rank, type Signals, type Weights } from "../ranking.ts";
import type { Run } from "../runs.ts";
import { runAt, runsOf } from "../runs.ts";
import { titleOf } from "./title.ts";
import { BUY, SUGGESTING } from "./words.ts";

/** In runs: how far before and after its title a product's offer may stand. A side column can come first. */
const REACH = { before: 160, after: 240 };
/** In runs: the distance at which `near` is one half. What comes before the title counts as further off. */
const HALF_NEAR = 25;
const BEFORE_FACTOR = 3;
/** In runs. */
const BUTTON_REACH = 20;
/** In runs: a box of suggestions holds at least a name and a price after its heading. */
const LEAST_SUGGESTED = 2;
const MAX_WRAPPERS = 6;
/** In characters. */
const MAX_HEADING = 70;
/** Telling whose a candidate is costs most, so only the best are asked. */
const MAX_VETTED = 10;

export const titleRun: (page: Page) => number = perPage((page: Page): number => {
  const title = titleOf(page);
  return title ? runAt(title, page) : 0;
});

/** The runs within reach of the title. None on a page that names no product. */
export const runsInReach: (page: Page) => Run[] = perPage((page: Page): Run[] => {
  const at = titleRun(page);
  return titleOf(page) ? runsOf(page).slice(Math.max(0, at - REACH.before), at + REACH.after) : [];
});

/** Those of the elements, which are in document order, that lie at most so many runs before or after the title. */
export function aroundTitle(elements: readonly Element[], page: Page, reach = REACH): Element[] {
  if (!titleOf(page)) return [];
  const [runs, at] = [runsOf(page), titleRun(page)];
  const bounds = [runs[at - reach.before]?.node.order ?? 0, runs[at + reach.after]?.node.order ?? page.nodeCount];
  return elements.slice(...bounds.map((bound) => countBefore(elements, bound, (element) => element)));
}

/** In runs; below 0 before the title. */
export function offsetOf(node: Node, page: Page): number {
  return runAt(node, page) - titleRun(page);
}

/** The innermost elements around a node, short of those that hold the title too. */
export function boxesOf(node: Node, page: Page, depth: number): Element[] {
  return branchOf(node, titleOf(page)).slice(0, depth);
}

export function isNamed(node: Node, pattern: RegExp, page: Page, depth = 3): boolean {
  return boxesOf(node, page, depth).some((box) => pattern.test(namesOf(box)));
}

export function isInLink(node: Node, page: Page): boolean {
  return boxesOf(node, page, 5).some((box) => leadsAway(box, page));
}

/** The stretches, in document order, under headings such as "You may also like". */
const suggestionsOf = perPage((page: Page): { from: number; to: number }[] => {
  const runs = runsOf(page);
  const headings = runsInReach(page).filter(({ text }) => text.length <= MAX_HEADING && SUGGESTING.test(text));
  return headings.flatMap(({ node, at }) => {
    const inside = runs[at + LEAST_SUGGESTED]?.node;
    const box = inside && boxesOf(node, page, MAX_WRAPPERS).find((one) => contains(one, inside));
    // A link or a tab only leads to the suggestions.
    const heads = !boxesOf(node, page, 2).some(({ name }) => name === "a" || name === "button" || name === "li");
    return box && heads && at - runAt(box, page) <= LEAST_SUGGESTED ? [{ from: node.order, to: box.end }] : [];
  });
});

/** Whether the node tells of another product, or stands in a menu. */
function isForeign(node: Node, page: Page): boolean {
  if (suggestionsOf(page).some(({ from, to }) => from <= node.order && node.order <= to)) return true;
  const title = titleOf(page);
  return isChrome(node, page, title) || isNeighbour(node, page, title);
}

/** The controls that put the page's own product in the basket, and are not disabled. */
export const buyButtonsOf: (page: Page) => Node[] = perPage((page: Page): Node[] => {
  const written = runsInReach(page).filter(({ text }) => BUY.test(text));
  const drawn = ["input", "img"]
    .flatMap((name) => aroundTitle(page.elementsByName(name), page))
    .filter((control) => BUY.test(control.attribute("alt") ?? control.attribute("value") ?? ""));
  return [...written.map(({ node }) => node), ...drawn]
    .slice(0, MAX_VETTED)
    .filter((node) => !boxesOf(node, page, 3).some((box) => box.attribute("disabled") !== undefined))
    .filter((node) => !isUnseen(node) && !isForeign(node, page));
});

/** From 0 to 1. */
export function closenessToButton(node: Node, page: Page): number {
  const gaps = buyButtonsOf(page).map((button) => Math.abs(runAt(button, page) - runAt(node, page)));
  return Math.max(0, 1 - Math.min(...gaps) / BUTTON_REACH);
}

function placeOf(node: Node, page: Page): { near: number; kin: number } {
  const title = titleOf(page);
  const box = title && boxAround(node, title);
  if (!box) return { near: 0, kin: 0 };
  const offset = offsetOf(node, page);
  const distance = offset < 0 ? -offset * BEFORE_FACTOR : offset;
  // 1 up to a box of 100 nodes, and 0 from 10,000.
  const kin = Math.min(1, Math.max(0, 2 - Math.log10(sizeOf(box)) / 2));
  return { near: HALF_NEAR / (HALF_NEAR + distance), kin };
}

/** Ranks candidates by their own signals and by where they stand, leaving out those of other products and of menus. */
export function rankInPlace<Candidate extends { node: Node; isOwn?: boolean }, Table extends Weights>(
  candidates: readonly Candidate[],
  weights: Table,
  page: Page,
  signalsOf: (candidate: Candidate) => Signals<Table>,
): Ranked<Candidate>[] {
  return rank(candidates, weights, (one) => ({ ...placeOf(one.node, page), ...signalsOf(one) }))
    .slice(0, MAX_VETTED)
    .filter(({ candidate }) => candidate.isOwn || !isForeign(candidate.node, page));
}
