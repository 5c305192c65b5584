import type { Element, Node } from "../../page/html/nodes.ts";
import { isHeading, lineOf } from "../../page/html/text.ts";
import { childElementsOf, siblingsOf } from "../../page/html/walking.ts";
import { anyWord, classWordsOf, nameWordsOf } from "../../page/visible/names.ts";
import { lettersOf } from "../../values/words.ts";
import { FURNITURE_NAME, LOOSE_FURNITURE_NAME } from "./class-names.ts";

const CALLOUT_NAME = anyWord("admonition|callout|note|notice|warning|caution|danger|important|tip|hint|alert");
/** Under a story, these are sections with a heading too. */
const AFTER_A_STORY = anyWord("comment|respond|replies|related\\w*|newsletter\\w*|subscribe|share");
const TEXT = /^(?:p|pre|dl|table)$/;
/** How many elements on each side are looked at for a section's peers. */
const REACH = 12;

/** Whether the element is a heading with the author's text right under it, and no mere link. */
export function headsText(element: Element): boolean {
  const [next] = isHeading(element) ? siblingsOf(element, "nextSibling", 1) : [];
  if (!next || !TEXT.test(next.name) || FURNITURE_NAME.test(nameWordsOf(next))) return false;
  return next.name !== "p" || next.children.some((child) => child.kind === "text" && child.whole.trim().length > 10);
}

/** The heading that the element is or opens with, if its id was made from that heading's words. */
function anchoredHeadingOf(element: Element): Element | undefined {
  const id = element.attribute("id");
  const heading = id ? [element, ...childElementsOf(element).slice(0, 3)].find(isHeading) : undefined;
  const wordsOf = (text = ""): string => lettersOf(text).replace(/\d/g, "");
  return heading && wordsOf(lineOf(heading)).includes(wordsOf(id)) ? heading : undefined;
}

/** A manual nests bare sections, and names each for its subject. */
function isSubsection(element: Element): boolean {
  const isBare = (box: Node | null): boolean =>
    box?.kind === "element" &&
    box.name === "section" &&
    box.attribute("class") === undefined &&
    childElementsOf(box).slice(0, 3).some(isHeading);
  return isBare(element) && isBare(element.parent) && !AFTER_A_STORY.test(nameWordsOf(element));
}

/** Whether the element is one of a text's sections, or the heading of one, and its id only repeats its title. */
function isSection(element: Element): boolean {
  const heading = anchoredHeadingOf(element);
  if (!heading) return isSubsection(element);
  const peers = [...siblingsOf(element, "previousSibling", REACH), ...siblingsOf(element, "nextSibling", REACH)];
  const sections = peers.filter((peer) => peer.name === element.name && anchoredHeadingOf(peer)?.name === heading.name);
  if (sections.some((peer) => !FURNITURE_NAME.test(nameWordsOf(peer)))) return true;
  if (AFTER_A_STORY.test(nameWordsOf(element)) || !headsText(heading)) return false;
  return sections.length > 0 || (element.name !== "div" && peers.some(isHeading));
}

/** What an element is called for what it is. A manual's section on cookies has the id "cookies", and is no banner. */
export function ownNameWordsOf(element: Element): string {
  const words = nameWordsOf(element);
  const isAnchor = words !== "" && (/^(?:dt|dd)$/.test(element.name) || isSection(element));
  return isAnchor ? classWordsOf(element) : words;
}

/** Whether an `aside` is a note or a warning in the text: it is called one, or is plain paragraphs among the others. */
export function isCallout(aside: Element): boolean {
  const words = `${nameWordsOf(aside)} ${aside.attribute("role") ?? ""}`.replace(/\baside\b/g, "");
  if (FURNITURE_NAME.test(words)) return false;
  if (CALLOUT_NAME.test(words)) return true;
  if (LOOSE_FURNITURE_NAME.test(words) || /quote|pull|complementary/.test(words)) return false;
  const isText = (part: Element): boolean => TEXT.test(part.name) || isHeading(part);
  const isPlain = childElementsOf(aside).every((part) => isText(part) || /^(?:b|strong|em|code)$/.test(part.name));
  return isPlain && siblingsOf(aside, "previousSibling", 1).some(isText);
}
