import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { pageOf } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden, lineOf, stringValue } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isProse, type Measure, measureOf } from "./measures.ts";

/** The tags that mean something in a text. Other blocks become `div`, and other inline tags are left out. */
const MEANINGFUL = new Set(
  `p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote pre code table caption tr td th a b strong i em s del br hr`.split(
    " ",
  ),
);
const KEPT_ATTRIBUTES = new Map([
  ["a", "href"],
  ["ol", "start"],
]);
const STRUCTURES = /^(?:ul|ol|dl|table|blockquote|pre)$/;
/** In letters. With less running text than this, a container's body must be in what looked like furniture. */
const LEAST_PROSE = 150;

/** A paragraph, a heading, or a whole list, table or quotation. */
interface Line {
  element: Element;
  isText: boolean;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

export function paragraphsHtml(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${escaped(paragraph).replaceAll("\n", "<br>")}</p>`)
    .join("");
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
function marginsOf(container: Element, whole: Measure): Set<Element> {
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

function htmlOf(element: Element, isDropped: (element: Element) => boolean): string {
  let html = "";
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.kind === "text") html += escaped(child.data);
    else if (child.kind !== "element") continue;
    // A highlighter's class names, such as "comment", say nothing of the page's furniture.
    else if (child.name === "pre" && !isHidden(child)) html += `<pre>${codeHtmlOf(child)}</pre>`;
    else if (!isDropped(child)) html += wrapped(child, htmlOf(child, isDropped));
    else if (isBlock(child) && !isHidden(child)) html += "<p></p>";
  }
  return html;
}

function codeHtmlOf(listing: Element): string {
  return htmlOf(listing, (element) => isHidden(element) || element.name === "button");
}

function wrapped(element: Element, html: string): string {
  const { name } = element;
  if (name === "br" || name === "hr") return `<${name}>`;
  if (!MEANINGFUL.has(name)) return isBlock(element) ? `<div>${html}</div>` : html;
  const kept = KEPT_ATTRIBUTES.get(name);
  const value = kept && element.attribute(kept);
  return `<${name}${value ? ` ${kept}="${escaped(value)}"` : ""}>${html}</${name}>`;
}

/** Whether an element inside a container is no part of its text. */
function dropsFrom(container: Element): (element: Element) => boolean {
  const whole = measureOf(container);
  const margins = marginsOf(container, whole);
  return (element: Element): boolean => margins.has(element) || isLeftOut(element, whole);
}

/** The main text in a node as plain HTML, without the furniture in and around it. */
export function cleanHtml(node: Node): string {
  if (node.kind !== "element") return stringValue(node);
  // An undecodable character must not cost a whole article; a text that is full of them stays invalid.
  const html = htmlOf(node, dropsFrom(node));
  const decoded = html.replaceAll("\ufffd", "");
  return `<div>${decoded.length > html.length * 0.998 ? decoded : html}</div>`;
}
