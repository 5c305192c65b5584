import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { classesOf } from "../../page/visible/surroundings.ts";
import { amountsOf } from "./amounts.ts";
import { boxesOf } from "./place.ts";

const PICKED_NAME = /(?:^|\s|--|is-)(?:selected|active|checked)(?!\S)/i;
const PICKED_STATES = ["aria-checked", "aria-selected", "aria-pressed"];
const CHOICE_TAG = /^(?:li|label|button|a|tr)$/;
/** In elements, from an option down to its price. */
const OPTION_DEPTH = 8;

function isPicked(box: Element): boolean {
  return PICKED_NAME.test(box.attribute("class") ?? "") || PICKED_STATES.some((name) => box.attribute(name) === "true");
}

function areAlternatives(a: Element, b: Element): boolean {
  if (a.parent !== b.parent || a.name !== b.name) return false;
  return CHOICE_TAG.test(a.name) || classesOf(a).some((name) => classesOf(b).includes(name));
}

const pickedWithPrices = perPage((page: Page): Element[] => [
  ...new Set(amountsOf(page).flatMap(({ node }) => boxesOf(node, page, OPTION_DEPTH).filter(isPicked))),
]);

/** Whether a node belongs to a size or an edition beside the picked one, which shows a price of its own. */
export function isOfOtherOption(node: Node, page: Page): boolean {
  const picked = pickedWithPrices(page);
  return (
    picked.length > 0 &&
    boxesOf(node, page, OPTION_DEPTH).some((box) => !isPicked(box) && picked.some((one) => areAlternatives(one, box)))
  );
}
