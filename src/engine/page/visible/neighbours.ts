import { contains, countBefore, type Element, type Node, sizeOf } from "../html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../html/page.ts";
import { branchOf, headlineOf, leadsAway, namesOf, nearestBoxes } from "./surroundings.ts";

const ABOUT_OTHERS =
  /related|recommend|similar|up-?sell|cross-?sell|also-?(?:like|bought|viewed)|recently-?viewed|mini-?cart/i;
const SUBHEADINGS = ["h2", "h3", "h4", "h5", "h6"];
/** In nodes. Anything larger is a section of the page and not one item's card. */
const MAX_CARD_SIZE = 400;

/** Whether the node tells of some other item than the page's own: a related product, a teaser, the basket. */
export function isNeighbour(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  const branch = branchOf(node, headline);
  if (branch.some((box) => isAboutOthers(box, page))) return true;
  const [own] = nearestBoxes(node, 1);
  const boxes = branch.filter((box) => sizeOf(box) <= MAX_CARD_SIZE);
  return own !== undefined && boxes.some((box) => box !== own && isCard(box, own, page));
}

const isAboutOthers = perPageAnd((box: Element): boolean => ABOUT_OTHERS.test(namesOf(box)));

const subheadingsOf = perPage((page: Page): Element[] =>
  SUBHEADINGS.flatMap((name) => page.elementsByName(name)).sort((a, b) => a.order - b.order),
);

function namedIn(box: Element, name: string, page: Page): Element[] {
  return within(box, page.elementsByName(name));
}

/** Those of the elements, which are in document order, that the box holds. */
function within(box: Element, all: readonly Element[]): Element[] {
  const placeOf = (order: number): number => countBefore(all, order, (one) => one);
  return all.slice(placeOf(box.order), placeOf(box.end + 1));
}

/** Resolving links is dear, and most boxes are ruled out without them. */
const mayBeCard = perPageAnd(
  (box: Element, page: Page): boolean => twinsOf(box).length > 0 || within(box, subheadingsOf(page)).length > 0,
);

/** A card leads to another page, and either has that link as its heading or stands in a row of its like. */
function isCard(box: Element, slot: Element, page: Page): boolean {
  if (!mayBeCard(box, page)) return false;
  const headings = within(box, subheadingsOf(page)).filter((one) => !contains(one, slot));
  const links = namedIn(box, "a", page).filter((link) => !contains(slot, link));
  const isAway = (link: Element): boolean => leadsAway(link, page);
  const isLinked = (heading: Element): boolean =>
    links.some((link) => (contains(heading, link) || contains(link, heading)) && isAway(link));
  if (headlineOf(page) && headings.some(isLinked)) return true;
  const hasTwin = twinsOf(box).some((other) => {
    const hasSlot =
      sizeOf(other) <= MAX_CARD_SIZE && namedIn(other, slot.name, page).some((one) => isInSameSlot(one, slot));
    return hasSlot && namedIn(other, "a", page).some(isAway);
  });
  return hasTwin && links.some(isAway);
}

/** The boxes like this one that stand right beside it. */
export function twinsOf(box: Element): Element[] {
  const around = box.parent?.children.slice(Math.max(0, box.index - 2), box.index + 3) ?? [];
  return around.filter((other): other is Element => other !== box && other.kind === "element" && isAlike(other, box));
}

export function isAlike(a: Element, b: Element): boolean {
  if (a.name !== b.name) return false;
  const [own, other] = [a.attribute("class"), b.attribute("class")];
  return own === other || (own !== undefined && other !== undefined && /\S+/.exec(own)?.[0] === /\S+/.exec(other)?.[0]);
}

/** Whether two boxes are alike, and so are their parents. */
export function isInSameSlot(a: Element, b: Element): boolean {
  const [above, beside] = [a.parent, b.parent];
  return isAlike(a, b) && above?.kind === "element" && beside?.kind === "element" && isAlike(above, beside);
}
