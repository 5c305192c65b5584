import type { Element } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPage } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden } from "../../page/html/text.ts";
import { names, nameWordsOf } from "../article/class-names.ts";
import { lengthOf } from "../article/measures.ts";

/** All that an element shows, menus included. Lengths are in letters. */
export interface Tally {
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
  exhibits: number;
}

/** In letters. */
const SENTENCE = 60;
const SILENT = new Set(["svg", "select", "textarea", "video", "audio", "canvas", "object"]);
const PANEL_NAME = names("answer|accordion|faq|collaps\\w+|tab ?(?:panel?|content)|toggle content");
const tallies = new WeakMap<Element, Tally>();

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
  return SILENT.has(element.name) || (isHidden(element) && !isFolded(element));
}

function count(element: Element): Tally {
  const { name } = element;
  const tally = {
    length: 0,
    linked: 0,
    prose: 0,
    own: 0,
    links: 0,
    headings: Number(isHeading(element)),
    fields: Number(/^(?:input|select|textarea)$/.test(name) && !isHidden(element)),
    exhibits: Number(name === "pre" || name === "table"),
  };
  if (showsNoText(element)) return tally;
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.kind === "text") {
      const length = lengthOf(child.data);
      tally.length += length;
      tally.own += length;
    } else if (child.kind === "element") {
      const part = tallyOf(child);
      tally.length += part.length;
      tally.linked += part.linked;
      tally.prose += part.prose;
      tally.links += part.links;
      tally.headings += part.headings;
      tally.fields += part.fields;
      tally.exhibits += part.exhibits;
      if (!isBlock(child)) tally.own += part.own;
    }
  }
  if (isBlock(element) && tally.own >= SENTENCE) tally.prose += tally.own;
  const isLink = name === "a" && element.attribute("href") !== undefined && tally.length > 0;
  return isLink ? { ...tally, linked: tally.length, own: 0, links: 1 } : tally;
}

export function tallyOf(element: Element): Tally {
  const tally = tallies.get(element) ?? count(element);
  tallies.set(element, tally);
  return tally;
}
