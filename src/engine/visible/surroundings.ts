import { contains, type Element, type Node, sizeOf } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { isHidden, lineOf } from "../html/text.ts";
import { absoluteUrl } from "../values/url.ts";

const ABOUT_OTHERS =
  /related|recommend|similar|up-?sell|cross-?sell|also-?(?:like|bought|viewed)|recently-?viewed|mini-?cart/i;
const CHROME = /bread-?crumb|(?:^|[\s_-])(?:nav|navbar|navigation|menu|footer|logo|modal|popup)(?:$|[\s_-])/i;
/** In nodes. Anything larger is a section of the page and not one item's card. */
const MAX_CARD_SIZE = 400;
/** In characters. A title may shorten a long heading, but keeps this much of its start. */
const TELLING_OPENING = 20;

/** The node if it is an element, then the elements around it, from the inside out. */
export function lineageOf(node: Node): Element[] {
  const lineage: Element[] = [];
  for (let at: Node | null = node; at; at = at.parent) if (at.kind === "element") lineage.push(at);
  return lineage;
}

export function childElementsOf(node: Node | null): Element[] {
  return node && "children" in node ? node.children.filter((child) => child.kind === "element") : [];
}

/** The names that the page's author gave an element. */
export function namesOf(element: Element): string {
  return `${element.attribute("class") ?? ""} ${element.attribute("id") ?? ""}`;
}

export function isUnseen(node: Node): boolean {
  return lineageOf(node).some(isHidden);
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

/** The elements around a node that do not also hold the headline, and so say something of the node alone. */
export function branchOf(node: Node, headline: Node | undefined): Element[] {
  return lineageOf(node).filter(
    (element) => element.name !== "body" && element.name !== "html" && !(headline && contains(element, headline)),
  );
}

/** Whether the node is in the menus and other furniture that a site puts on every page. */
export function isChrome(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  return branchOf(node, headline).some(isFurniture);
}

export function isFurniture(box: Element): boolean {
  return box.name === "nav" || box.name === "footer" || CHROME.test(namesOf(box));
}

/** Whether the node tells of some other item than the page's own: a related product, a teaser, the basket. */
export function isNeighbour(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  const branch = branchOf(node, headline);
  if (branch.some((box) => ABOUT_OTHERS.test(namesOf(box)))) return true;
  const [own] = lineageOf(node);
  const boxes = branch.filter((box) => sizeOf(box) <= MAX_CARD_SIZE);
  return own !== undefined && boxes.some((box) => box !== own && isCard(box, own, page));
}

/** A card leads to another page, and either has that link as its heading or stands in a row of its like. */
function isCard(box: Element, slot: Element, page: Page): boolean {
  const inside = elementsIn(box);
  const links = inside.filter((element) => leadsAway(element, page) && !contains(slot, element));
  if (links.length === 0) return false;
  const headings = inside.filter((element) => /^h[2-6]$/.test(element.name) && !contains(element, slot));
  const isLinked = (heading: Element): boolean =>
    links.some((link) => contains(heading, link) || contains(link, heading));
  if (headlineOf(page) && headings.some(isLinked)) return true;
  const siblings = box.parent?.children.slice(Math.max(0, box.index - 2), box.index + 3) ?? [];
  return siblings.some((other) => {
    if (other === box || other.kind !== "element" || !isAlike(other, box)) return false;
    const its = sizeOf(other) <= MAX_CARD_SIZE ? elementsIn(other) : [];
    return its.some((element) => isAlike(element, slot)) && its.some((element) => leadsAway(element, page));
  });
}

function isAlike(a: Element, b: Element): boolean {
  const firstClass = (element: Element): string | undefined => element.attribute("class")?.trim().split(/\s/, 1)[0];
  return a.name === b.name && firstClass(a) === firstClass(b);
}

/** The element and all elements inside it, in document order. */
export function elementsIn(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (const child of element.children) if (child.kind === "element") elementsIn(child, found);
  return found;
}

/** Every box around a link asks about it again, and resolving an address is dear. */
const awayLinks = perPage((): Map<string, boolean> => new Map());

export function leadsAway(element: Element, page: Page): boolean {
  const href = element.name === "a" ? element.attribute("href") : undefined;
  if (!href || href.startsWith("#") || /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i.test(href)) return false;
  const known = awayLinks(page);
  if (!known.has(href)) {
    const address = absoluteUrl(href, page.baseUrl);
    known.set(href, address !== undefined && address.split("#", 1)[0] !== page.url.split("#", 1)[0]);
  }
  return known.get(href) === true;
}
