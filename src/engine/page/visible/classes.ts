import type { Element } from "../html/nodes.ts";

/** The classes of Tailwind, Bootstrap and their like that lay a box out or colour it. Boxes of all kinds share them. */
const STYLE =
  /^(?:flex|grid|block|relative|absolute|group|clearfix|odd|even|(?:bg|border|rounded|shadow)(?:-.*)?|(?:d|inline|flex|items|justify|overflow|gap|w|h|min|max)-.*|-?[mp][trblxy]?-(?:\d.*|auto))$/;
/** In characters. */
const MAX_CLASSES = 2000;

export function isStyleClass(name: string): boolean {
  return STYLE.test(name);
}

export function classesOf(element: Element): string[] {
  return element.attribute("class")?.slice(0, MAX_CLASSES).match(/\S+/g) ?? [];
}
