import type { Element } from "../html/nodes.ts";

/** The classes of Tailwind, Bootstrap and their like that lay a box out or colour it. Boxes of all kinds share them. */
const STYLE =
  /^(?:flex|grid|block|relative|absolute|group|clearfix|odd|even|(?:bg|border|rounded|shadow)(?:-.*)?|(?:d|inline|flex|items|justify|overflow|gap|w|h|min|max)-.*|-?[mp][trblxy]?-(?:\d.*|auto))$/;
const HIDING_CLASS = /(?:^|\s)(?:(?:is-|u-)?hidden|hide|collapsed?|d-none|display-?none|no-display)(?:\s|$)/;
const HIDDEN_WHEN_WIDE =
  /(?<!\S)(?:d-(?:sm|md|lg|xl)-none|(?:sm|md|lg|xl):hidden|hidden-lg|visible-xs|mobile-only)(?!\S)/;
const SHOWN_WHEN_WIDE = /(?<!\S)(?:d-(?:md|lg|xl)-|(?:md|lg|xl):|visible-lg)(?:block|flex|inline|grid|table|\s|$)/;
/** In characters. */
const MAX_CLASSES = 2000;

export function isStyleClass(name: string): boolean {
  return STYLE.test(name);
}

export function classesOf(element: Element): string[] {
  return element.attribute("class")?.slice(0, MAX_CLASSES).match(/\S+/g) ?? [];
}

/** Whether it has a class by which common style sheets hide it. "hidden md:block" is shown on a wide screen. */
export function isHiddenByClass(box: Element): boolean {
  const classes = box.attribute("class") ?? "";
  return HIDING_CLASS.test(classes) && !/:|\bd-\w\w-/.test(classes);
}

/** Whether its classes show it on a narrow screen only. */
export function isForNarrowScreens(box: Element): boolean {
  const classes = box.attribute("class") ?? "";
  return HIDDEN_WHEN_WIDE.test(classes) && !SHOWN_WHEN_WIDE.test(classes);
}
