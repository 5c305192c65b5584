import type { Element } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPage } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden } from "../../page/html/text.ts";
import { anyWord, nameWordsOf } from "../../page/visible/names.ts";
import { lengthOf } from "../article/measures.ts";

/** All that an element shows, menus included. Lengths are in letters. */
export interface Counts {
  length: number;
  linked: number;
  /** In lines long enough to be sentences, and not in links. */
  prose: number;
  /** In its own line, and not in a block inside it or in a link. */
  own: number;
  links: number;
  headings: number;
  fields: number;
  /** Tables and listings of code. */
  tablesAndCode: number;
}

/** In letters. */
const SENTENCE = 60;
const TEXTLESS = new Set(["svg", "select", "textarea", "video", "audio", "canvas", "object"]);
const PANEL_NAME = anyWord("answer|accordion|faq|collaps\\w+|tab ?(?:panel?|content)|toggle content");
const known = new WeakMap<Element, Counts>();

const controlledIdsOf = perPage(
  (page: Page): Set<string> =>
    new Set(
      page
        .elementsWithAttribute("aria-controls")
        .flatMap((control) => control.attribute("aria-controls")?.split(" ") ?? []),
    ),
);

/** Whether a hidden box is a tab or an answer, which a visitor opens with a click. */
export function isFolded(box: Element): boolean {
  if (!isBlock(box) || !isHidden(box)) return false;
  const isControlled = controlledIdsOf(pageOf(box)).has(box.attribute("id") ?? " ");
  return isControlled || box.attribute("role") === "tabpanel" || PANEL_NAME.test(nameWordsOf(box));
}

export function showsNoText(element: Element): boolean {
  return TEXTLESS.has(element.name) || (isHidden(element) && !isFolded(element));
}

function count(element: Element): Counts {
  const { name } = element;
  const counts = {
    length: 0,
    linked: 0,
    prose: 0,
    own: 0,
    links: 0,
    headings: Number(isHeading(element)),
    fields: Number(/^(?:input|select|textarea)$/.test(name) && !isHidden(element)),
    tablesAndCode: Number(name === "pre" || name === "table"),
  };
  if (showsNoText(element)) return counts;
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.kind === "text") {
      const length = lengthOf(child.whole);
      counts.length += length;
      counts.own += length;
    } else if (child.kind === "element") {
      const part = countsOf(child);
      counts.length += part.length;
      counts.linked += part.linked;
      counts.prose += part.prose;
      counts.links += part.links;
      counts.headings += part.headings;
      counts.fields += part.fields;
      counts.tablesAndCode += part.tablesAndCode;
      if (!isBlock(child)) counts.own += part.own;
    }
  }
  if (isBlock(element) && counts.own >= SENTENCE) counts.prose += counts.own;
  const isLink = name === "a" && element.attribute("href") !== undefined && counts.length > 0;
  return isLink ? { ...counts, linked: counts.length, own: 0, links: 1 } : counts;
}

export function countsOf(element: Element): Counts {
  const counts = known.get(element) ?? count(element);
  known.set(element, counts);
  return counts;
}
