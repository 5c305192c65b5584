import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { pageOf } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden, lineOf, stringValue } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { plainHtml, type Treatment } from "../markdown/plain-html.ts";
import { FURNITURE_NAME } from "./class-names.ts";
import { isProse, type Measure, measureOf } from "./measures.ts";

const STRUCTURES = /^(?:ul|ol|dl|table|blockquote|pre)$/;
/** In letters. With less running text than this, a container's body must be in what looked like furniture. */
const LEAST_PROSE = 150;
/** In letters. */
const MAX_CAPTIONS = 600;

/** A paragraph, a heading, or a whole list, table or quotation. */
interface Line {
  element: Element;
  isText: boolean;
}

function isLeftOut(element: Element, whole: Measure): boolean {
  if (isHidden(element)) return true;
  const { isFurniture, allProse } = measureOf(element);
  return isFurniture && !(whole.prose < LEAST_PROSE && allProse > whole.allProse / 2);
}

function linesIn(parent: Element, whole: Measure, lines: Line[] = []): Line[] {
  for (let element = parent.firstChild; element; element = element.nextSibling) {
    if (element.kind !== "element" || isLeftOut(element, whole)) continue;
    const measure = measureOf(element);
    const isStructure = STRUCTURES.test(element.name);
    if (measure.length > 0 && (isStructure || (isBlock(element) && measure.own === measure.length))) {
      const isText = isStructure ? measure.length > 60 : measure.prose > 0;
      lines.push({ element, isText });
    } else {
      if (isBlock(element) && isProse(measure)) lines.push({ element, isText: true });
      linesIn(element, whole, lines);
    }
  }
  return lines;
}

function isDateline(element: Element): boolean {
  const [opening, lexicon] = [lineOf(element).slice(0, 40), lexiconOf(pageOf(element))];
  return /\d/.test(opening) && (lexicon.starts("publishedOn", opening) || lexicon.starts("updatedOn", opening));
}

/** The headline and what is above it, and the stray lines before the text begins and after it ends. */
function strayLinesOf(container: Element, whole: Measure): Set<Element> {
  const lines = linesIn(container, whole);
  const first = lines.findIndex(({ isText }) => isText);
  if (first < 0 || isProse(whole)) return new Set();
  const last = lines.findLastIndex(({ isText }) => isText);
  const headline = lines.slice(0, first + 3).findIndex(({ element }) => element.name === "h1");
  const isStray = ({ element }: Line, at: number): boolean => {
    if (at <= headline) return !contains(element, lines[at + 1]?.element ?? container);
    if (at < first && isDateline(element)) return true;
    if (at < first) return element.name !== "p" && !(isHeading(element) && at === first - 1);
    return (
      at > last &&
      element.name !== "p" &&
      !STRUCTURES.test(element.name) &&
      !(isHeading(element) && lines[at + 1]?.element.name === "p")
    );
  };
  return new Set(lines.filter(isStray).map(({ element }) => element));
}

/** A picture or a few with their captions, and no teaser, advertisement or portrait. */
function isFigure(box: Element): boolean {
  const { pictures, portraits, headings, fields, length, clutter } = measureOf(box);
  if (pictures === 0 || portraits + headings + fields > 0 || length + clutter > MAX_CAPTIONS) return false;
  if (/^(?:nav|aside|footer)$/.test(box.name)) return false;
  const inside = elementsIn(box);
  const isOther = (names: string): boolean => FURNITURE_NAME.test(names) || /\b(?:ads?|author|banner)\b/.test(names);
  if (isOther(nameWordsOf(box).replace(/\w*caption|credit/g, ""))) return false;
  return !inside.some((link) => link.name === "a" && measureOf(link).pictures > 0 && leadsAway(link, pageOf(link)));
}

/** The main text in a node as plain HTML, without the furniture in and around it. */
export function cleanHtml(node: Node): string {
  if (node.kind !== "element") return stringValue(node);
  const whole = measureOf(node);
  const strayLines = strayLinesOf(node, whole);
  return plainHtml(node, (element): Treatment => {
    if (!strayLines.has(element) && !isLeftOut(element, whole)) return "kept";
    return element.name === "figcaption" || isFigure(element) ? "markdown" : "dropped";
  });
}
