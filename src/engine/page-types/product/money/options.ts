import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { classesOf, nearestBoxes } from "../../../page/visible/surroundings.ts";
import type { Amount } from "./amounts.ts";

const PICKED_NAME = /(?:^|\s|--|is-)(?:selected|active|checked)(?!\S)/i;
const PICKED_STATES = ["aria-checked", "aria-selected", "aria-pressed"];

export function isPicked(box: Element): boolean {
  return PICKED_NAME.test(box.attribute("class") ?? "") || PICKED_STATES.some((name) => box.attribute(name) === "true");
}

const pickedAround = perPageAnd((node: Node): Element[] => nearestBoxes(node, 8).filter(isPicked));

function areAlternatives(a: Element, b: Element): boolean {
  if (a.parent !== b.parent || a.name !== b.name) return false;
  return /^(?:li|label|button|a|tr)$/.test(a.name) || classesOf(a).some((name) => classesOf(b).includes(name));
}

/** Whether it belongs to a size or an edition beside the picked one. */
export function isOfOtherOption({ node, peers }: Amount, page: Page): boolean {
  const picked = peers.flatMap((peer) => pickedAround(peer.node, page));
  return (
    picked.length > 0 &&
    nearestBoxes(node, 8).some((box) => !isPicked(box) && picked.some((one) => areAlternatives(one, box)))
  );
}
