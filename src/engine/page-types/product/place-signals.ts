import { boxAround, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { runAfter, runAt } from "../../page/visible/runs.ts";
import { atNode, type Signal } from "../../scoring/model.ts";
import { isInMenu, isOfOtherProduct } from "./others.ts";
import { offsetOf } from "./place.ts";
import { titleOf } from "./title.ts";

/** In runs: the distance at which `near` is one half. What comes before the title counts as further off. */
const HALF_NEAR = 25;
const BEFORE_FACTOR = 3;

/** A page that names no product has no far places. */
export function nearness(node: Node, page: Page): number {
  const offset = titleOf(page) ? offsetOf(node, page) : 0;
  return HALF_NEAR / (HALF_NEAR + (offset < 0 ? -offset * BEFORE_FACTOR : offset));
}

/** 1 up to a shared box of 8 runs, and 0 from 800. */
function kinship(node: Node, page: Page): number {
  const title = titleOf(page);
  const box = (title && boxAround(node, title)) ?? page.document;
  return Math.min(1, Math.max(0, 1 - Math.log10((runAfter(box, page) - runAt(box, page)) / 8) / 2));
}

/** What the place of a node says of whether it is about the page's own product. */
export const placeSignals: Record<string, Signal> = {
  /** Few runs of text lie between it and the title. */
  near: atNode(3, ({ node }, { page }) => nearness(node, page)),
  /** The box that it shares with the title is small. */
  kin: atNode(2, ({ node }, { page }) => kinship(node, page)),
  ofOtherProduct: atNode(-9, ({ node }, { page }) => isOfOtherProduct(node, page)),
  inMenu: atNode(-7, ({ node }, { page }) => isInMenu(node, page)),
};
