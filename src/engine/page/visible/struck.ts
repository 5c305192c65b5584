import type { Element } from "../html/nodes.ts";
import { namesOf } from "./names.ts";
import { isAtMost } from "./sizes.ts";

const STRUCK_TAGS = new Set(["del", "s", "strike"]);
const STRUCK_NAME = /strike|struck|line-?through|crossed/i;
const FORMER = "old|was|rrp|msrp|list|compare(?:[_-]?at)?|previous|before";
const FORMER_NAME = new RegExp(
  `(?<![a-z])(?:(?:${FORMER})[_-]{0,2}price|price[_-]{0,2}(?:${FORMER})(?![a-z]))|(?:^|\\s|--)(?:old|was|rrp|msrp)(?:\\s|$)`,
  "i",
);
/** A cross that says no: at the start of a text, and among the names of an icon. */
export const CROSS_MARK = /^[✗✘✕✖❌]/;
export const CROSS_ICON = /(?:^|\s)(?:fa|icon)-(?:times|xmark|cross)(?:\s|$)/i;

export function isLinedThrough(element: Element): boolean {
  return STRUCK_TAGS.has(element.name) || element.attribute("style")?.includes("line-through") === true;
}

export function isCrossedOut(element: Element): boolean {
  return isLinedThrough(element) || (isAtMost(element, "phrase") && STRUCK_NAME.test(namesOf(element)));
}

export function isNamedFormer(element: Element): boolean {
  return isAtMost(element, "phrase") && FORMER_NAME.test(namesOf(element));
}

export function isStruck(element: Element): boolean {
  return isCrossedOut(element) || isNamedFormer(element);
}
