import { absoluteUrl } from "../../values/url.ts";
import { type ChildNode, type Element, isCode, type Node, type Text } from "../html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../html/page.ts";
import { isHidden, lineOf } from "../html/text.ts";
import { isHiddenByClass } from "./classes.ts";
import { branchOf, nearestBoxes } from "./lineage.ts";
import { namesOf } from "./names.ts";

const CHROME = /bread-?crumb|(?:^|[\s_-])(?:nav|navbar|navigation|menu|footer|logo|modal|popup)(?:$|[\s_-])/i;
const CONDITIONS = ["v-if", "v-else", "v-else-if", "v-show", "ng-if", "ng-show", "x-show"];
/** In characters. A title may shorten a long heading, but keeps this much of its start. */
export const TELLING_OPENING = 20;

/** The elements on one side of a node, the nearest first, but for scripts and styles. */
export function siblingsOf(node: Element, side: "previousSibling" | "nextSibling", most: number): Element[] {
  const found: Element[] = [];
  for (let at = node[side]; at && found.length < most; at = at[side])
    if (at.kind === "element" && !isCode(at)) found.push(at);
  return found;
}

/** The element or text that a reader finds next on one side of a node. */
export function adjacent(node: ChildNode, side: "previousSibling" | "nextSibling"): Element | Text | undefined {
  for (let at = node[side]; at; at = at[side])
    if ((at.kind === "element" && !isCode(at)) || (at.kind === "text" && at.whole.trim() !== "")) return at;
  return undefined;
}

export function childElementsOf(node: Node | null): Element[] {
  return node && "children" in node ? node.children.filter((child) => child.kind === "element") : [];
}

export function isUnseen(node: Node): boolean {
  for (let at: Node | null = node; at; at = at.parent) if (at.kind === "element" && isHidden(at)) return true;
  return false;
}

/** Whether such a class hides the node or one of the boxes closest around it. */
export function isInHiddenClass(node: Node): boolean {
  return nearestBoxes(node, "mid").some(isHiddenByClass);
}

/** Whether a script decides if it shows. A page holds such an element for each case that may come up. */
export function isConditional(box: Element): boolean {
  return CONDITIONS.some((name) => box.attribute(name) !== undefined);
}

/** The heading of what the page is about. */
export const headlineOf: (page: Page) => Element | undefined = perPage((page: Page): Element | undefined => {
  const headings = page.elementsByName("h1").slice(0, 10);
  const shown = headings.filter((heading) => !isUnseen(heading) && lineOf(heading) !== "");
  const title = page.elementsByName("title")[0];
  const titleText = title ? lineOf(title) : "";
  // A site's name can be an h1 too, and is then the shorter part of the title.
  const inTitle = shown.filter((heading) => titleText.includes(lineOf(heading)));
  const opensTitle = (heading: Element): boolean => titleText.includes(lineOf(heading).slice(0, TELLING_OPENING));
  return inTitle.sort((a, b) => lineOf(b).length - lineOf(a).length)[0] ?? shown.find(opensTitle) ?? shown[0];
});

/** Whether the node is in the menus and other furniture that a site puts on every page. */
export function isChrome(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  return branchOf(node, headline).some(isFurniture);
}

export function isFurniture(box: Element): boolean {
  return box.name === "nav" || box.name === "footer" || CHROME.test(namesOf(box));
}

/** The element and all elements inside it, in document order. */
export function elementsIn(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (let child = element.firstChild; child; child = child.nextSibling)
    if (child.kind === "element") elementsIn(child, found);
  return found;
}

/** Every box around a link asks about it again, and resolving an address is dear. */
const isElsewhere = perPageAnd((href: string, page: Page): boolean => {
  if (href.startsWith("#") || /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i.test(href)) return false;
  const address = absoluteUrl(href, page.baseUrl);
  return address !== undefined && address.split("#", 1)[0] !== page.url.split("#", 1)[0];
});

export function leadsAway(element: Element, page: Page): boolean {
  return element.name === "a" && isElsewhere(element.attribute("href") ?? "", page);
}
