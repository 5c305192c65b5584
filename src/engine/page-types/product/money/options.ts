import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../../page/html/page.ts";
import { elementsIn, siblingsOf } from "../../../page/html/walking.ts";
import { isInSameSlot } from "../../../page/visible/alike.ts";
import { classesOf } from "../../../page/visible/classes.ts";
import { boxesUpTo, closest, lineageOf, nearestBoxes } from "../../../page/visible/lineage.ts";
import type { Amount } from "./amounts.ts";
import { isForSomeBuyers } from "./wording.ts";

const PICKED_NAME = /(?:^|\s|--|is-)(?:selected|active|checked)(?!\S)/i;
const PICKED_STATES = ["aria-checked", "aria-selected", "aria-pressed"];
const MAX_OPTION_DEPTH = 14;

function isRadio(element: Element): boolean {
  return element.attribute("type") === "radio";
}

/** The label after each checked radio button, and the small boxes that hold that button and no other. */
const checkedBoxesOf = perPage((page: Page): Set<Element> => {
  const holdsOne = (box: Element): boolean => elementsIn(box).filter(isRadio).length === 1;
  const boxesOf = (radio: Element): Element[] => {
    const label = siblingsOf(radio, "nextSibling", 1).filter(({ name }) => name === "label");
    return [...label, ...boxesUpTo("line", radio).filter(holdsOne)];
  };
  return new Set(page.elementsWithAttribute("checked").filter(isRadio).flatMap(boxesOf));
});

function isPicked(box: Element, page: Page): boolean {
  return (
    PICKED_NAME.test(box.attribute("class") ?? "") ||
    PICKED_STATES.some((name) => box.attribute(name) === "true") ||
    checkedBoxesOf(page).has(box)
  );
}

const pickedAround = perPageAnd((node: Node, page: Page): Element[] =>
  nearestBoxes(node, "far").filter((box) => isPicked(box, page)),
);

function areAlternatives(a: Element, b: Element): boolean {
  if (a.parent !== b.parent || a.name !== b.name) return false;
  return /^(?:li|label|button|a|tr)$/.test(a.name) || classesOf(a).some((name) => classesOf(b).includes(name));
}

export function isOfPickedOption({ node }: Amount, page: Page): boolean {
  return nearestBoxes(node).some((box) => isPicked(box, page));
}

/** Whether it belongs to a size or an edition beside the picked one. A preselected subscription does not count. */
export function isOfOtherOption({ node, peers }: Amount, page: Page): boolean {
  const picked = peers.filter((peer) => !isForSomeBuyers(peer)).flatMap((peer) => pickedAround(peer.node, page));
  return (
    picked.length > 0 &&
    nearestBoxes(node, "far").some((box) => !isPicked(box, page) && picked.some((one) => areAlternatives(one, box)))
  );
}

/** Whether a like box beside its own has another amount in the same slot, as among sizes of which none is picked. */
export function hasTwinAmount({ node, value, peers, lead }: Amount, page: Page): boolean {
  const [slot, ...boxes] = lineageOf(node, MAX_OPTION_DEPTH);
  const isTwin = ({ node: other }: Amount): boolean => {
    const [otherSlot, ...otherBoxes] = lineageOf(other, MAX_OPTION_DEPTH);
    const isBeside = (box: Element, at: number): boolean =>
      otherBoxes[at] !== undefined && otherBoxes[at] !== box && areAlternatives(box, otherBoxes[at]);
    return !!slot && !!otherSlot && isInSameSlot(slot, otherSlot) && boxes.some(isBeside);
  };
  return (
    !lead &&
    pickedAround(node, page).length === 0 &&
    peers.some((peer) => peer.value !== value && !peer.lead && isTwin(peer))
  );
}

/** Whether it labels a tick box: an extra, or a filter. */
export function isTickable({ node }: Amount): boolean {
  const label = closest(node, ["label"], "block");
  return !!label && elementsIn(label).some((one) => one.attribute("type") === "checkbox");
}
