import { boxAround, type Node, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { runAt } from "../../page/visible/runs.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import { atNode, type Signal } from "../../scoring/model.ts";
import { isForeign, isInMenu, isOfOtherProduct } from "./others.ts";
import { aroundTitle, boxesOf, offsetOf, runsInReach } from "./place.ts";
import { titleOf } from "./title.ts";

/** In runs: the distance at which `near` is one half. What comes before the title counts as further off. */
const HALF_NEAR = 25;
const BEFORE_FACTOR = 3;
/** In runs. */
export const BUTTON_REACH = 40;
/** In characters. */
const MAX_LABEL = 40;
const MAX_BUTTONS = 12;

/** The controls near the title that put some product in the basket. */
export const allBuyButtonsOf: (page: Page) => Node[] = perPage((page: Page): Node[] => {
  const lexicon = lexiconOf(page);
  const isLabel = (text: string): boolean =>
    text.length <= MAX_LABEL && lexicon.is("buy", text.replace(/ ?[-–•·|]? ?\p{Sc}? ?\d.*/u, ""));
  const written = runsInReach(page).filter(({ text }) => isLabel(text));
  const drawn = ["input", "img"]
    .flatMap((name) => aroundTitle(page.elementsByName(name), page))
    .filter((control) => isLabel(control.attribute("alt") ?? control.attribute("value") ?? ""));
  return [...written.map(({ node }) => node), ...drawn].filter((node) => !isUnseen(node)).slice(0, MAX_BUTTONS);
});

/** Those that buy the page's own product, and are not disabled. */
export const buyButtonsOf: (page: Page) => Node[] = perPage((page: Page): Node[] =>
  allBuyButtonsOf(page).filter(
    (node) => !boxesOf(node, page, 3).some((box) => box.attribute("disabled") !== undefined) && !isForeign(node, page),
  ),
);

/** From 0 to 1. */
export function closenessToButton(node: Node, page: Page): number {
  const gaps = buyButtonsOf(page).map((button) => Math.abs(runAt(button, page) - runAt(node, page)));
  return Math.max(0, 1 - Math.min(...gaps) / BUTTON_REACH);
}

/** A page that names no product has no far places. */
function nearness(node: Node, page: Page): number {
  const offset = titleOf(page) ? offsetOf(node, page) : 0;
  return HALF_NEAR / (HALF_NEAR + (offset < 0 ? -offset * BEFORE_FACTOR : offset));
}

/** 1 up to a shared box of 100 nodes, and 0 from 10,000. */
function kinship(node: Node, page: Page): number {
  const title = titleOf(page);
  const box = (title && boxAround(node, title)) ?? page.document;
  return Math.min(1, Math.max(0, 2 - Math.log10(sizeOf(box)) / 2));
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
