import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runAt } from "../../page/visible/runs.ts";
import { mayStateStock } from "../../values/availability.ts";
import { isForeign } from "./others.ts";
import { aroundTitle, boxesOf, runsInReach } from "./place.ts";

/** In runs. */
export const BUTTON_REACH = 40;
/** In characters. */
const MAX_LABEL = 40;
const MAX_BUTTONS = 12;
/** What shop software calls the button, in its classes or as a form's field. */
const BUY_NAME = /add[_-]?to[_-]?(?:cart|bag|basket)|^add /i;
const CLOSING_AMOUNT = / ?[-–•·|]? ?\p{Sc}? ?\d.*/u;

/** Whether a button buys by its name, whatever a shop writes on it, unless that is a notice such as "Sold out". */
function isNamedBuy(button: Element, page: Page): boolean {
  if (!BUY_NAME.test(`${button.attribute("name") ?? ""} ${namesOf(button)}`)) return false;
  const [label, lexicon] = [lineOf(button), lexiconOf(page)];
  return /\p{L}/u.test(label) && !mayStateStock(label, lexicon) && !lexicon.has("notifyMe", label);
}

/** The controls near the title that put some product in the basket. */
export const allBuyButtonsOf: (page: Page) => Node[] = perPage((page: Page): Node[] => {
  const lexicon = lexiconOf(page);
  const isLabel = (text: string): boolean =>
    text.length <= MAX_LABEL && lexicon.is("buy", /\d/.test(text) ? text.replace(CLOSING_AMOUNT, "") : text);
  const written = runsInReach(page).filter(({ text }) => isLabel(text));
  const drawn = ["input", "img"]
    .flatMap((name) => aroundTitle(page.elementsByName(name), page))
    .filter((control) => isLabel(control.attribute("alt") ?? control.attribute("value") ?? ""));
  const named = aroundTitle(page.elementsByName("button"), page).filter(
    (button) => isNamedBuy(button, page) && !written.some(({ node }) => contains(button, node)),
  );
  return [...written.map(({ node }) => node), ...drawn, ...named]
    .filter((node) => !isUnseen(node))
    .slice(0, MAX_BUTTONS);
});

/** Those that buy the page's own product, and are not disabled. */
export const buyButtonsOf: (page: Page) => Node[] = perPage((page: Page): Node[] =>
  allBuyButtonsOf(page).filter(
    (node) =>
      !boxesOf(node, page, "mid").some((box) => box.attribute("disabled") !== undefined) && !isForeign(node, page),
  ),
);

/** From 0 to 1. */
export function closenessToButton(node: Node, page: Page): number {
  const gaps = buyButtonsOf(page).map((button) => Math.abs(runAt(button, page) - runAt(node, page)));
  return Math.max(0, 1 - Math.min(...gaps) / BUTTON_REACH);
}
