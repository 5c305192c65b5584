import type { Raw } from "../../fields/field.ts";
import { boxAround, type Node, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { runAt } from "../../page/visible/runs.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import { type Ranked, rank, type Signals, type Weights } from "../../scoring/ranking.ts";
import { isForeign } from "./others.ts";
import { aroundTitle, boxesOf, offsetOf, runsInReach } from "./place.ts";
import { titleOf } from "./title.ts";
import { BUY } from "./words.ts";

/** In runs: the distance at which `near` is one half. What comes before the title counts as further off. */
const HALF_NEAR = 25;
const BEFORE_FACTOR = 3;
/** In runs. */
const BUTTON_REACH = 20;
/** Telling whose a candidate is costs most, so only the best are asked. */
const MAX_VETTED = 10;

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

export function placeOf(node: Node, page: Page): { near: number; kin: number } {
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
  return rank(candidates, weights, (one) => Object.assign(signalsOf(one), placeOf(one.node, page)))
    .slice(0, MAX_VETTED)
    .filter(({ candidate }) => candidate.isOwn || !isForeign(candidate.node, page));
}

export function rawsOf(chosen: { text: string; node: Node } | undefined): Raw[] {
  return chosen ? [{ text: chosen.text, node: chosen.node }] : [];
}
