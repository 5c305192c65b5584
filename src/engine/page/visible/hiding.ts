import type { Element, Node } from "../html/nodes.ts";
import { isHidden } from "../html/text.ts";
import { nearestBoxes } from "./lineage.ts";

const HIDING_CLASS = /(?:^|\s)(?:(?:is-|u-)?hidden|hide|collapsed?|d-none|display-?none|no-display)(?:\s|$)/;
const HIDDEN_WHEN_WIDE =
  /(?<!\S)(?:d-(?:sm|md|lg|xl)-none|(?:sm|md|lg|xl):hidden|hidden-lg|visible-xs|mobile-only)(?!\S)/;
const SHOWN_WHEN_WIDE = /(?<!\S)(?:d-(?:md|lg|xl)-|(?:md|lg|xl):|visible-lg)(?:block|flex|inline|grid|table|\s|$)/;
const CONDITIONS = ["v-if", "v-else", "v-else-if", "v-show", "ng-if", "ng-show", "x-show"];

export function isUnseen(node: Node): boolean {
  for (let at: Node | null = node; at; at = at.parent) if (at.kind === "element" && isHidden(at)) return true;
  return false;
}

/** Whether it has a class by which common style sheets hide it. "hidden md:block" is shown on a wide screen. */
export function isHiddenByClass(box: Element): boolean {
  const classes = box.attribute("class") ?? "";
  return HIDING_CLASS.test(classes) && !/:|\bd-\w\w-/.test(classes);
}

/** Whether such a class hides the node or one of the boxes closest around it. */
export function isInHiddenClass(node: Node): boolean {
  return nearestBoxes(node, "mid").some(isHiddenByClass);
}

/** Whether its classes show it on a narrow screen only. */
export function isForNarrowScreens(box: Element): boolean {
  const classes = box.attribute("class") ?? "";
  return HIDDEN_WHEN_WIDE.test(classes) && !SHOWN_WHEN_WIDE.test(classes);
}

/** Whether a script decides if it shows. A page holds such an element for each case that may come up. */
export function isConditional(box: Element): boolean {
  return CONDITIONS.some((name) => box.attribute(name) !== undefined);
}
