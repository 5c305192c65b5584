import { tabTitleOf } from "../../page/head.ts";
import { countBefore, type Element, type Node, type ParentNode, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { isHeading, isHidden, lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { hasFurnitureRole } from "../../page/visible/furniture.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { subheadingsOf } from "../../page/visible/neighbours.ts";
import { runAt, runsIn } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { ASIDE_NAME, FURNITURE_NAME, PAID_NAME } from "./names.ts";

/** What the elements around a node say of it. */
export interface Zone {
  furniture?: boolean;
  aside?: boolean;
  paid?: boolean;
  /** Inside the page's main content or an article, where a `header` is not the site's banner. */
  content?: boolean;
}

/** A link, or a heading with no link: what a row's title can be. */
export interface TitleBox {
  element: Element;
  heading?: Element;
  zone: Zone;
  /** The same for all elements that are reached from the root through the same tags. */
  path: number;
}

/** What a visitor sees of a page, each list in document order. */
export interface VisibleParts {
  titleBoxes: TitleBox[];
  texts: Text[];
  /** For each of `texts`, how many characters come before it; then their total. */
  offsets: number[];
  pictures: Element[];
}

/** A stretch of the page, by the `order` of its first and last nodes. */
export interface Stretch {
  order: number;
  end: number;
}

/** The names of an element with more of the page's elements than this tell of the layout, as in "sidebar-left". */
const MAX_NAMED_SHARE = 0.5;
const MAX_BANNERS = 2;
/** A heading may share a box of its own with a link and a carousel's arrows. */
const MAX_HEADER_RUNS = 4;

export function servesAsHeading(element: Element): boolean {
  return isHeading(element) || element.attribute("role") === "heading";
}

/** A large part with `visibility: hidden` counts as shown: a script reveals it once it is laid out. */
function isDrawn(element: Element): boolean {
  if (element.name === "svg" || element.name === "select") return false;
  if (!isHidden(element)) return true;
  return !isAtMost(element, "section") && /visibility ?: ?hidden/.test(element.attribute("style") ?? "");
}

const zoneByNames = perPageAnd(
  (words: string): Zone => ({
    furniture: FURNITURE_NAME.test(words),
    aside: ASIDE_NAME.test(words),
    paid: PAID_NAME.test(words),
  }),
);

/** The boxes that open with a heading such as "Recently viewed", unless the page is named so. */
const suggestionsOf = perPage((page: Page): Set<Element> => {
  const opensSuggestions = (heading: Element): boolean =>
    lexiconOf(page).starts("otherProducts", lineOf(heading)) && !tabTitleOf(page)?.includes(lineOf(heading));
  const boxOpenedBy = (heading: Element): Element | undefined => {
    const box = lineageOf(heading).find((one) => runsIn(one, page).length > MAX_HEADER_RUNS);
    return box && runAt(box, page) === runAt(heading, page) ? box : undefined;
  };
  return new Set(
    subheadingsOf(page)
      .filter(opensSuggestions)
      .flatMap((heading) => boxOpenedBy(heading) ?? []),
  );
});

function zoneIn(outer: Zone, element: Element, named: Zone, page: Page): Zone {
  const { name } = element;
  const role = element.attribute("role") ?? "";
  if (name === "main" || role === "main") return { content: true };
  const label = element.attribute("aria-label");
  // Cards have headers and footers too, and then the page has many.
  const isBanner =
    (name === "header" || name === "footer") && !outer.content && page.elementsByName(name).length <= MAX_BANNERS;
  const furniture =
    outer.furniture || named.furniture || isBanner || name === "nav" || hasFurnitureRole(element) || role === "tablist";
  const aside =
    outer.aside || named.aside || name === "aside" || role === "complementary" || suggestionsOf(page).has(element);
  const paid = outer.paid || named.paid || (label !== undefined && lexiconOf(page).is("advertisement", label));
  return { furniture, aside, paid, content: outer.content || name === "article" || name === "li" };
}

export const visiblePartsOf: (page: Page) => VisibleParts = perPage((page: Page): VisibleParts => {
  const parts: VisibleParts = { titleBoxes: [], texts: [], offsets: [0], pictures: [] };
  const paths = new Map<string, number>();

  function visit(parent: ParentNode, outer: Zone, outerPath: number, heading?: Element, inLink?: boolean): void {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.kind === "text") {
        const { length } = lineOf(child);
        if (length > 0) parts.offsets.push((parts.offsets[parts.texts.push(child) - 1] ?? 0) + length);
      } else if (child.kind === "element" && isDrawn(child)) {
        const isLayout = child.size > page.document.size * MAX_NAMED_SHARE;
        const zone = zoneIn(outer, child, isLayout ? {} : zoneByNames(nameWordsOf(child), page), page);
        const step = `${outerPath} ${child.name}`;
        const path = paths.get(step) ?? paths.set(step, paths.size + 1).size;
        const isLink = child.name === "a" && !inLink && child.attribute("href") !== undefined;
        const own = !heading && servesAsHeading(child) ? child : undefined;
        if (child.name === "img") parts.pictures.push(child);
        if (isLink) parts.titleBoxes.push({ element: child, heading, zone, path });
        const before = parts.titleBoxes.length;
        visit(child, zone, path, heading ?? own, inLink || isLink);
        if (own && !inLink && !isLink && parts.titleBoxes.length === before) {
          parts.titleBoxes.push({ element: own, heading: own, zone, path });
        }
      }
    }
  }
  visit(page.document, {}, 0);
  return parts;
});

function boundsOf(nodes: readonly Node[], { order, end }: Stretch): [number, number] {
  return [countBefore(nodes, order, (node) => node), countBefore(nodes, end + 1, (node) => node)];
}

/** No row has more texts, pictures or links worth reading. */
const MAX_READ = 150;

/** Those of a list in document order that lie in a stretch. */
export function nodesIn<T extends Node>(nodes: readonly T[], stretch: Stretch, most: number = MAX_READ): T[] {
  const [from, to] = boundsOf(nodes, stretch);
  return nodes.slice(from, Math.min(to, from + most));
}

/** How many characters a visitor sees in a stretch. */
export function shownLengthOf(stretch: Stretch, page: Page): number {
  const { texts, offsets } = visiblePartsOf(page);
  const [from, to] = boundsOf(texts, stretch);
  return (offsets[to] ?? 0) - (offsets[from] ?? 0);
}
